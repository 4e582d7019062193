package org.tiltyard.lab.run;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Spreads numbered jobs over threads, and hands back their results in order, holding only a few at a time. */
public final class Workers {
    private static final int LARGEST_CHUNK = 64;
    private static final int CHUNKS_AHEAD_PER_THREAD = 4;

    /** Chunks start at one job and grow by this share of the jobs begun, so that the first results come at once. */
    private static final int GROWTH = 32;

    private Workers() {}

    /** @param taker returns whether it wants more */
    public static <T> void inOrder(int count, IntFunction<T> job, Predicate<T> taker, RunOptions runOptions) {
        ExecutorService pool = Executors.newFixedThreadPool(runOptions.threads(), Workers::backgroundThread);
        try {
            Deque<Future<List<T>>> pending = new ArrayDeque<>();
            int begun = 0;
            while (begun < count || !pending.isEmpty()) {
                while (begun < count && pending.size() < runOptions.threads() * CHUNKS_AHEAD_PER_THREAD) {
                    int from = begun;
                    int until = from + chunkSize(begun, count, runOptions.threads());
                    pending.add(pool.submit(
                            () -> IntStream.range(from, until).mapToObj(job).toList()));
                    begun = until;
                }
                for (T result : await(pending.remove())) {
                    runOptions.stopIfCancelled();
                    runOptions.progress().run();
                    if (!taker.test(result)) {
                        return;
                    }
                }
            }
        } finally {
            pool.shutdownNow();
        }
    }

    /** Chunks shrink again toward the end, so that no thread is left working alone. */
    private static int chunkSize(int begun, int count, int threads) {
        int fairShare = (count - begun) / (threads * CHUNKS_AHEAD_PER_THREAD);
        return Math.max(1, Math.min(LARGEST_CHUNK, Math.min(begun / GROWTH, fairShare)));
    }

    private static <T> T await(Future<T> future) {
        try {
            return future.get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException cause
                    ? cause
                    : new IllegalStateException(failed.getCause());
        }
    }

    /** It has the priority of the thread that asks for the jobs. */
    private static Thread backgroundThread(Runnable work) {
        Thread thread = new Thread(work, "tiltyard-lab");
        thread.setDaemon(true);

        return thread;
    }
}
