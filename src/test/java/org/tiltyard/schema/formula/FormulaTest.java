package org.tiltyard.schema.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.schema.problem.BadInput;

final class FormulaTest {
    private final SampleFight fight = new SampleFight();

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            1 + 2 * 3; 7
            =(1 + 2) * 3; 9
            -2^2; -4
            2^3^2; 512
            2^-1 * 6; 3
            10 - 3 - 2; 5
            -7 % 3; 2
            not 1 == 2 and 3 >= 3; 1
            0 or 0 and 1; 0
            true + true; 2
            floor(0.29 * 100); 29
            round(45 * 0.7) + (0.1 * 3 == 0.3) + (0.1 * 3 > 0.3) + (0.1 * 3 <= 0.3) + (1e-30 > 0); 35
            ceil(0.07 * 100); 7
            (0.3 % 0.1 == 0) + (0.35 % 0.1 > 0.04); 2
            trunc(-2.7) + round(-2.5) + round(2.5); -2
            min(3, 1, 2) + max(3, 9) + clamp(12, 0, 10); 20
            abs(-2) + sqrt(9) + ln(exp(0)); 5
            if(base > 9, 1 / 0, 5); 5
            attack.element == 'fire'; 1
            if(base > 3, 'frost', 'fire') != attack.element; 1
            lookup('chart', attack.element, 'wood'); 2
            lookup('chart', 'frost', 'wood') + lookup('chart', 'fire', 'iron'); 2
            lookup('curve', base); 200
            lookup('curve', -5) + lookup('curve', 99); 500
            attacker.bonus['archer'] + attacker.bonus.cavalry; 25
            sum('bonus', if(tagged(target, key), attacker.bonus[key], 0)); 22
            stacks(target, 'poison'); 3
            roll(3, 6) + between(2, 5) + chance(0.6) + chance(0.4) + random(); 24.5
            """)
    void aFormulaMeansWhatTheManualSays(String text, double expected) {
        assertThat(Formula.parse(text).compile(fight).evaluate(fight)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            =1 + bsae; 6; Did you mean "base"?
            armour; 1; target.armour
            flor(2); 1; Did you mean "floor"?
            clamp(1, 2); 1; clamp(x, low, high)
            2 * (3 + 4; 5; never closed
            2 *; 4; ends where a value should follow
            2 base; 3; operator such as *
            base = 3; 6; write ==
            1,5 * 2; 2; decimal mark is a point
            1 < base < 3; 10; cannot be chained
            1 + attack.element; 5; is a text
            attack.element == 'fier'; 19; Did you mean "fire"?
            attack.element == fire; 19; in single quotes
            lookup('chart', 'fire'); 1; takes two keys
            lookup('chart', 1, 2); 17; are texts
            tagged(base, 'cavalry'); 8; target
            target + 1; 1; is a unit
            roll(1001, 6); 6; 1,000 dice
            key; 1; only inside sum
            '𝒳' == 'a' and bsae; 16; base
            """)
    void aMistakeHasItsPlaceAndASuggestion(String text, int character, String advice) {
        assertThatThrownBy(() -> Formula.parse(text).compile(fight)).isInstanceOfSatisfying(BadInput.class, refusal -> {
            assertThat(refusal.reason()).contains(advice);
            assertThat(refusal.problems().get(0).character()).isEqualTo(character);
        });
    }

    @Test
    void aLookupFindsAKeyThatArithmeticHasMissedByAHair() {
        Lookup table = Lookup.ofOneKey("steps", Map.of("0.3", 30.0, "0.4", 40.0), false, 1.0);
        assertThat(table.reader(List.of(Term.of(0.1 * 3))).value(Inputs.NONE)).isEqualTo(30);
        assertThat(table.reader(List.of(Term.of(0.31))).value(Inputs.NONE)).isEqualTo(1);
    }

    @Test
    void theLimitsAreExact() {
        assertThat(Formula.parse("(".repeat(64) + "7" + ")".repeat(64)).evaluate(Scope.EMPTY))
                .isEqualTo(7);
        assertThatThrownBy(() -> Formula.parse("(".repeat(65) + "7" + ")".repeat(65)))
                .hasMessageContaining("nest 64 deep");
        assertThat(Formula.parse("base+".repeat(399) + "base ").compile(fight).evaluate(fight))
                .isEqualTo(1600);
        assertThatThrownBy(() -> Formula.parse("-".repeat(1999) + "7")).hasMessageContaining("nest 64 deep");
        assertThat(Formula.parse("1+".repeat(999) + "7").evaluate(Scope.EMPTY)).isEqualTo(1006);
        assertThatThrownBy(() -> Formula.parse("1".repeat(2001))).hasMessageContaining("2,000 characters");
        assertThatThrownBy(() -> Formula.parse("sum('bonus', ".repeat(40) + "1" + ")".repeat(40))
                        .compile(fight))
                .hasMessageContaining("50,000 parts");
    }

    @Test
    void aFaultNamesTheFormulaAndItsInputs() {
        CompiledFormula formula = Formula.parse("base / (target.armour - 2)").compile(fight);
        assertThatThrownBy(() -> formula.evaluate(fight))
                .hasMessageContainingAll("divides by zero", "base / (target.armour - 2)", "4 / (2 - 2)");
        assertThatThrownBy(() -> Formula.parse("sqrt(-1) > 0").evaluate(Scope.EMPTY))
                .hasMessageContaining("not a number");
    }

    @Test
    void aFormulaIsPrintedWithItsNumbersPutIn() {
        String text =
                "max(1, base - target.armour) * lookup('chart', attack.element, 'wood') + sum('bonus', attacker.bonus[key]) + roll(1, base)";
        assertThat(Formula.parse(text).compile(fight).withNumbers(fight))
                .isEqualTo("max(1, 4 - 2) * 2 + (22 + 3) + roll(1, 4)");
    }

    @Test
    void constantsAreFoldedAndDiceAreNot() {
        assertThat(Formula.parse("if(1, 2 ^ 3, base) + lookup('curve', 10)")
                        .compile(fight)
                        .constant())
                .hasValue(408);
        assertThat(Formula.parse("1 + roll(1, 6)").compile(fight).constant()).isEmpty();
        assertThatThrownBy(() -> Formula.parse("roll(1, 6)").compile(Scope.EMPTY))
                .hasMessageContaining("cannot roll dice");
    }

    @Test
    void namesAreCompletedFromAnyOfTheirParts() {
        assertThat(Formula.completions(fight, "ar")).containsExactly("target.armour", "attacker.bonus.archer");
        assertThat(Formula.completions(Scope.EMPTY, "ro")).containsExactly("round(");
    }

    @Test
    void workingAFormulaOutAllocatesNothing() {
        CompiledFormula formula = Formula.parse(
                        "max(1, base * lookup('chart', attack.element, 'wood') + lookup('curve', base) + roll(2, 6)) + sum('bonus', tagged(target, key))")
                .compile(fight);
        com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        double total = formula.evaluate(fight);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int time = 1; time < 50_000; time++) {
            total += formula.evaluate(fight);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(50_000);
        assertThat(total).isEqualTo(50_000 * 221.0);
    }
}
