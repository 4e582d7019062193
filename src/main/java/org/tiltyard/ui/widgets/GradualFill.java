package org.tiltyard.ui.widgets;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.BooleanSupplier;

/** Makes a form's parts in short steps, so that a frame can be drawn between them. Making and styling a part is slow. */
public final class GradualFill {
    /** A step takes no further part once it has lasted this long. */
    private static final long NANOS_A_STEP = 8_000_000;

    private final Deque<BooleanSupplier> jobs = new ArrayDeque<>();
    private final Deque<Runnable> afterwards = new ArrayDeque<>();
    private final Runnable stepSoon = SlowWork.whenAsked(this::step);

    /**
     * Puts a job ahead of the others. The parts inside a part are so made before the next, and the form fills from the top.
     *
     * @param job makes one part, and returns whether it may have more to make
     */
    public void startWith(BooleanSupplier job) {
        jobs.remove(job);
        jobs.addFirst(job);
        stepSoon.run();
    }

    public boolean isDone() {
        return jobs.isEmpty() && afterwards.isEmpty();
    }

    /** Runs it in a later step, once the form is whole. */
    public void whenDone(Runnable deed) {
        afterwards.add(deed);
        stepSoon.run();
    }

    /** For a command that needs the whole form at once. */
    public void finish() {
        while (!isDone()) {
            step();
        }
    }

    /** Drops all that waits, for a form that is leaving the window. */
    public void cancel() {
        jobs.clear();
        afterwards.clear();
    }

    /** Takes a step without waiting for its turn, so that a small change is whole by the next frame. */
    public void step() {
        long start = System.nanoTime();
        while (!isDone() && System.nanoTime() - start < NANOS_A_STEP) {
            BooleanSupplier job = jobs.peekFirst();
            if (job == null) {
                afterwards.remove().run();
            } else if (!job.getAsBoolean()) {
                jobs.remove(job);
            }
        }
        if (!isDone()) {
            stepSoon.run();
        }
    }
}
