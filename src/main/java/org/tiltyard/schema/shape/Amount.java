package org.tiltyard.schema.shape;

import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.text.Numbers;

/**
 * A number, or a formula that is worked out in the match each time that it is needed.
 *
 * @param number 0 beside a formula
 */
public record Amount(double number, @Nullable String formula) {
    public static Amount of(double number) {
        return new Amount(number, null);
    }

    /** The number, or the formula in brackets, without its {@code =}. */
    public String inWords() {
        return formula == null
                ? Numbers.plain(number)
                : "(" + formula.substring(Formula.MARK.length()).strip() + ")";
    }
}
