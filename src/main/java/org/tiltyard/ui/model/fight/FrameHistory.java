package org.tiltyard.ui.model.fight;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.World;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.Phase;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.Move;

/**
 * What each action fighter did in each of the last ticks, and who came out of each exchange ahead. It stands still while all of
 * them are free, so that the last exchange stays on show until the next begins.
 */
public final class FrameHistory {
    public static final int TICKS_KEPT = 600;
    private static final int MOST_FIGHTERS = 16;

    /**
     * @param move the title of the move that made the blow
     * @param ticks how much sooner the attacker was free than the defender; ticks of hit-stop do not count
     */
    public record Advantage(long tick, int attacker, int defender, String move, int ticks, boolean guarded) {}

    /**
     * A stretch of one phase of one move, from its first tick to its last.
     *
     * @param length its ticks, less those of hit-stop
     */
    public record Run(Phase phase, @Nullable Move move, long first, long last, int length) {}

    /** From a blow until both fighters have been free again. A further blow between the two starts it afresh. */
    private static final class Exchange {
        private final Fighter attacker;
        private final Fighter defender;
        private final boolean guarded;
        private final long struckOnTick;
        private final String move;
        private boolean attackerFreed;
        private boolean defenderFreed;
        private int lead;

        Exchange(Fighter attacker, Fighter defender, String move, boolean guarded) {
            this.attacker = attacker;
            this.defender = defender;
            this.guarded = guarded;
            struckOnTick = attacker.world().tick();
            this.move = move;
        }

        /** One who chains straight into another move was free to, though no tick showed it idle. */
        private boolean canAct(Fighter fighter) {
            return fighter.isFree()
                    || (fighter.swing().isUnderWay() && fighter.swing().startedOnTick() > struckOnTick);
        }

        /** Counts one tick, and returns whether the exchange is over. */
        boolean count() {
            attackerFreed |= canAct(attacker);
            defenderFreed |= canAct(defender);
            lead += Boolean.compare(attackerFreed, defenderFreed);
            return attackerFreed && defenderFreed;
        }
    }

    private final World world;
    private final List<Fighter> fighters;
    private final @Nullable Phase[][] phases;
    private final @Nullable Move[][] moves;
    private final boolean[] stopped = new boolean[TICKS_KEPT];
    private final List<Exchange> exchanges = new ArrayList<>();
    private final Deque<Advantage> advantages = new ArrayDeque<>();
    private final Map<Integer, Advantage> latestByUnit = new HashMap<>();
    private long lastTick = -1;
    private boolean wasBusy = true;

    FrameHistory(Match match) {
        world = match.world();
        fighters = match.units().stream()
                .filter(Fighter.class::isInstance)
                .map(Fighter.class::cast)
                .limit(MOST_FIGHTERS)
                .toList();
        phases = new Phase[fighters.size()][TICKS_KEPT];
        moves = new Move[fighters.size()][TICKS_KEPT];
        world.events().onEvent(this::note);
    }

    public List<Fighter> fighters() {
        return fighters;
    }

    /** A fighter's runs over the ticks that are kept, oldest first. */
    public List<Run> runs(int strip) {
        List<Run> runs = new ArrayList<>();
        long first = Math.max(0, lastTick - TICKS_KEPT + 1);
        int length = 0;
        for (long tick = first; tick <= lastTick; tick++) {
            Phase phase = phases[strip][slot(tick)];
            Move move = moves[strip][slot(tick)];
            length += isHitStop(tick) ? 0 : 1;
            if (tick == lastTick
                    || phase != phases[strip][slot(tick + 1)]
                    || !Objects.equals(move, moves[strip][slot(tick + 1)])) {
                if (phase != null) {
                    runs.add(new Run(phase, move, first, tick, length));
                }
                first = tick + 1;
                length = 0;
            }
        }
        return runs;
    }

    public boolean isHitStop(long tick) {
        return isKept(tick) && stopped[slot(tick)];
    }

    public List<Advantage> advantages() {
        return List.copyOf(advantages);
    }

    /** The newest tick that is kept: the present one, or else the one on which the last fighter came free. */
    public long lastTick() {
        return lastTick;
    }

    /** The last exchange that a unit took part in or, if it has had none, the last of all. It is kept until the next. */
    public Optional<Advantage> lastExchangeOf(int unit) {
        return Optional.ofNullable(latestByUnit.get(unit))
                .or(() -> latestByUnit.values().stream().max(Comparator.comparingLong(Advantage::tick)));
    }

    void sample() {
        boolean busy = !exchanges.isEmpty()
                || fighters.stream().anyMatch(fighter -> fighter.isStanding() && fighter.phase() != Phase.FREE);
        if (busy || wasBusy) {
            keepIdleTicks();
            keepTick();
        }
        wasBusy = busy;
    }

    /** Fills in the ticks for which it stood still, on which everybody went on as on the last that was kept. */
    private void keepIdleTicks() {
        for (long tick = Math.max(lastTick + 1, world.tick() - TICKS_KEPT);
                lastTick >= 0 && tick < world.tick();
                tick++) {
            stopped[slot(tick)] = false;
            for (int strip = 0; strip < fighters.size(); strip++) {
                phases[strip][slot(tick)] = phases[strip][slot(lastTick)];
                moves[strip][slot(tick)] = null;
            }
        }
    }

    private void keepTick() {
        lastTick = world.tick();
        int slot = slot(lastTick);
        stopped[slot] = world.timeScale().isFrozen();
        for (int strip = 0; strip < fighters.size(); strip++) {
            Fighter fighter = fighters.get(strip);
            phases[strip][slot] = fighter.isStanding() ? fighter.phase() : null;
            moves[strip][slot] = fighter.swing().move();
        }
        if (!stopped[slot]) {
            exchanges.removeIf(this::settles);
        }
        advantages.removeIf(advantage -> !isKept(advantage.tick()));
    }

    private boolean settles(Exchange exchange) {
        if (!exchange.attacker.isStanding() || !exchange.defender.isStanding()) {
            return true;
        }
        boolean over = exchange.count();
        if (over) {
            Advantage advantage = new Advantage(
                    world.tick(),
                    exchange.attacker.index(),
                    exchange.defender.index(),
                    exchange.move,
                    exchange.lead,
                    exchange.guarded);
            advantages.add(advantage);
            latestByUnit.put(advantage.attacker(), advantage);
            latestByUnit.put(advantage.defender(), advantage);
        }
        return over;
    }

    private void note(Event event) {
        boolean hit = event.type().equals(EventType.HIT);
        boolean guarded = event.type().equals(ActionEvents.BLOCK)
                || event.type().equals(ActionEvents.PARRY)
                || event.type().equals(ActionEvents.GUARD_BREAK);
        if ((hit || guarded)
                && event.source() instanceof Fighter attacker
                && event.target() instanceof Fighter defender) {
            exchanges.removeIf(open -> Set.of(open.attacker, open.defender).equals(Set.of(attacker, defender)));
            Move move = attacker.swing().move();
            exchanges.add(new Exchange(attacker, defender, move == null ? "shot" : move.title(), guarded));
        }
    }

    private boolean isKept(long tick) {
        return tick >= 0 && tick <= lastTick && tick > lastTick - TICKS_KEPT;
    }

    private static int slot(long tick) {
        return (int) (tick % TICKS_KEPT);
    }
}
