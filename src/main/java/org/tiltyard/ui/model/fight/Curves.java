package org.tiltyard.ui.model.fight;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.sim.time.Clock;

/** The history that the charts draw, sampled as a match plays. */
public final class Curves {
    private static final long SAMPLE_EVERY = Clock.moment(0.1);

    /** Gauges are kept for this many units from the start, and for any other from when it is selected. */
    private static final int ALWAYS_WATCHED = 16;

    private static final Curve EMPTY = new Curve();

    private final Match match;
    private final Map<Team, DamageCurves> damage = new EnumMap<>(Team.class);
    private final Map<Team, EffectCurves> effects = new EnumMap<>(Team.class);
    private final Map<Team, Curve> health = new EnumMap<>(Team.class);
    private final Map<Integer, Map<String, Curve>> gauges = new HashMap<>();
    private long nextSample;
    private long sampledTick = -1;

    Curves(Playback playback, double dpsSeconds) {
        match = playback.match();
        Clock clock = match.world().clock();
        boolean inTurns = playback.replay().matchup().isTurnBased();
        for (Team team : Team.values()) {
            damage.put(team, inTurns ? DamageCurves.byTurn(clock) : DamageCurves.perSecond(dpsSeconds, clock));
            health.put(team, new Curve());
            effects.put(team, new EffectCurves());
        }
        IntStream.range(0, ALWAYS_WATCHED).forEach(this::watch);
        match.world()
                .events()
                .onHit(blow ->
                        damage(blow.source().team()).count(blow, match.world().now()));
    }

    public DamageCurves damage(Team team) {
        return requireNonNull(damage.get(team));
    }

    /** In a fight in turns, it is the damage of each turn. */
    public Curve dps(Team team) {
        return damage(team).total();
    }

    public Curve health(Team team) {
        return health.getOrDefault(team, EMPTY);
    }

    public EffectCurves effects(Team team) {
        return requireNonNull(effects.get(team));
    }

    public Curve gauge(int unit, String name) {
        return gauges.getOrDefault(unit, Map.of()).getOrDefault(name, EMPTY);
    }

    public void watch(int unit) {
        gauges.computeIfAbsent(unit, index -> new HashMap<>());
    }

    public boolean watches(int unit) {
        return gauges.containsKey(unit);
    }

    /** Whether both are of one scenario and seed, though perhaps under other numbers. */
    public boolean isOfSameFightAs(Curves other) {
        return match.world().seed() == other.match.world().seed()
                && match.setup().hasStructureOf(other.match.setup());
    }

    void sample() {
        World world = match.world();
        if (world.tick() <= sampledTick || (world.now() < nextSample && !match.isOver())) {
            return;
        }
        sampledTick = world.tick();
        nextSample = world.now() + SAMPLE_EVERY;
        for (Team team : Team.values()) {
            damage(team).sample(world.now());
            effects(team).sample(world.seconds(), world.crowd().standing(team));
            health(team).add(world.seconds(), healthOf(world.crowd().standing(team)));
        }
        gauges.forEach((unit, curves) -> {
            if (unit < match.units().size()) {
                match.units()
                        .get(unit)
                        .readings()
                        .forEach(reading -> curves.computeIfAbsent(reading.gauge(), name -> new Curve())
                                .add(world.seconds(), reading.level()));
            }
        });
    }

    private static double healthOf(Unit[] units) {
        double total = 0;
        for (Unit unit : units) {
            total += unit.canBeHurt() ? unit.vitals().health() : 0;
        }
        return total;
    }
}
