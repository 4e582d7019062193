package org.tiltyard.pack.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/** The steps of one damage rule, for an editor to change. Each change gives a new list, and {@link #edit} writes it. */
public record RuleSteps(ValuePath rule, List<Step> steps) {
    public record Step(String name, String formula) {}

    /** A rule that the pack lacks has the one step that changes nothing. */
    public static RuleSteps of(Pack pack, ValuePath rule) {
        ValueCursor row = pack.has(rule) ? pack.cursor(rule) : pack.emptyRow(DamageRuleRow.TABLE, rule.id());
        return new RuleSteps(
                rule,
                row.child(DamageRuleRow.STEPS).children().stream()
                        .map(step ->
                                new Step(step.path().last(), step.get().tree().asText()))
                        .toList());
    }

    public List<String> names() {
        return steps.stream().map(Step::name).toList();
    }

    public String formulaOf(String name) {
        return steps.get(names().indexOf(name)).formula();
    }

    public ValuePath pathOf(String name) {
        return rule.child(DamageRuleRow.STEPS).child(name);
    }

    /** A name that no step has yet. */
    public String freeName(String wanted) {
        return Names.free(wanted, "", names()::contains);
    }

    /** @param place from 0 */
    public RuleSteps adding(int place, String name, String formula) {
        List<Step> more = new ArrayList<>(steps);
        more.add(place, new Step(name, formula));
        return new RuleSteps(rule, more);
    }

    /** @throws BadInput when another step uses it */
    public RuleSteps without(String name) {
        steps.stream().filter(step -> uses(step, name)).findFirst().ifPresent(user -> {
            throw BadInput.of("The step \"" + user.name() + "\" uses it. Change that one first.");
        });
        return new RuleSteps(
                rule, steps.stream().filter(step -> !step.name().equals(name)).toList());
    }

    /**
     * The formulas that use the step follow it to its new name.
     *
     * @throws BadInput when the name is taken, or is no name
     */
    public RuleSteps renaming(String old, String name) {
        DamageRuleRow.whyNotAName(name).ifPresent(why -> {
            throw BadInput.of(why);
        });
        if (!old.equals(name) && names().contains(name)) {
            throw BadInput.of("Another step is named \"" + name + "\".");
        }
        UnaryOperator<String> renamed = each -> each.equals(old) ? name : each;
        return new RuleSteps(
                rule,
                steps.stream()
                        .map(step -> new Step(
                                renamed.apply(step.name()),
                                Formula.parse(step.formula()).withNames(renamed)))
                        .toList());
    }

    /** Whether a step can change places with the one after it, which it cannot if that one uses it. */
    public boolean canSwap(int place) {
        return place >= 0
                && place + 1 < steps.size()
                && !uses(steps.get(place + 1), steps.get(place).name());
    }

    public RuleSteps swapping(int place) {
        List<Step> swapped = new ArrayList<>(steps);
        Collections.swap(swapped, place, place + 1);
        return new RuleSteps(rule, swapped);
    }

    /**
     * Gives the rule a new last word.
     *
     * @param nameOfOld for the step that then holds the damage so far, unless that is just {@code base}
     * @param formula is given the name that stands for the damage so far
     */
    RuleSteps followedBy(String nameOfOld, UnaryOperator<String> formula) {
        String soFar = freeName(nameOfOld);
        boolean isBare = formulaOf(DamageRuleRow.DAMAGE).strip().equals("base")
                && steps.stream().noneMatch(step -> uses(step, DamageRuleRow.DAMAGE));
        RuleSteps earlier = isBare ? without(DamageRuleRow.DAMAGE) : renaming(DamageRuleRow.DAMAGE, soFar);
        return earlier.adding(earlier.steps.size(), DamageRuleRow.DAMAGE, formula.apply(isBare ? "base" : soFar));
    }

    /** The change that gives the rule these steps. */
    public Variant edit() {
        return value().at(rule.child(DamageRuleRow.STEPS));
    }

    Value value() {
        Value all = Value.NOTHING;
        for (Step step : steps) {
            all = all.with(step.name(), Value.of(step.formula()));
        }
        return all;
    }

    private static boolean uses(Step step, String name) {
        return Formula.parse(step.formula()).names().contains(name);
    }
}
