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
        paneAround(node).ifPresent(scroll -> showWhole(node, scroll));
    }

    /** Call it before a part moves from above a node to below it. The node then stays where it is, as far as there is room to scroll back. */
    static void makeUpFor(Node part, double height, Node node) {
        paneAround(node)
                .filter(scroll -> paneAround(part).equals(Optional.of(scroll)))
                .filter(scroll ->
                        part.localToScene(0, 0).getY() < node.localToScene(0, 0).getY() && hiddenIn(scroll) > 0)
                .ifPresent(scroll -> scroll.setVvalue(Math.max(0, scroll.getVvalue() - height / hiddenIn(scroll))));
    }

    private static Optional<ScrollPane> paneAround(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent)
                .filter(ScrollPane.class::isInstance)
                .map(ScrollPane.class::cast)
                .findFirst();
    }

    private static double hiddenIn(ScrollPane scroll) {
        return scroll.getContent().getLayoutBounds().getHeight()
                - scroll.getViewportBounds().getHeight();
    }

    private static void showWhole(Node node, ScrollPane scroll) {

        node.applyCss();
        Optional.ofNullable(scroll.getScene())
                .ifPresent(scene -> scene.getRoot().layout());
        Node content = scroll.getContent();
        Bounds bounds = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double view = scroll.getViewportBounds().getHeight();
        double hidden = hiddenIn(scroll);
        if (hidden > 0) {
            double top = Math.max(scroll.getVvalue() * hidden, bounds.getMaxY() + MARGIN - view);
            scroll.setVvalue(Geometry.clamp(Math.min(top, bounds.getMinY() - MARGIN) / hidden, 0, 1));
        }
    }
}
