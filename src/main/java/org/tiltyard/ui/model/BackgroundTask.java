package org.tiltyard.ui.model;

import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Long work off the window's thread, of which only the newest matters: starting one cancels the one before. */
public final class BackgroundTask {
    private final Executor window;
    private AtomicBoolean cancelled = new AtomicBoolean(true);

    /** @param window runs things on the window's thread */
    public BackgroundTask(Executor window) {
        this.window = window;
    }

    /** @param work is given a test of whether it was cancelled, and a way to the window that closes once it has been */
    public void start(BiConsumer<BooleanSupplier, Executor> work) {
        start(WorkPriority.UNHURRIED, work);
    }

    /** For work with a first answer that a person is watching for. */
    public void startUrgently(BiConsumer<BooleanSupplier, Executor> work) {
        start(WorkPriority.AWAITED, work);
    }

    private void start(WorkPriority priority, BiConsumer<BooleanSupplier, Executor> work) {
        cancel();
        AtomicBoolean own = new AtomicBoolean();
        cancelled = own;
        Executor unlessCancelled = report -> window.execute(() -> {
            if (!own.get()) {
                report.run();
            }
        });
        Runnable untilSuperseded = () -> {
            try {
                work.accept(own::get, unlessCancelled);
            } catch (CancellationException superseded) {
                // Newer work has taken its place, and nobody waits for its result.
            }
        };
        priority.daemon("tiltyard-task", untilSuperseded).start();
    }

    public void cancel() {
        cancelled.set(true);
    }
}
