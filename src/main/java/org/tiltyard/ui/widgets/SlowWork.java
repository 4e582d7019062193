package org.tiltyard.ui.widgets;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;

/**
 * Does slow work on the window's thread in short steps, so that input is heard and frames are drawn between them. Jobs take
 * turns, one step at a time. Use it on that thread.
 */
public final class SlowWork {
    /** Long enough for the frame that lays a step's parts out. */
    private static final long NANOS_BUSY_AFTER_A_STEP = 40_000_000;

    private static final Deque<BooleanSupplier> JOBS = new ArrayDeque<>();
    private static long lastStepAt = System.nanoTime() - NANOS_BUSY_AFTER_A_STEP;
    private static boolean isScheduled;

    private SlowWork() {}

    /** @param step does a little, and returns whether there is more to do */
    public static void inSteps(BooleanSupplier step) {
        JOBS.add(step);
        schedule();
    }

    /** Does some work in a step of its own. */
    public static void inAStep(Runnable work) {
        inSteps(() -> {
            work.run();
            return false;
        });
    }

    /** Gives a way to ask for a step that does some work once, however often it is asked for meanwhile. */
    public static Runnable whenAsked(Runnable work) {
        AtomicBoolean isDue = new AtomicBoolean();
        return () -> {
            if (!isDue.getAndSet(true)) {
                inAStep(() -> {
                    isDue.set(false);
                    work.run();
                });
            }
        };
    }

    /** Gives a way to ask for work that is done at once or, while something more pressing goes on, as by {@link #whenAsked}. */
    public static Runnable deferredWhile(BooleanSupplier pressing, Runnable work) {
        Runnable soon = whenAsked(work);
        return () -> (pressing.getAsBoolean() ? soon : work).run();
    }

    /** Runs something by way of a second turn, so that no click has to wait for both it and the frame before it. */
    public static void afterInput(Runnable work) {
        Platform.runLater(() -> Platform.runLater(work));
    }

    /** Takes one step of each job without waiting, for when there is no input to hear yet. A job's first step is its slowest. */
    public static void stepEachNow() {
        for (int left = JOBS.size(); left > 0; left--) {
            stepNextJob();
        }
    }

    public static boolean hasJobs() {
        return !JOBS.isEmpty();
    }

    /** Whether a step is due or has just been taken, so that work which can wait should. */
    public static boolean isBusy() {
        return hasJobs() || System.nanoTime() - lastStepAt < NANOS_BUSY_AFTER_A_STEP;
    }

    private static void schedule() {
        if (!isScheduled && !JOBS.isEmpty()) {
            isScheduled = true;
            afterInput(SlowWork::takeAStep);
        }
    }

    private static void takeAStep() {
        try {
            stepNextJob();
        } finally {
            lastStepAt = System.nanoTime();
            isScheduled = false;
            schedule();
        }
    }

    private static void stepNextJob() {
        BooleanSupplier step = JOBS.poll();
        if (step != null && step.getAsBoolean()) {
            JOBS.add(step);
        }
    }
}
