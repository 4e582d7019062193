package org.tiltyard.combat.damage;

import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.rule.RuleSlot;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.formula.FormulaDice;
import org.tiltyard.schema.formula.Inputs;

/** What a damage rule reads of one blow. One object serves every blow of a match, so that working a rule allocates nothing. */
final class RuleInputs implements Inputs {
    private final double[] steps = new double[DamageRuleRow.MOST_STEPS];
    private Blow blow;
    private DamageRule rule;
    private RuleStage.Luck luck;
    private String diceName = "";
    private double base;

    RuleInputs(Blow blow, DamageRule rule, RuleStage.Luck luck) {
        this.blow = blow;
        this.rule = rule;
        this.luck = luck;
    }

    void start(Blow judged, DamageRule applied, RuleStage.Luck dice) {
        luck = dice;
        blow = judged;
        rule = applied;
        base = judged.damage();
    }

    /** Works out one step, and keeps its result for the later ones. */
    double work(int place) {
        DamageRule.Step step = rule.steps().get(place);
        diceName = step.diceName();
        steps[place] = step.formula().evaluate(this);
        return steps[place];
    }

    double[] results() {
        return steps;
    }

    @Override
    public double number(int slot) {
        int index = RuleSlot.indexOf(slot);
        return switch (RuleSlot.kindOf(slot)) {
            case BASE -> base;
            case DISTANCE -> blow.source().body().distanceTo(blow.victim().body());
            case TIME -> blow.source().world().seconds();
            case STEP -> steps[index];
            case HEALTH -> unit(index).vitals().health();
            case MAX_HEALTH -> unit(index).vitals().maxHealth();
            case SHIELD -> unit(index).vitals().shield();
            case LEVEL -> unit(index).stats().level();
            case ATTACKER_STAT -> attackerStat(index);
            case TARGET_STAT -> blow.victim().stat(index, rule.defaults());
            case ATTACK_STAT -> attackStat(index);
            case DEALT, MELEE -> throw new IllegalStateException("Only an action's formula has the slot " + slot);
        };
    }

    @Override
    public boolean tagged(int owner, int tag) {
        Stats attack = blow.attackStats();
        return (owner == RuleSlot.ATTACK && attack != null)
                ? attack.tags().contains(rule.tag(tag))
                : unit(owner).hasTag(rule.tag(tag));
    }

    @Override
    public int stacks(int owner, int effect) {
        return unit(owner).effects().stacks(rule.effect(effect));
    }

    @Override
    public FormulaDice dice() {
        return luck.of(blow.source(), diceName);
    }

    private double attackStat(int slot) {
        Stats attack = blow.attackStats();
        return attack == null ? attackerStat(slot) : attack.get(slot);
    }

    private double attackerStat(int slot) {
        double[] remembered = blow.attackerStats();
        return remembered != null && slot < remembered.length
                ? remembered[slot]
                : blow.source().stat(slot, rule.defaults());
    }

    private Unit unit(int owner) {
        return owner == RuleSlot.TARGET ? blow.victim() : blow.source();
    }
}
