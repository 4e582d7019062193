package org.tiltyard.combat.damage;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.formula.FormulaDice;
import org.tiltyard.schema.formula.Inputs;
import org.tiltyard.schema.problem.BadInput;

/** The stage of the pipeline that works a game's own damage rule. */
final class RuleStage {
    /** Where the steps get their dice. */
    interface Luck {
        FormulaDice of(Unit attacker, String name);
    }

    private @Nullable RuleInputs inputs;
    private int stepsWorked;

    /** Gives a blow the damage of its rule, if it has one. Returns false when the rule says that it misses. */
    boolean apply(Blow blow, Luck luck) {
        DamageRule rule = blow.damageRule();
        if (rule == null) {
            return true;
        }
        if (inputs == null) {
            inputs = new RuleInputs(blow, rule, luck);
        }
        inputs.start(blow, rule, luck);
        for (int step = 0; step < rule.steps().size(); step++) {
            double result;
            try {
                result = inputs.work(step);
            } catch (BadInput fault) {
                throw new RuleFault(rule.steps().get(step).path(), fault.reason(), blow);
            }
            stepsWorked = step + 1;
            if (rule.isMiss(step, result)) {
                return false;
            }
        }
        blow.damage(rule.damageOf(inputs.results()));
        blow.crit(rule.isCrit(inputs.results()));
        return true;
    }

    /** The results of the steps that the last rule got to, since {@link #forget}. */
    List<Double> results() {
        return IntStream.range(0, stepsWorked)
                .mapToObj(step -> requireNonNull(inputs).results()[step])
                .toList();
    }

    void forget() {
        stepsWorked = 0;
    }

    /** What the last rule read. */
    Inputs inputs() {
        return requireNonNull(inputs);
    }
}
