package org.tiltyard.ui.widgets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.layout.Pane;

/** Puts a form's parts into the window in short steps, so that a frame can be drawn between them. Styling them is slow. */
public final class GradualFill {
    /** A step takes no further part once it has lasted this long. */
    private static final long NANOS_A_STEP = 12_000_000;

    /** Long enough for the frame that lays a step's parts out. */
    private static final long NANOS_BUSY_AFTER_A_STEP = 40_000_000;

    private static long lastStepAt = System.nanoTime() - NANOS_BUSY_AFTER_A_STEP;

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
        Platform.runLater(this::step);
    }

    /** Whether any form is being filled, so that other slow work should wait. */
    public static boolean isBusy() {
        return System.nanoTime() - lastStepAt < NANOS_BUSY_AFTER_A_STEP;
    }

    private static void noteStep() {
        lastStepAt = System.nanoTime();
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

    private void step() {
        if (isDone()) {
            return;
        }
        long start = System.nanoTime();
        do {
            Node part = waiting.remove();
            form.getChildren().add(part);
            part.applyCss();
        } while (!isDone() && System.nanoTime() - start < NANOS_A_STEP);
        noteStep();
        if (!isDone()) {
            Platform.runLater(this::step);
        } else if (form.getScene() != null) {
            afterwards.forEach(Runnable::run);
        }
    }
}
