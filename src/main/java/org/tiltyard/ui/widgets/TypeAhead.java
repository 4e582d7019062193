package org.tiltyard.ui.widgets;

import java.util.ArrayList;
import java.util.List;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.event.EventTarget;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Keeps the keys that are typed before their field is there. A number that lost its first digits would be another number. */
public final class TypeAhead {
    private final List<KeyEvent> held = new ArrayList<>();
    private final EventHandler<KeyEvent> onKey = this::keep;
    private final EventHandler<MouseEvent> onClick = mouse -> drop();
    private @Nullable Scene scene;

    /** Until it is released, or a click shows that the user has turned to something else. */
    public void hold(@Nullable Scene in) {
        if (scene == null && in != null) {
            scene = in;
            in.addEventFilter(KeyEvent.ANY, onKey);
            in.addEventFilter(MouseEvent.MOUSE_PRESSED, onClick);
        }
    }

    /** Gives the keys, in their order, to whatever has the focus by then. */
    public void release() {
        releaseInto(scene);
    }

    /** The same in another scene, for keys that were typed at a form which has since closed. */
    public void releaseInto(@Nullable Scene in) {
        List<KeyEvent> keys = List.copyOf(held);
        drop();
        if (in != null) {
            keys.forEach(key -> Event.fireEvent(targetIn(in), key));
        }
    }

    public void drop() {
        if (scene != null) {
            scene.removeEventFilter(KeyEvent.ANY, onKey);
            scene.removeEventFilter(MouseEvent.MOUSE_PRESSED, onClick);
        }
        scene = null;
        held.clear();
    }

    private void keep(KeyEvent key) {
        held.add(key.copyFor(key.getSource(), key.getTarget()));
        key.consume();
    }

    /** A field that has just left the window still counts as the focus owner, until the next frame. */
    private static EventTarget targetIn(Scene scene) {
        Node owner = scene.getFocusOwner();
        return owner != null && scene.equals(owner.getScene()) ? owner : scene;
    }
}
