package org.tiltyard.ui.editors.sheet.parts;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import org.tiltyard.sim.space.Geometry;

/** Brings a part of the sheet into view. */
public final class Scrolling {
    private static final double MARGIN = 8;

    private Scrolling() {}

    /** Scrolls no further than it must. Where the node is too tall, its top is shown. */
    public static void showWhole(Node node) {
        Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .findFirst()
                .ifPresent(scroll -> showWhole(node, (ScrollPane) scroll));
    }

    private static void showWhole(Node node, ScrollPane scroll) {

        node.applyCss();
        Optional.ofNullable(scroll.getScene())
                .ifPresent(scene -> scene.getRoot().layout());
        Node content = scroll.getContent();
        Bounds bounds = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double view = scroll.getViewportBounds().getHeight();
        double hidden = content.getLayoutBounds().getHeight() - view;
        if (hidden > 0) {
            double top = Math.max(scroll.getVvalue() * hidden, bounds.getMaxY() + MARGIN - view);
            scroll.setVvalue(Geometry.clamp(Math.min(top, bounds.getMinY() - MARGIN) / hidden, 0, 1));
        }
    }
}
