package org.tiltyard.combat.action;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.damage.RuleFault;
import org.tiltyard.combat.rule.RuleSlot;
import org.tiltyard.combat.rule.UnitFormula;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.formula.FormulaDice;
import org.tiltyard.schema.formula.Inputs;
import org.tiltyard.schema.problem.BadInput;

/** Who is acting on whom, and after what blow: all that an action or its formulas can know. It is used again and again. */
public final class ActionContext implements Inputs {
    private Unit self;
    private Unit target;
    private Unit centre;
    private @Nullable Unit foe;
    private double dealt;
    private boolean melee;
    private double @Nullable [] selfStats;
    private @Nullable UnitSnapshot targetAsSeen;
    private @Nullable UnitFormula formula;

    public ActionContext(Unit unit) {
        self = unit;
        target = unit;
        centre = unit;
    }

    /** Starts afresh. With no other unit, the target is the acting unit itself. */
    public ActionContext of(Unit acting, @Nullable Unit other) {
        self = acting;
        centre = acting;
        dealt = 0;
        melee = false;
        selfStats = null;
        targetAsSeen = null;
        target = other == null ? acting : other;
        foe = null;
        return this;
    }

    /** @param health what the blow took */
    public ActionContext afterBlow(double health, boolean inMelee) {
        dealt = health;
        melee = inMelee;
        return this;
    }

    /** A radius is then measured from the target, and not from the acting unit. */
    public ActionContext aroundTarget() {
        centre = target;
        return this;
    }

    /** Names whom harmful actions go to in place of the target, for a move that strikes nobody. */
    public ActionContext against(@Nullable Unit enemy) {
        foe = enemy;
        return this;
    }

    /** The acting unit's stats as they once were, by slot. */
    public ActionContext withStats(double[] remembered) {
        selfStats = remembered;
        return this;
    }

    /** Formulas then see the target as it was, and not as it is. */
    public ActionContext seeing(UnitSnapshot snapshot) {
        targetAsSeen = snapshot;
        return this;
    }

    public Unit self() {
        return self;
    }

    public Unit target() {
        return target;
    }

    public boolean isMelee() {
        return melee;
    }

    /** No condition always holds. */
    public boolean holds(@Nullable UnitFormula condition) {
        return condition == null || work(condition) != 0;
    }

    /** @throws RuleFault when the formula gives no number */
    double work(UnitFormula worked) {
        formula = worked;
        try {
            return worked.formula().evaluate(this);
        } catch (BadInput fault) {
            throw new RuleFault(worked.path(), fault.reason(), self);
        }
    }

    Unit centre() {
        return centre;
    }

    @Nullable
    Unit foe() {
        return foe;
    }

    double @Nullable [] selfStats() {
        return selfStats;
    }

    void retarget(Unit other) {
        target = other;
    }

    @Override
    public double number(int slot) {
        int index = RuleSlot.indexOf(slot);
        UnitSnapshot seen = targetAsSeen;
        boolean remembered = seen != null && index == RuleSlot.TARGET;
        return switch (RuleSlot.kindOf(slot)) {
            case DEALT -> dealt;
            case MELEE -> melee ? 1 : 0;
            case DISTANCE -> seen == null ? self.body().distanceTo(target.body()) : seen.distanceTo(self.body());
            case TIME -> self.world().seconds();
            case HEALTH ->
                remembered
                        ? requireNonNull(seen).health()
                        : unit(index).vitals().health();
            case MAX_HEALTH -> unit(index).vitals().maxHealth();
            case SHIELD ->
                remembered
                        ? requireNonNull(seen).shield()
                        : unit(index).vitals().shield();
            case LEVEL -> unit(index).stats().level();
            case ATTACKER_STAT -> stat(self, selfStats, index);
            case TARGET_STAT -> stat(target, seen == null ? null : seen.stats(), index);
            case BASE, STEP, ATTACK_STAT -> throw new IllegalStateException("Only a damage rule has the slot " + slot);
        };
    }

    @Override
    public boolean tagged(int owner, int number) {
        Tag tag = requireNonNull(formula).tags().get(number);
        return (owner == RuleSlot.TARGET && targetAsSeen != null)
                ? target.tags().contains(tag) || targetAsSeen.hasEffectTagged(tag)
                : unit(owner).hasTag(tag);
    }

    @Override
    public int stacks(int owner, int number) {
        String effect = requireNonNull(formula).effects().get(number);
        return (owner == RuleSlot.TARGET && targetAsSeen != null)
                ? targetAsSeen.stacks(effect)
                : unit(owner).effects().stacks(effect);
    }

    @Override
    public FormulaDice dice() {
        return ActionRunner.of(self.world()).dice().of(self, requireNonNull(formula).stream());
    }

    private double stat(Unit unit, double @Nullable [] remembered, int slot) {
        return remembered != null && slot < remembered.length
                ? remembered[slot]
                : unit.stat(slot, requireNonNull(formula).defaults());
    }

    private Unit unit(int owner) {
        return owner == RuleSlot.TARGET ? target : self;
    }
}
