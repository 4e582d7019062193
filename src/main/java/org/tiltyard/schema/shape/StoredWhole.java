package org.tiltyard.schema.shape;

import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.text.Numbers;

/**
 * A number that a game stores as a whole number of its own units, such as a time in ticks.
 *
 * @param scale ours is the game's number times this, or with {@code inverse}, this divided by it
 */
public record StoredWhole(double scale, boolean inverse) {
    private static final double TOLERANCE = 1e-9;
    private static final int SHOWN_DIGITS = 6;
    private static final double LARGEST = 1e15;

    boolean admits(double value) {
        double stored = stored(value);
        return Math.abs(stored - Math.rint(stored)) <= TOLERANCE * Math.max(1, Math.abs(stored))
                && !(inverse && Math.rint(stored) == 0);
    }

    double nearest(double value) {
        return ours(wholeFor(value));
    }

    /** The value that lies so many of the game's units above another. */
    double stepped(double value, double steps) {
        double whole = wholeFor(value);
        double next = whole + (inverse == scale > 0 ? -steps : steps);
        return ours(inverse && next * whole <= 0 ? Math.signum(whole) : next);
    }

    /** Finishes the sentence "expected a number …". */
    String expected() {
        String factor = Numbers.plain(Numbers.significant(scale, SHOWN_DIGITS));
        if (inverse) {
            return "that is " + factor + " divided by a whole number, as the game stores one";
        }
        return (scale == 1 ? "that is whole" : "in steps of " + factor) + ", as the game stores a whole number";
    }

    private double wholeFor(double value) {
        double whole = Formula.round(Numbers.tidied(Math.max(-LARGEST, Math.min(stored(value), LARGEST))));
        return inverse && whole == 0 ? Math.signum(stored(value)) : whole;
    }

    private double stored(double value) {
        return inverse ? scale / value : value / scale;
    }

    private double ours(double stored) {
        return Numbers.tidied(inverse ? scale / stored : stored * scale);
    }
}
