package org.tiltyard.cli.options;

import java.util.function.BiFunction;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.run.RunOptions;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A number of matches, or as many as a precision takes. */
public final class PrecisionOptions {
    private static final double FINEST = 0.0001;

    @Mixin
    private MatchOptions playing;

    @Option(
            names = "--precision",
            paramLabel = "P",
            description =
                    "Play until the win rate's interval, or its difference's, is ± P, such as 0.01. --matches is then the most to play.")
    private @Nullable String precision;

    /** @param steps how many steps of progress the study reports, for a number of matches */
    public <T> T spend(IntToLongFunction steps, BiFunction<MatchCount, RunOptions, T> study) {
        MatchCount extent = precision == null
                ? MatchCount.of(playing.matches())
                : new MatchCount(
                        playing.matchesOr(MatchCount.MOST_MATCHES), Ranges.number("--precision", precision, FINEST, 1));
        return playing.spend(
                precision == null ? steps.applyAsLong(extent.most()) : MatchOptions.UNKNOWN,
                runOptions -> study.apply(extent, runOptions));
    }
}
