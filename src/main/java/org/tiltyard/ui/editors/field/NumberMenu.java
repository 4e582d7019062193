package org.tiltyard.ui.editors.field;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.DataFormat;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.editing.Pins;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.response.NumberFocus;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** What a right click on a number offers, in a sheet and in a grid alike. */
public final class NumberMenu {
    private final ValueEditor valueEditor;
    private final Pins pins;
    private final NumberFocus focus;
    private ContextMenu menu = new ContextMenu();

    public NumberMenu(ValueEditor valueEditor, Pins pins, NumberFocus focus) {
        this.valueEditor = valueEditor;
        this.pins = pins;
        this.focus = focus;
    }

    /** There are none for a value that is no number. */
    public List<MenuItem> itemsFor(ValueCursor cursor, Node owner) {
        if (!cursor.shape().is(Shape.Numeric.class)) {
            return List.of();
        }
        ValuePath path = cursor.path();
        return Stream.of(
                        new MenuAction("Sweep this number…", () -> focus.sweep(path)),
                        new MenuAction("Tune this number…", () -> focus.tune(path)),
                        new MenuAction(pins.has(path) ? "Unpin" : "Pin", () -> pins.toggle(path)),
                        new MenuAction(
                                        "Reset to the saved value",
                                        () -> Dialogs.attempt(
                                                owner, "The saved value no longer fits", () -> valueEditor.reset(path)))
                                .enabledWhen(() -> valueEditor.changedFrom(path).isPresent()),
                        new MenuAction(
                                "Copy its path",
                                () -> Clipboard.getSystemClipboard()
                                        .setContent(Map.of(DataFormat.PLAIN_TEXT, path.toString()))))
                .map(MenuAction::menuItem)
                .toList();
    }

    /** Opens the menu for a right click, or the menu key, anywhere in a node. */
    void installOn(Node node, ValueCursor cursor) {
        if (cursor.shape().is(Shape.Numeric.class)) {
            node.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, request -> {
                request.consume();
                menu.hide();
                // A menu that is used again keeps the keyboard's place among its old items.
                menu = new ContextMenu(itemsFor(cursor, node).toArray(MenuItem[]::new));
                menu.show(node.getScene().getWindow(), request.getScreenX(), request.getScreenY());
            });
        }
    }
}
