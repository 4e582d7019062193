package org.tiltyard.lab.why;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.EventType;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.FighterSpec;
import org.tiltyard.styles.action.fighter.Swing;
import org.tiltyard.styles.action.moves.Move;

/** Counts what each move does in one match. */
final class MoveLog {
    /** The events with which the styles announce a use. A source of hits that has none, such as a zone, is used once a blow. */
    private static final Set<String> USE_EVENTS = Set.of("move", "attack", "cast");

    private record Use(Unit unit, String move) {}

    /** An attack of a fighter's that can still be broken off. */
    private record Pending(SideMove move, long startedOnTick, long activeUntil) {}

    private final Map<SideMove, double[]> counts = new LinkedHashMap<>();
    private final Map<Use, Boolean> lastUseHasHit = new HashMap<>();
    private final Map<Unit, Event> hardestHitOn = new HashMap<>();
    private final Map<Fighter, Pending> pending = new LinkedHashMap<>();
    private final Match match;

    MoveLog(Match match) {
        this.match = match;
        match.world().events().onEvent(this::hear);
    }

    /** Each array is in the order of {@link MoveCount}. */
    Map<SideMove, double[]> counts() {
        return counts;
    }

    /** A match can end in the middle of a move, and a fall is no interruption. */
    void watchTick() {
        pending.entrySet().removeIf(entry -> {
            Fighter fighter = entry.getKey();
            Pending attack = entry.getValue();
            Swing swing = fighter.swing();
            boolean goesOn = swing.isUnderWay() && swing.startedOnTick() == attack.startedOnTick;
            if (goesOn) {
                entry.setValue(new Pending(
                        attack.move, attack.startedOnTick, swing.times().activeUntil()));
            } else if (fighter.isStanding()
                    && fighter.now() < attack.activeUntil
                    && !match.world().isDecided()) {
                add(attack.move, MoveCount.INTERRUPTED, 1);
            }
            return !goesOn || swing.isRecovering();
        });
    }

    private void hear(Event event) {
        if (USE_EVENTS.contains(event.type().name())) {
            noteUse(event);
        } else if (event.type().equals(EventType.HIT)) {
            noteHit(event);
        } else if (event.type().equals(EventType.MISS) && !lastUseHasHit.containsKey(useOf(event))) {
            add(moveOf(event), MoveCount.USES, 1);
        } else if (event.type().equals(EventType.DEATH)) {
            Event hit = hardestHitOn.remove(event.target());
            if (hit != null && hit.tick() == event.tick()) {
                add(moveOf(hit), MoveCount.KILLING_BLOWS, 1);
            }
        }
    }

    private void noteUse(Event event) {
        add(moveOf(event), MoveCount.USES, 1);
        lastUseHasHit.put(useOf(event), false);
        if (event.source() instanceof Fighter fighter) {
            FighterSpec spec = fighter.spec();
            Stream.concat(spec.moves().all(), spec.mind().moves(spec.moves()))
                    .filter(move -> move.name().equals(event.detail()))
                    .findFirst()
                    .ifPresent(move -> noteStart(fighter, move, event));
        }
    }

    /** The event comes just before the stamina is paid, and a fighter pays no more than it has. */
    private void noteStart(Fighter fighter, Move move, Event event) {
        add(
                moveOf(event),
                MoveCount.STAMINA_SPENT,
                Math.min(fighter.stamina().level(), move.staminaCost(fighter.stance())));
        if (move.isAttack()) {
            pending.put(
                    fighter,
                    new Pending(
                            moveOf(event),
                            event.tick(),
                            fighter.now() + fighter.duration(move.row().startup())));
        }
    }

    private void noteHit(Event hit) {
        SideMove move = moveOf(hit);
        Boolean hasHit = lastUseHasHit.replace(useOf(hit), true);
        add(move, MoveCount.USES, hasHit == null ? 1 : 0);
        add(move, MoveCount.USES_THAT_HIT, hasHit == null || !hasHit ? 1 : 0);
        add(move, MoveCount.HITS, 1);
        add(move, MoveCount.DAMAGE, hit.damage());
        hardestHitOn.merge(
                hit.target(), hit, (old, now) -> old.tick() == now.tick() && old.damage() >= now.damage() ? old : now);
    }

    private void add(SideMove move, MoveCount count, double amount) {
        counts.computeIfAbsent(move, first -> new double[MoveCount.values().length])[count.ordinal()] += amount;
    }

    private static SideMove moveOf(Event event) {
        return new SideMove(event.source().team(), event.detail());
    }

    private static Use useOf(Event event) {
        return new Use(event.source(), event.detail());
    }
}
