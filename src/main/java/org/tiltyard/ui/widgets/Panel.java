package org.tiltyard.ui.widgets;

import javafx.scene.Node;

/** A tab under the arena. */
public interface Panel {
    String title();

    Node node();

    /** Called about ten times a second, while the panel is on show. */
    default void refresh() {}

    /** Whether it needs more than a strip under the arena. */
    default boolean isTall() {
        return false;
    }

    /** The panel comes to the front each time that this becomes true. */
    default boolean isCalledFor() {
        return false;
    }

    /** Stops its background work. */
    default void close() {}
}
