package org.tiltyard.cli.options;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How many matches to play, and on how many threads. */
public final class MatchOptions {
    /** A study's total, when it cannot be known beforehand. */
    public static final long UNKNOWN = -1;

    private static final int USUAL_MATCHES = 1000;

    @Option(
            names = "--matches",
            paramLabel = "N",
            description = "How many matches to play of each thing tried. Default: " + USUAL_MATCHES + ".")
    private @Nullable Integer matches;

    @Mixin
    private ThreadOption threads;

    public int matches() {
        return matchesOr(USUAL_MATCHES);
    }

    /** Exactly {@code --matches} if it was given, and otherwise as many as a verdict takes. */
    public Checkpoints checkpoints() {
        return matches == null ? Checkpoints.USUAL : Checkpoints.only(matches());
    }

    public int matchesOr(int usual) {
        return within("--matches", requireNonNullElse(matches, usual), MatchCount.MOST_MATCHES);
    }

    /** Runs a study of so many matches, with a progress bar where a person is watching. */
    public <T> T spend(long total, Function<RunOptions, T> study) {
        return spend(total, "matches", study);
    }

    /** @param steps what the study's progress counts */
    public <T> T spend(long total, String steps, Function<RunOptions, T> study) {
        return threads.spend(total, steps, study);
    }

    static int within(String option, int value, int most) {
        if (value < 1 || value > most) {
            throw BadInput.of(
                    option, "Expected a whole number from 1 to " + Numbers.count(most) + ", but found " + value + ".");
        }
        return value;
    }
}
