package org.tiltyard.lab.measures;

import java.util.LinkedHashMap;
import java.util.Map;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.stats.AttackTiming;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.time.Clock;

/** A side's sustained DPS: the sum of its attackers' long-run rates, which do not depend on where the fight stops. */
final class SustainedDamage {
    private record Source(int unit, String timer) {}

    private final World world;
    private final Team team;
    private final Match match;
    private final boolean inTurns;
    private final Map<Source, AttackSeries> series = new LinkedHashMap<>();
    private long firstFoeFellAt = Clock.NEVER;
    private long lastFallAt;

    SustainedDamage(Match match, Team team) {
        world = match.world();
        this.match = match;
        inTurns = !match.units().isEmpty()
                && match.setup().rules().actsInTurns(match.units().get(0).spec());
        this.team = team;
    }

    /** Takes a hit or a miss by this side. A miss is an attack that took its time and did no damage. */
    void count(Blow blow) {
        double overkill = blow.absorbed() > 0 || !blow.landed() ? 0 : Math.max(0, blow.damage() - blow.dealt());
        add(blow.source(), timingOf(blow), blow.cause().name(), blow.removed(), overkill);
    }

    /** Takes any event of the match. In a fight in turns, a miss makes no blow, and is only an event. */
    void hear(Event event) {
        if (inTurns && event.type().equals(EventType.MISS) && event.source().team() == team) {
            add(
                    event.source(),
                    AttackTiming.single(AttackTiming.MAIN, world.clock().tick()),
                    event.detail(),
                    0,
                    0);
        } else if (event.type().equals(EventType.LEAK)) {
            lastFallAt = world.now();
        } else if (event.type().equals(EventType.DEATH)) {
            lastFallAt = world.now();
            if (event.target().team() != team) {
                firstFoeFellAt = Math.min(firstFoeFellAt, lastFallAt);
            }
        }
    }

    /**
     * Overkill is a lasting loss only for a side that goes from foe to foe. Where the first foe to fall ends the fight, it is
     * an accident of that foe's health, so the last attack counts in full.
     */
    double perSecond() {
        // Shots in flight can keep a match going after the fall that decided it.
        long end = match.isTimeUp() ? world.now() : lastFallAt;
        long start =
                series.values().stream().mapToLong(AttackSeries::firstAt).min().orElse(end);
        return series.values().stream()
                .mapToDouble(attacks -> attacks.perSecond(start, end, firstFoeFellAt == end))
                .sum();
    }

    private void add(Unit attacker, AttackTiming timing, String name, double damage, double overkill) {
        series.computeIfAbsent(
                        new Source(attacker.index(), timing.timer()),
                        first -> new AttackSeries(world.now(), timing, name, world.clock()))
                .add(world.now(), timing, name, damage, overkill);
    }

    /** A zone pulses on a timer of its own, whichever style laid it. */
    private static AttackTiming timingOf(Blow blow) {
        return blow.reach() == Blow.Reach.ZONE
                ? AttackTiming.single(blow.cause().name(), Clock.moment(DamageWindow.USUAL_SECONDS))
                : blow.source().timingOf(blow);
    }
}
