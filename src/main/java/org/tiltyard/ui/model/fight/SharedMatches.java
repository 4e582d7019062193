package org.tiltyard.ui.model.fight;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.tiltyard.lab.run.MatchStore;
import org.tiltyard.lab.run.RunOptions;

/** The window's one store of played matches, which the tiles, the response curve and the Lab share. */
public final class SharedMatches {
    /** All of them keep to one batch seed, whichever fight is on show, so that their figures agree. */
    public static final long SEED = 1;

    private static final long MILLIS_TO_GIVE_WAY = 30;
    private static final long NANOS_OF_A_PAUSE = 500_000_000;
    private static final long NANOS_BETWEEN_LOOKS = 10_000_000;

    private final MatchStore store = MatchStore.ofUsualSize();
    /** One core is left for the arena, unless that would be half of them. The threads' low priority then keeps it smooth. */
    private final int spareCores = RunOptions.everyCore() > 2 ? RunOptions.everyCore() - 1 : RunOptions.everyCore();

    private final Semaphore turns = new Semaphore(spareCores, true);
    private final MatchStore inTurns = store.limitedBy(turns);

    private volatile long resumesAt = System.nanoTime();

    /** For work that somebody is waiting for. */
    public RunOptions onEveryCore(BooleanSupplier cancelled, Runnable progress) {
        return new RunOptions(RunOptions.everyCore(), cancelled, progress, store);
    }

    /** Runs a short job while the background work stands still, for a first answer that a person is watching for. */
    public void first(Runnable job) {
        // A paused match would keep its turn.
        resumesAt = System.nanoTime();
        int taken = 0;
        try {
            // A long match keeps its turn, and the job goes ahead beside it.
            taken = turns.tryAcquire(spareCores, MILLIS_TO_GIVE_WAY, TimeUnit.MILLISECONDS) ? spareCores : 0;
            job.run();
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            turns.release(taken);
        }
    }

    /** For work that nobody asked for. All such work takes turns on the spare cores. */
    public RunOptions inBackground(BooleanSupplier cancelled) {
        return new RunOptions(
                spareCores,
                () -> {
                    // A match asks this many times a second, so it is also the place to wait.
                    while (System.nanoTime() - resumesAt < 0 && !cancelled.getAsBoolean()) {
                        LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
                    }
                    return cancelled.getAsBoolean();
                },
                () -> {},
                inTurns);
    }

    /** Stops the background work for a moment, in which the window needs every core to build and draw another view. */
    public void pauseBriefly() {
        resumesAt = System.nanoTime() + NANOS_OF_A_PAUSE;
    }

    /** How many matches have been played so far. */
    public long played() {
        return store.played();
    }
}
