package org.tiltyard.bench;

import static org.tiltyard.bench.WindowThread.change;
import static org.tiltyard.bench.WindowThread.inWindow;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.apache.commons.lang3.ThreadUtils;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Times how long each of a series of actions holds the window's thread, with the layout and the drawing that follow from it. */
final class Holds {
    private static final long NANOS_A_MILLI = 1_000_000;
    private static final long NANOS_WATCHED = 500_000_000;

    private final long thread = inWindow(() -> Thread.currentThread().getId());
    private final List<Long> millis = new ArrayList<>();

    /** How long the window's thread took to answer, and how much processor time it used meanwhile. */
    private record Hold(long millis, long workMillis) {
        Hold orLonger(Hold other) {
            return new Hold(Math.max(millis, other.millis), Math.max(workMillis, other.workMillis));
        }
    }

    /** Prints the longest hold until half a second after an action, and after the last of its steps and jobs. */
    void time(String name, Runnable action) throws InterruptedException {
        time(name, action, () -> false);
    }

    /** The same, and for as long after that as the work that it began goes on. */
    void time(String name, Runnable action, Supplier<Boolean> goesOn) throws InterruptedException {
        long end = System.nanoTime() + NANOS_WATCHED;
        Hold longest = holdOf(action);
        AtomicBoolean busy = new AtomicBoolean();
        while (System.nanoTime() - end < 0) {
            longest = longest.orLonger(holdOf(() -> busy.set(SlowWork.isBusy() || goesOn.get())));
            end = busy.get() || hasSlowJobs() ? System.nanoTime() + NANOS_WATCHED : end;
            Thread.sleep(1);
        }
        System.out.printf(
                "%-50s %4d ms, of which %4d ms were its own work%n", name, longest.millis(), longest.workMillis());
        millis.add(longest.millis());
    }

    private static boolean hasSlowJobs() {
        return !ThreadUtils.findThreadsByName(SlowJob.THREAD_NAME).isEmpty();
    }

    void printLongest() {
        System.out.println("In " + millis.size() + " actions, the window's thread was held for at most "
                + Collections.max(millis) + " ms");
    }

    private Hold holdOf(Runnable action) {
        long start = System.nanoTime();
        long workBefore = work();
        change(action);
        return new Hold((System.nanoTime() - start) / NANOS_A_MILLI, (work() - workBefore) / NANOS_A_MILLI);
    }

    private long work() {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread);
    }
}
