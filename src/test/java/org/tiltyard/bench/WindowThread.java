package org.tiltyard.bench;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Lets a benchmark's own thread use the window. Each call returns when the window's thread has done its part. */
final class WindowThread {
    private WindowThread() {}

    static void change(Runnable deed) {
        CompletableFuture.runAsync(deed, Platform::runLater).join();
    }

    static <T> T inWindow(Supplier<T> reading) {
        return CompletableFuture.supplyAsync(reading, Platform::runLater).join();
    }

    static void await(Supplier<Boolean> condition) throws InterruptedException {
        while (!inWindow(condition)) {
            Thread.sleep(10);
        }
    }
}
