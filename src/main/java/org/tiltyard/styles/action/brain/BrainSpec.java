package org.tiltyard.styles.action.brain;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.ActionRunner;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.space.Arc;
import org.tiltyard.styles.action.fighter.Driver;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.Mind;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.rows.BrainRow;

/**
 * A brain's row, resolved for one fighter. A banned move drops out of its plans, and an empty plan out of the list.
 *
 * @param hasLimits whether any plan may be out of the question at times
 * @param strikesFromAfar whether any plan starts without closing in
 */
public record BrainSpec(
        BrainRow row, List<Plan> plans, @Nullable Move assist, Arc flank, boolean hasLimits, boolean strikesFromAfar)
        implements Mind {
    record Plan(
            BrainRow.Plan row, List<Move> moves, @Nullable UnitFormula condition) {
        double weight(boolean raging) {
            Double ragingWeight = row.ragingWeight();
            return raging && ragingWeight != null ? ragingWeight : row.weight();
        }

        /** That is so for a plan with a range of its own, and for one that opens with a move that strikes nobody. */
        boolean startsAtOnce() {
            return row.range() != null
                    || row.minimumRange() > 0
                    || moves.get(0).row().isOnlyActions();
        }

        boolean isLimited() {
            return startsAtOnce() || condition != null || moves.get(0).isLimited();
        }

        boolean suits(Fighter fighter, Unit enemy) {
            double distance = fighter.body().distanceTo(enemy.body());
            Double range = row.range();
            return distance >= row.minimumRange()
                    && (range == null || distance <= range)
                    && fighter.limits().allow(moves.get(0))
                    && (condition == null
                            || ActionRunner.of(fighter.world())
                                    .contextOf(fighter, enemy)
                                    .holds(condition));
        }
    }

    public static BrainSpec of(String id, List<String> banned, Rulebook rules) {
        BrainRow row = rules.row(BrainRow.TABLE, id);
        ValuePath list = BrainRow.TABLE.path(id).child("plans");
        List<Plan> plans = IntStream.range(0, row.plans().size())
                .mapToObj(place -> {
                    BrainRow.Plan plan = row.plans().get(place);
                    return new Plan(
                            plan,
                            Moveset.allowed(plan.moves(), banned, rules),
                            RowActions.conditionOf(list.element(place), plan.condition(), false, rules));
                })
                .filter(plan -> !plan.moves().isEmpty())
                .toList();
        BrainRow.Escort escort = row.escort();
        String assist = escort == null ? null : escort.assist();
        return new BrainSpec(
                row,
                plans,
                assist == null || banned.contains(assist) ? null : Move.of(assist, rules),
                Arc.of(escort == null ? 0 : 2 * escort.flank()),
                plans.stream().anyMatch(Plan::isLimited),
                plans.stream().anyMatch(Plan::startsAtOnce));
    }

    @Override
    public Driver drive(Fighter fighter, @Nullable Driver running) {
        Brain brain = running instanceof Brain same ? same : new Brain(fighter, this);
        brain.retune(this);
        return brain;
    }

    @Override
    public boolean jumps() {
        return false;
    }

    /** It makes the moves of its plans, whatever is on the fighter's buttons. */
    @Override
    public Stream<Move> moves(Moveset buttons) {
        return Stream.concat(plans.stream().flatMap(plan -> plan.moves().stream()), Stream.ofNullable(assist));
    }
}
