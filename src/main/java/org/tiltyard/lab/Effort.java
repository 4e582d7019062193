package org.tiltyard.lab;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/**
 * How a study is run, none of which changes its result.
 *
 * @param progress hears, on the study's own thread, of each match that is counted, unless the study says that it counts something else
 */
public record Effort(int threads, BooleanSupplier cancelled, Runnable progress) {
    public static Effort on(int threads) {
        return new Effort(threads, () -> false, () -> {});
    }

    public static int everyCore() {
        return Runtime.getRuntime().availableProcessors();
    }

    /** @throws CancellationException once the study has been cancelled */
    public void stopIfCancelled() {
        if (cancelled.getAsBoolean() || Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** For side work that a progress bar has not counted on. */
    public Effort unreported() {
        return new Effort(threads, cancelled, () -> {});
    }
}
