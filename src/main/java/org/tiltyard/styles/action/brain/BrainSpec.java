package org.tiltyard.styles.action.brain;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.space.Arc;
import org.tiltyard.styles.action.fighter.Driver;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.fighter.Mind;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.rows.BrainRow;

/** A brain's row, resolved for one fighter. A banned move drops out of its plans, and an empty plan out of the list. */
public record BrainSpec(
        BrainRow row, List<Plan> plans, @Nullable Move assist, Arc flank) implements Mind {
    record Plan(List<Move> moves, double weight, double ragingWeight) {
        double weight(boolean raging) {
            return raging ? ragingWeight : weight;
        }
    }

    public static BrainSpec of(String id, List<String> banned, Rulebook rules) {
        BrainRow row = rules.row(BrainRow.TABLE, id);
        List<Plan> plans = row.plans().stream()
                .map(plan -> new Plan(
                        Moveset.allowed(plan.moves(), banned, rules),
                        plan.weight(),
                        requireNonNullElse(plan.ragingWeight(), plan.weight())))
                .filter(plan -> !plan.moves().isEmpty())
                .toList();
        BrainRow.Escort escort = row.escort();
        String assist = escort == null ? null : escort.assist();
        return new BrainSpec(
                row,
                plans,
                assist == null || banned.contains(assist) ? null : Move.of(assist, rules),
                Arc.of(escort == null ? 0 : 2 * escort.flank()));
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

    /** No moves at all, when no plan has any weight. */
    List<Move> pickPlan(Dice dice, boolean raging) {
        double total = 0;
        for (int index = 0; index < plans.size(); index++) {
            total += plans.get(index).weight(raging);
        }
        double roll = plans.size() == 1 ? 0 : dice.share() * total;
        for (int index = 0; index < plans.size(); index++) {
            roll -= plans.get(index).weight(raging);
            if (roll < 0) {
                return plans.get(index).moves();
            }
        }
        return List.of();
    }
}
