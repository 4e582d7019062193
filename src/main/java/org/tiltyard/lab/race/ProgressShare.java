package org.tiltyard.lab.race;

import java.util.function.Function;
import org.tiltyard.lab.run.RunOptions;

/**
 * A fixed number of a study's progress steps, for a part of it whose own number of matches is not known beforehand. It reports
 * no more than that number, and reports whatever is left when the part ends, so that the study's total comes out right.
 */
public final class ProgressShare {
    private final Runnable progress;
    private long left;

    private ProgressShare(long steps, Runnable progress) {
        this.progress = progress;
        left = steps;
    }

    public static <T> T spend(long steps, RunOptions runOptions, Function<RunOptions, T> part) {
        ProgressShare share = new ProgressShare(steps, runOptions.progress());
        T result = part.apply(
                new RunOptions(runOptions.threads(), runOptions.cancelled(), share::step, runOptions.store()));
        while (share.left > 0) {
            share.step();
        }
        return result;
    }

    private void step() {
        if (left > 0) {
            left--;
            progress.run();
        }
    }
}
