package org.tiltyard.ui.widgets;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The switches of the View menu. None of them changes a match. */
public record ViewOptions(
        BooleanProperty dark,
        BooleanProperty reach,
        BooleanProperty arcs,
        BooleanProperty sight,
        BooleanProperty thoughts,
        BooleanProperty shake,
        BooleanProperty tints,
        BooleanProperty turnsToLock,
        BooleanProperty largeTabs,
        BooleanProperty ghost,
        BooleanProperty legend) {

    public static ViewOptions usual() {
        return new ViewOptions(on(), off(), off(), off(), off(), on(), on(), off(), off(), off(), on());
    }

    public Palette palette() {
        return dark.get() ? Palette.DARK : Palette.LIGHT;
    }

    private static BooleanProperty on() {
        return new SimpleBooleanProperty(true);
    }

    private static BooleanProperty off() {
        return new SimpleBooleanProperty(false);
    }

    /** Gives the arena back its room, if the tabs have taken it. */
    public void showTheArena() {
        largeTabs.set(false);
    }
}
