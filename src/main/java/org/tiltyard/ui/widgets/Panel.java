package org.tiltyard.ui.widgets;

import java.util.List;
import javafx.scene.Node;

/** A tab under the arena. */
public interface Panel {
    String title();

    Node node();

    /** Called about ten times a second, while the panel is on show. */
    default void refresh() {}

    /** Called when its node has come into the window. */
    default void onShow() {}

    /** Called when another tab takes its place. */
    default void onHide() {}

    /** Whether the open pack has any use for it. At other times its tab and its commands are hidden. */
    default boolean isUsed() {
        return true;
    }

    /** The menu that holds its {@link #actions()}. */
    default String menu() {
        return "Edit/" + title();
    }

    /** How many things wait in it, to show beside its title. */
    default int count() {
        return 0;
    }

    /** What the menus offer of it. It is brought to the front and refreshed before one is done. */
    default List<MenuAction> actions() {
        return List.of();
    }

    /** The panel comes to the front each time that this becomes true. */
    default boolean isCalledFor() {
        return false;
    }

    /** Stops its background work. */
    default void close() {}
}
