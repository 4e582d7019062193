package org.tiltyard.styles.action.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.ActionRunner;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.trigger.AbilityUser;
import org.tiltyard.combat.trigger.Usage;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.action.moves.Move;

/** The cooldowns, uses and conditions of one fighter's moves. */
public final class MoveLimits {
    private final Unit fighter;
    private final AbilityUser user;
    private final Map<String, Usage> usages = new HashMap<>();

    public MoveLimits(Unit fighter, AbilityUser user) {
        this.user = user;
        this.fighter = fighter;
    }

    /** Whom its formulas mean by the target: whom it is fighting, or else the nearest enemy. */
    @Nullable
    public Unit foe() {
        Unit target = user.target();
        return target != null && target.canBeTargeted()
                ? target
                : fighter.world()
                        .crowd()
                        .nearest(fighter, fighter.team().other(), Double.POSITIVE_INFINITY, Unit::canBeTargeted);
    }

    /** Returns when it really starts, since a press that waited cannot count from before the cooldown's end. */
    public long use(Move move, long asked) {
        if (!move.isLimited()) {
            return asked;
        }
        Usage usage = usageOf(move);
        long time = Math.max(asked, usage.readyAt());
        usage.use(time, fighter.duration(move.row().cooldown()));
        return time;
    }

    public void restore() {
        usages.values().forEach(Usage::restore);
    }

    public List<Fact> facts(Stream<Move> moves) {
        return moves.filter(move -> move.row().cooldown() > 0 || move.row().uses() != null)
                .map(move ->
                        new Fact(move.title(), usageOf(move).inWords(move.row().uses(), fighter.now())))
                .distinct()
                .toList();
    }

    public boolean allow(Move move) {
        return !move.isLimited()
                || (usageOf(move).isReady(move.row().uses(), fighter.now())
                        && (move.condition() == null
                                || ActionRunner.of(fighter.world())
                                        .contextOf(fighter, foe())
                                        .holds(move.condition())));
    }

    private Usage usageOf(Move move) {
        return usages.computeIfAbsent(move.name(), first -> new Usage());
    }
}
