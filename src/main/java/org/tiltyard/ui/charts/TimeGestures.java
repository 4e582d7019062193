package org.tiltyard.ui.charts;

import java.util.function.DoubleToLongFunction;
import javafx.scene.Node;
import org.tiltyard.ui.model.charts.TimeCursor;

/** What the mouse does on anything with a time axis: it points, a press or a drag seeks, and the wheel zooms. */
public final class TimeGestures {
    /** A sideways scroll of this many pixels moves the stretch by its own length. */
    private static final double PIXELS_A_STRETCH = 400;

    private TimeGestures() {}

    /** @param timeAt gives the match time at a pixel across the node */
    public static void follow(Node node, TimeCursor cursor, DoubleToLongFunction timeAt) {
        node.setOnMouseMoved(mouse -> cursor.pointAt(timeAt.applyAsLong(mouse.getX())));
        node.setOnMouseExited(mouse -> cursor.leave());
        node.setOnMousePressed(mouse -> cursor.beginScrub(timeAt.applyAsLong(mouse.getX())));
        node.setOnMouseDragged(mouse -> cursor.scrubTo(timeAt.applyAsLong(mouse.getX())));
        node.setOnMouseReleased(mouse -> {
            cursor.scrubTo(timeAt.applyAsLong(mouse.getX()));
            cursor.endScrub();
            if (!node.contains(mouse.getX(), mouse.getY())) {
                cursor.leave();
            }
        });
        node.setOnScroll(wheel -> {
            if (Math.abs(wheel.getDeltaX()) > Math.abs(wheel.getDeltaY())) {
                cursor.pan(-wheel.getDeltaX() / PIXELS_A_STRETCH);
            } else {
                cursor.zoom(timeAt.applyAsLong(wheel.getX()), wheel.getDeltaY());
            }
            // A touchpad goes on scrolling after the pointer has left, and no later exit would clear the cursor.
            if (node.isHover()) {
                cursor.pointAt(timeAt.applyAsLong(wheel.getX()));
            }
            wheel.consume();
        });
    }
}
