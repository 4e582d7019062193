package org.tiltyard.cli;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.Effort;
import org.tiltyard.lab.Extent;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A number of matches, or as many as a precision takes. */
final class PrecisionOptions {
    private static final double FINEST = 0.0001;

    @Mixin
    private EffortOptions effort;

    @Option(
            names = "--precision",
            paramLabel = "P",
            description =
                    "Play until the win rate's interval, or its difference's, is ± P, such as 0.01. --matches is then the most to play.")
    private @Nullable String precision;

    /** @param runs how many times the study plays its matches */
    <T> T spend(int runs, BiFunction<Extent, Effort, T> study) {
        Extent extent = precision == null
                ? Extent.of(effort.matches())
                : new Extent(effort.matchesOr(Extent.MOST_MATCHES), Ranges.number("--precision", precision, FINEST, 1));
        return effort.spend(
                precision == null ? (long) runs * extent.most() : EffortOptions.UNKNOWN,
                how -> study.apply(extent, how));
    }
}
