package org.tiltyard.ui.editors.xml;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.tiltyard.ui.model.WorkPriority;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Reads XML in the background while it is typed, and takes it in at a pause. Use it on the window's thread. */
final class Typing {
    private static final Duration PAUSE = Duration.millis(350);

    private final Runnable taken;
    private final PauseTransition pause = new PauseTransition(PAUSE);

    /** With one thread, the keys that come during a reading cost one more reading in all. */
    private final ExecutorService reader =
            Executors.newSingleThreadExecutor(work -> WorkPriority.AWAITED.daemon("tiltyard-xml", work));

    private Optional<CompletableFuture<Runnable>> reading = Optional.empty();

    /** @param taken runs after each text that has been taken in */
    Typing(Runnable taken) {
        this.taken = taken;
        pause.setOnFinished(event -> {
            if (reading.filter(read -> !read.isDone()).isPresent()) {
                pause.playFromStart();
            } else {
                takeNow();
            }
        });
    }

    /** Whether some text has yet to be taken in. */
    boolean isUnderWay() {
        return reading.isPresent();
    }

    /** It takes the place of any earlier reading. */
    void read(SlowJob job) {
        reading.ifPresent(earlier -> earlier.cancel(false));
        reading = Optional.of(CompletableFuture.supplyAsync(job::work, reader));
        pause.playFromStart();
    }

    /** Waits for the reading if it must, since whatever comes next, such as a save, counts on the text. */
    void takeNow() {
        Optional<CompletableFuture<Runnable>> last = reading;
        reading = Optional.empty();
        last.ifPresent(read -> {
            read.join().run();
            taken.run();
        });
    }

    void close() {
        pause.stop();
        reading = Optional.empty();
        reader.shutdown();
    }
}
