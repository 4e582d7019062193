package org.tiltyard.combat.rule;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.schema.formula.Symbol;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Rows;

/** What the steps of one damage rule may name. It starts before the first step, and learns of each in turn. */
public final class RuleScope extends UnitScope {
    private static final Set<String> TAKEN = Set.of("base", "distance", "time", "attacker", "target", "attack", "knob");
    private final List<String> steps;
    private int stepsPassed;
    private boolean askedForVitals;

    RuleScope(Rows rows, StatSlots stats, Collection<String> steps) {
        super(rows);

        this.steps = List.copyOf(steps);
        addNumber("base", RuleSlot.BASE.at(0));
        addUnit("attacker", RuleSlot.ATTACKER, RuleSlot.ATTACKER_STAT, stats);
        addUnit("target", RuleSlot.TARGET, RuleSlot.TARGET_STAT, stats);
        addStats("attack", RuleSlot.ATTACK, RuleSlot.ATTACK_STAT, stats);
        addNumber("distance", RuleSlot.DISTANCE.at(0));
        addNumber("time", RuleSlot.TIME.at(0));
    }

    /** The scope of one step of a rule, for checking and completing its formula as it is typed. */
    public static Scope ofStep(Rows rows, Collection<String> steps, String step) {
        RuleScope scope = new RuleScope(rows, new StatSlots(rows), steps);
        steps.stream().takeWhile(earlier -> !earlier.equals(step)).forEach(earlier -> scope.passStep());
        return scope;
    }

    static boolean isTaken(String name) {
        return TAKEN.contains(name) || Formula.isReserved(name);
    }

    /** Lets the steps that follow use the present one. */
    void passStep() {
        addNumber(steps.get(stepsPassed), RuleSlot.STEP.at(stepsPassed));
        stepsPassed++;
    }

    boolean wasAskedForVitals() {
        return askedForVitals;
    }

    @Override
    public Optional<Symbol> symbol(String name) {
        if (steps.indexOf(name) >= stepsPassed) {
            throw BadInput.of("\"" + name + "\" is not worked out yet. A step may use only those before it.");
        }
        askedForVitals |= name.equals("target.health") || name.equals("target.shield");
        return super.symbol(name);
    }
}
