package org.tiltyard.lab.batch;

import java.util.function.DoubleSupplier;

/**
 * How many matches to play. Only the width of the interval can end a study early, never where it lies: stopping when a
 * difference looks significant would find differences that are not there.
 *
 * @param precision stop once the win rate's interval, or the paired difference's, is ± this; 0 never does
 */
public record MatchCount(int most, double precision) {
    public static final int MOST_MATCHES = 1_000_000_000;

    /** A handful of matches can give a narrow interval by chance. */
    private static final int FEWEST_FOR_PRECISION = 100;

    private static final int MATCHES_BETWEEN_LOOKS = 20;

    public static MatchCount of(int matches) {
        return new MatchCount(matches, 0);
    }

    boolean isReached(int matches, DoubleSupplier giveOrTake) {
        return precision > 0
                && matches >= FEWEST_FOR_PRECISION
                && matches % MATCHES_BETWEEN_LOOKS == 0
                && giveOrTake.getAsDouble() <= precision;
    }
}
