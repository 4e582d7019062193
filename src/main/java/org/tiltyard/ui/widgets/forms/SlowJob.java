package org.tiltyard.ui.widgets.forms;

import java.util.function.Consumer;
import javafx.application.Platform;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.WorkPriority;

/** Work that would hold the window's thread, such as reading or writing a pack. Once begun, it is never cancelled. */
public interface SlowJob {
    String THREAD_NAME = "tiltyard-job";

    /** Does the work, on any thread, and returns what is then to be done on the window's. */
    Runnable work();

    /** The same work, whose part for the window's thread is handed to something that does it. */
    default SlowJob finishedBy(Consumer<Runnable> finisher) {
        return () -> {
            Runnable rest = work();
            return () -> finisher.accept(rest);
        };
    }

    /** @param ended runs however it ends, before what follows the work or its refusal */
    default void start(Runnable ended, Consumer<BadInput> refused) {
        Runnable inTheBackground = () -> {
            Runnable next = outcome(refused);
            Platform.runLater(() -> {
                ended.run();
                next.run();
            });
        };
        WorkPriority.AWAITED.thread(THREAD_NAME, inTheBackground).start();
    }

    /** Does the work on this thread, and returns what follows it or its refusal. */
    default Runnable outcome(Consumer<BadInput> refused) {
        try {
            return work();
        } catch (BadInput refusal) {
            return () -> refused.accept(refusal);
        } catch (RuntimeException | Error fault) {
            return () -> {
                throw fault;
            };
        }
    }
}
