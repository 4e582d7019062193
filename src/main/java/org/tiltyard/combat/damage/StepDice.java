package org.tiltyard.combat.damage;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.formula.FormulaDice;

/**
 * A match's luck for damage rules: one stream for each step of each attacker. A stream goes by its step's name, so that it
 * keeps its rolls when other steps are changed, added or moved.
 */
final class StepDice implements RuleStage.Luck {

    private static final class OfAttacker {

        private final List<DamageRule> rules = new ArrayList<>();
        private final List<FormulaDice[]> byRule = new ArrayList<>();
    }

    private final NamedDice named = new NamedDice();
    private final List<OfAttacker> byUnitIndex = new ArrayList<>();

    @Override
    public FormulaDice[] diceOf(Unit attacker, DamageRule rule) {
        while (byUnitIndex.size() <= attacker.index()) {
            byUnitIndex.add(new OfAttacker());
        }
        OfAttacker streams = byUnitIndex.get(attacker.index());
        int known = streams.rules.indexOf(rule);
        return known >= 0 ? streams.byRule.get(known) : open(attacker, rule, streams);
    }

    private FormulaDice[] open(Unit attacker, DamageRule rule, OfAttacker streams) {
        FormulaDice[] dice = new FormulaDice[rule.steps().size()];
        for (int step = 0; step < dice.length; step++) {
            dice[step] = named.of(attacker, "step " + rule.steps().get(step).name());
        }
        streams.rules.add(rule);
        streams.byRule.add(dice);
        return dice;
    }
}
