package org.tiltyard.cli.options;

import java.util.function.Function;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.lab.run.RunOptions;
import picocli.CommandLine.Option;

/** How many threads play a study's matches, and the progress bar that counts them. */
public final class ThreadOption {
    private static final int MOST_THREADS = 1024;
    private static final int REDRAW_MILLISECONDS = 200;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Changes the time taken, never the result. Default: every core.")
    private int threads = RunOptions.everyCore();

    /**
     * Runs a study, with a progress bar where a person is watching.
     *
     * @param steps what the study's progress counts
     */
    public <T> T spend(long total, String steps, Function<RunOptions, T> study) {
        RunOptions runOptions = RunOptions.on(MatchOptions.within("--threads", threads, MOST_THREADS));
        if (!isOnATerminal()) {
            return study.apply(runOptions);
        }
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(StringUtils.capitalize(steps))
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(REDRAW_MILLISECONDS)
                .clearDisplayOnFinish()
                .build()) {
            return study.apply(new RunOptions(runOptions.threads(), runOptions.cancelled(), bar::step));
        }
    }

    /** JDKs 22 to 24 have a console even when output is redirected. The bar goes to stderr, so it does no harm there. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean isOnATerminal() {
        return System.console() != null;
    }
}
