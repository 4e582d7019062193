package org.tiltyard.ui.widgets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Puts a form's parts into the window in short steps, so that a frame can be drawn between them. Styling them is slow. */
public final class GradualFill {
    /** A step takes no further part once it has lasted this long. */
    private static final long NANOS_A_STEP = 12_000_000;

    private final Pane form;
    private final Deque<Node> waiting = new ArrayDeque<>();
    private final List<Runnable> afterwards = new ArrayList<>();

    /** @param atOnce how many of its first parts stay in it */
    public GradualFill(Pane form, int atOnce) {
        this.form = form;
        List<Node> parts = form.getChildren();
        List<Node> later = parts.subList(Math.min(atOnce, parts.size()), parts.size());
        waiting.addAll(later);
        later.clear();
        if (!isDone()) {
            SlowWork.inSteps(this::step);
        }
    }

    public boolean isDone() {
        return waiting.isEmpty();
    }

    /** Runs it at once if the form is whole. It is never run for a form that has left the window by then. */
    public void whenDone(Runnable deed) {
        if (isDone()) {
            form.applyCss();
            deed.run();
        } else {
            afterwards.add(deed);
        }
    }

    private boolean step() {
        long start = System.nanoTime();
        do {
            Node part = waiting.remove();
            form.getChildren().add(part);
            part.applyCss();
        } while (!isDone() && System.nanoTime() - start < NANOS_A_STEP);
        if (isDone() && form.getScene() != null) {
            afterwards.forEach(Runnable::run);
        }
        return !isDone();
    }
}
