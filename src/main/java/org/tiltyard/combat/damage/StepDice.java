package org.tiltyard.combat.damage;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.formula.FormulaDice;

/**
 * A match's luck for damage rules: one stream for each step of each attacker. A stream goes by its step's name, so that it
 * keeps its rolls when other steps are changed, added or moved.
 */
final class StepDice implements RuleStage.Luck {

    /** An attacker's streams for one rule, and then those for any other that its attacks have used. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Streams(
            DamageRule rule, FormulaDice[] dice, @Nullable Streams next) {}

    private final NamedDice named = new NamedDice();
    private @Nullable Streams[] byUnitIndex = new Streams[0];

    @Override
    public FormulaDice[] diceOf(Unit attacker, DamageRule rule) {
        int index = attacker.index();
        if (index >= byUnitIndex.length) {
            byUnitIndex = Arrays.copyOf(
                    byUnitIndex, 2 * attacker.world().crowd().all().size());
        }
        for (Streams known = byUnitIndex[index]; known != null; known = known.next()) {
            if (known.rule().equals(rule)) {
                return known.dice();
            }
        }
        FormulaDice[] dice = new FormulaDice[rule.steps().size()];
        for (int step = 0; step < dice.length; step++) {
            dice[step] = named.of(attacker, rule.steps().get(step).diceName());
        }
        byUnitIndex[index] = new Streams(rule, dice, byUnitIndex[index]);
        return dice;
    }
}
