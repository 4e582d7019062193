package org.tiltyard.ui.shell;

import java.util.Set;
import javafx.event.EventType;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a double click for the field that its first click hit. That click may open or close a response curve, which moves the
 * field, and the second would then set a value on the curve or go to another field.
 */
final class DoubleClicks {
    private static final Set<EventType<MouseEvent>> OF_A_CLICK = Set.of(
            MouseEvent.MOUSE_PRESSED, MouseEvent.MOUSE_DRAGGED, MouseEvent.MOUSE_RELEASED, MouseEvent.MOUSE_CLICKED);

    private @Nullable TextField first;
    private boolean hasMissed;

    private DoubleClicks() {}

    static void listen(Scene scene) {
        scene.addEventFilter(MouseEvent.ANY, new DoubleClicks()::filter);
    }

    private void filter(MouseEvent mouse) {
        if (mouse.getEventType() == MouseEvent.MOUSE_PRESSED) {
            press(mouse);
        }
        if (hasMissed && OF_A_CLICK.contains(mouse.getEventType())) {
            mouse.consume();
        }
    }

    private void press(MouseEvent mouse) {
        TextField under = FieldLeaving.fieldUnder(mouse).orElse(null);
        hasMissed = false;
        if (mouse.getClickCount() == 1) {
            first = under;
        } else if (first != null && first.isFocused() && !first.equals(under)) {
            hasMissed = true;
            first.selectAll();
        }
    }
}
