package org.tiltyard.ui.widgets;

import java.util.function.Supplier;
import javafx.scene.Node;

/** A part of a form, which a {@link PartColumn} keeps up to date. */
public interface Part {
    /** @param key equal for as long as a part that was made from the plan will do */
    record Plan(Object key, Supplier<Part> making) {}

    Node node();

    /** Shows the values as they are now. It is first called just after the part is made. */
    default void refresh() {}

    /** Is called once, when it has come into the form and has been styled. */
    default void onShow() {}

    /** Is called when it has left the form for good. */
    default void dispose() {}
}
