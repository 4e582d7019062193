package org.tiltyard.combat.rule;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.schema.formula.CompiledFormula;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Rows;

/** A damage rule, compiled for one setup. It is immutable, and every match of the setup shares it. */
public final class DamageRule {
    /** The place of a step that the rule lacks. */
    private static final int NO_STEP = -1;

    /** @param diceName names its stream of dice, which so keeps its rolls when other steps are changed, added or moved */
    public record Step(ValuePath path, CompiledFormula formula, String diceName) {
        public String name() {
            return path.last();
        }
    }

    private final String id;
    private final List<Step> steps;
    private final List<Tag> tags;
    private final List<String> effects;
    private final Stats defaults;
    private final boolean readsVitals;
    private final int damageStep;
    private final int hitStep;
    private final int critStep;

    private DamageRule(String id, List<Step> steps, RuleScope scope, Stats defaults) {
        this.id = id;
        this.steps = List.copyOf(steps);
        this.defaults = defaults;
        tags = scope.tags();
        effects = scope.effects();
        readsVitals = scope.wasAskedForVitals();
        List<String> names = steps.stream().map(Step::name).toList();
        damageStep = names.indexOf(DamageRuleRow.DAMAGE);
        hitStep = names.indexOf(DamageRuleRow.HIT);
        critStep = names.indexOf(DamageRuleRow.CRIT);
    }

    /** @throws BadInput with the first mistake of each step that has one */
    public static DamageRule compile(String id, Rows rows, StatSlots stats) {
        Map<String, String> written = rows.row(DamageRuleRow.TABLE, id).steps();
        RuleScope scope = new RuleScope(rows, stats, written.keySet());
        List<Step> steps = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        written.forEach((name, text) -> {
            ValuePath path =
                    DamageRuleRow.TABLE.path(id).child(DamageRuleRow.STEPS).child(name);
            try {
                steps.add(new Step(path, Formula.parse(text).compile(scope), "step " + name));
            } catch (BadInput mistake) {
                problems.addAll(mistake.about(path.toString()).problems());
            }
            scope.passStep();
        });
        BadInput.throwIfAny(problems);
        return new DamageRule(id, steps, scope, stats.defaults());
    }

    /** The mistakes in all of a pack's rules, whether or not a scenario uses them. */
    public static List<Problem> check(Rows rows) {
        List<Problem> problems = new ArrayList<>();
        for (String id : rows.ids(DamageRuleRow.TABLE)) {
            try {
                compile(id, rows, new StatSlots(rows));
            } catch (BadInput refusal) {
                problems.addAll(refusal.problems());
            }
        }
        return problems;
    }

    public String id() {
        return id;
    }

    public List<Step> steps() {
        return steps;
    }

    /** Whether a step's result says that the blow misses, which ends the rule. */
    public boolean isMiss(int step, double result) {
        return step == hitStep && result == 0;
    }

    /** @param results those of all the steps, in their order */
    public double damageOf(double[] results) {
        return Math.max(0, results[damageStep]);
    }

    public boolean isCrit(double[] results) {
        return critStep != NO_STEP && results[critStep] != 0;
    }

    /** The ids of the effects whose stacks it asks for. */
    public List<String> effects() {
        return effects;
    }

    /** The tag that its formulas know by a number. */
    public Tag tag(int number) {
        return tags.get(number);
    }

    /** The id of the effect that its formulas know by a number. */
    public String effect(int number) {
        return effects.get(number);
    }

    /** The stats of a unit whose row has none, such as a Mana being. */
    public Stats defaults() {
        return defaults;
    }

    /** Whether its result may change with the health or the shield that the target has left. */
    public boolean readsVitals() {
        return readsVitals;
    }
}
