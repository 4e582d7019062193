package org.tiltyard.lab.why;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.trigger.Casting;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.FighterSpec;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.state.Swing;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fight.LogEntry;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.terms.Occasion;

/** Counts what each move does in one match. */
final class MoveLog {
    /** The events with which a use is announced. A source of hits that has none, such as a zone, is used once a blow. */
    private static final Set<String> USE_EVENTS = Set.of("move", "attack", "cast", "trigger");

    private record Use(Unit unit, String move) {}

    /** How far a unit's last use of a move has come. */
    private enum Stage {
        BEGUN,
        ATTEMPTED,
        HIT
    }

    /** A move of a fighter's that can still be broken off. */
    private record Pending(SideMove move, long startedOnTick, long activeUntil) {}

    private record Hit(SideMove move, Event event) {}

    private final Map<SideMove, double[]> counts = new LinkedHashMap<>();
    private final Map<Use, Stage> lastUses = new HashMap<>();
    private final Map<Unit, Hit> hardestHitOn = new HashMap<>();
    private final Map<Fighter, Pending> pending = new LinkedHashMap<>();
    private final Map<Gunfighter, Use> lastAttackOf = new HashMap<>();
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
            Pending begun = entry.getValue();
            Swing swing = fighter.swing();
            boolean goesOn = swing.isUnderWay() && swing.startedOnTick() == begun.startedOnTick;
            if (goesOn) {
                entry.setValue(new Pending(
                        begun.move, begun.startedOnTick, swing.times().activeUntil()));
            } else if (fighter.isStanding()
                    && fighter.now() < begun.activeUntil
                    && !match.world().isDecided()) {
                add(begun.move, MoveCount.INTERRUPTED, 1);
            }
            return !goesOn || swing.isRecovering();
        });
    }

    private void hear(Event event) {
        Use use = new Use(event.source(), event.detail());
        if (event.type().equals(EventType.DEATH)) {
            noteFall(event);
        } else if (event.source() instanceof Gunfighter gunfighter) {
            hearGunfighter(gunfighter, event);
        } else if (USE_EVENTS.contains(event.type().name())) {
            noteUse(use, event);
        } else if (event.type().equals(EventType.HIT)) {
            reach(Stage.HIT, use);
            noteHit(use, event);
        } else if (event.type().equals(EventType.MISS)) {
            reach(Stage.ATTEMPTED, use);
        } else if (event.type().equals(Casting.INTERRUPTED)) {
            add(moveOf(use), MoveCount.INTERRUPTED, 1);
        }
    }

    /** A gunfight's events name wounds and rolls, so what was done is read from the line of its log that each one tells of. */
    private void hearGunfighter(Gunfighter gunfighter, Event event) {
        if (event.type().equals(EventType.HIT)) {
            Optional.ofNullable(lastAttackOf.get(gunfighter)).ifPresent(attack -> noteHit(attack, event));
            return;
        }
        List<LogEntry> log = Gunfight.joinedIn(gunfighter.world()).log();
        if (log.isEmpty() || !log.get(log.size() - 1).summary().equals(event.detail())) {
            return;
        }
        Occasion occasion = log.get(log.size() - 1).occasion();
        switch (occasion) {
            case HIT, MISS, JAM -> noteAttack(gunfighter, "shot", occasion == Occasion.HIT);
            case BLOW, NO_BLOW -> noteAttack(gunfighter, "brawling throw", occasion == Occasion.BLOW);
            case AIM, RELOAD, CLEAR, DRAW, DEFEND ->
                add(new SideMove(gunfighter.team(), Names.of(occasion)), MoveCount.USES, 1);
            default -> {}
        }
    }

    private void noteAttack(Gunfighter gunfighter, String name, boolean hits) {
        Use attack = new Use(gunfighter, name);
        reach(hits ? Stage.HIT : Stage.ATTEMPTED, attack);
        lastAttackOf.put(gunfighter, attack);
    }

    private void noteUse(Use use, Event event) {
        add(moveOf(use), MoveCount.USES, 1);
        lastUses.put(use, Stage.BEGUN);
        if (event.type().name().equals("attack")) {
            reach(Stage.ATTEMPTED, use);
        } else if (event.type().equals(ActionEvents.MOVE) && event.source() instanceof Fighter fighter) {
            FighterSpec spec = fighter.spec();
            Stream.concat(spec.moves().all(), spec.mind().moves(spec.moves()))
                    .filter(move -> move.name().equals(use.move()))
                    .findFirst()
                    .ifPresent(move -> noteStart(fighter, move, use, event.tick()));
        }
    }

    /** The event comes just before the stamina is paid, and a fighter pays no more than it has. */
    private void noteStart(Fighter fighter, Move move, Use use, long tick) {
        add(
                moveOf(use),
                MoveCount.STAMINA_SPENT,
                Math.min(fighter.stamina().level(), move.staminaCost(fighter.stance())));
        if (move.isAttack()) {
            reach(Stage.ATTEMPTED, use);
        }
        if (!move.isDodge()) {
            pending.put(
                    fighter,
                    new Pending(
                            moveOf(use),
                            tick,
                            fighter.now() + fighter.duration(move.row().startup())));
        }
    }

    /** Counts each stage once for a use. With no announced use, each blow is one. */
    private void reach(Stage stage, Use use) {
        Stage before = lastUses.get(use);
        SideMove move = moveOf(use);
        add(move, MoveCount.USES, before == null ? 1 : 0);
        add(move, MoveCount.ATTEMPTS, before == null || before == Stage.BEGUN ? 1 : 0);
        add(move, MoveCount.USES_THAT_HIT, stage == Stage.HIT && before != Stage.HIT ? 1 : 0);
        lastUses.computeIfPresent(use, (same, old) -> old == Stage.HIT ? old : stage);
    }

    private void noteHit(Use use, Event event) {
        add(moveOf(use), MoveCount.HITS, 1);
        add(moveOf(use), MoveCount.DAMAGE, event.damage());
        hardestHitOn.merge(
                event.target(),
                new Hit(moveOf(use), event),
                (old, now) -> old.event.tick() == event.tick() && old.event.damage() >= event.damage() ? old : now);
    }

    private void noteFall(Event death) {
        Hit hit = hardestHitOn.remove(death.target());
        if (hit != null && hit.event.tick() == death.tick()) {
            add(hit.move, MoveCount.KILLING_BLOWS, 1);
        }
    }

    private void add(SideMove move, MoveCount count, double amount) {
        counts.computeIfAbsent(move, first -> new double[MoveCount.values().length])[count.ordinal()] += amount;
    }

    private static SideMove moveOf(Use use) {
        return new SideMove(use.unit().team(), use.move());
    }
}
