package org.tiltyard.ui.widgets;

import javafx.geometry.Pos;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Holds a table or a text whose lines are slow to make, and lets them into new room over a few frames. */
public final class Unrolling extends StackPane {
    private static final double PIXELS_A_STEP = 80;

    private final Region lines;
    private final Runnable stepSoon = SlowWork.whenAsked(this::step);

    public Unrolling(Region lines) {
        this.lines = lines;
        lines.setMinHeight(0);
        lines.setMaxHeight(0);
        setAlignment(Pos.TOP_LEFT);
        getChildren().add(lines);
        heightProperty().addListener((property, was, is) -> {
            lines.setMaxHeight(Math.min(lines.getMaxHeight(), getHeight()));
            stepSoon.run();
        });
    }

    /** For when all the lines are about to be made anew. */
    public void startAgain() {
        lines.setMaxHeight(0);
        stepSoon.run();
    }

    /** It asks for the room that the lines will take in the end. */
    @Override
    protected double computePrefHeight(double width) {
        return lines.prefHeight(width);
    }

    private void step() {
        if (lines.getMaxHeight() < getHeight()) {
            lines.setMaxHeight(lines.getMaxHeight() + PIXELS_A_STEP);
            layout();
            stepSoon.run();
        }
    }
}
