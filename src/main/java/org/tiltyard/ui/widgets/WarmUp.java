package org.tiltyard.ui.widgets;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import org.tiltyard.ui.model.WorkPriority;

/**
 * The first control of each kind is many times slower to make and show than the next. So one of each is made in small steps, and is
 * thrown away. Use it on the window's thread.
 */
public final class WarmUp {
    public static final double SIDE = 200;

    private final Deque<Runnable> steps = new ArrayDeque<>();
    private CompletableFuture<Void> inBackground = CompletableFuture.completedFuture(null);

    /** Adds steps that make, style and lay out each of these in turn. */
    public WarmUp showing(List<Supplier<Node>> controls) {
        StackPane root = new StackPane();
        steps.add(() -> new Scene(root));
        for (Supplier<Node> control : controls) {
            steps.add(() -> root.getChildren().setAll(control.get()));
            steps.add(root::applyCss);
            steps.add(() -> {
                root.resize(SIDE, SIDE);
                root.layout();
            });
        }
        return this;
    }

    /** Adds what takes too long for a step. A node that is in no scene may be made on any thread. */
    public WarmUp inBackground(Runnable firstUse) {
        steps.add(() -> inBackground = CompletableFuture.runAsync(
                firstUse,
                work -> WorkPriority.AWAITED.daemon("tiltyard-warm-up", work).start()));
        return this;
    }

    /** Returns whether there was anything left to do. */
    public boolean step() {
        if (!inBackground.isDone()) {
            return true;
        }
        Runnable next = steps.poll();
        if (next != null) {
            next.run();
        }
        return next != null;
    }

    /** Takes the steps that are left one after another, for when a person is waiting. */
    public void finishThen(Runnable deed) {
        SlowWork.inSteps(() -> {
            boolean goesOn = step();
            if (!goesOn) {
                deed.run();
            }
            return goesOn;
        });
    }
}
