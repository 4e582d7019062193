package org.tiltyard.ui.widgets;

import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;

/** A canvas that fills whatever room it is given. */
public class Drawing extends Region {
    private final Canvas canvas = new Canvas();

    public Drawing() {
        canvas.setManaged(false);
        canvas.widthProperty().bind(widthProperty());
        canvas.heightProperty().bind(heightProperty());
        getChildren().add(canvas);
    }

    /** Wipes the canvas. A clear of all of it also lets JavaFX drop the commands that are still queued. */
    public final GraphicsContext cleared() {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, getWidth(), getHeight());
        return graphics;
    }

    @Override
    public final ObservableList<Node> getChildren() {
        return super.getChildren();
    }
}
