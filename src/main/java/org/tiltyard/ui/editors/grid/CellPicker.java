package org.tiltyard.ui.editors.grid;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.widgets.DropDown;

/** Picks a choice or a reference for the cell under the cursor, from a list that drops from it. */
final class CellPicker extends DropDown<String> {
    private static final String NONE = "(none)";

    private final GridView grid;
    private final Offer offer;

    CellPicker(GridView grid, Offer offer) {
        this.grid = grid;
        this.offer = offer;
        setId("cell-picker");
        setManaged(false);
        setVisible(false);
        // The arrow keys change the value as they go, and Escape only hides the list.
        ComboBoxListViewSkin<String> skin = new ComboBoxListViewSkin<>(this);
        setSkin(skin);
        skin.getPopupContent().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                setValue(null);
            }
        });
    }

    void open(ValueCursor cursor, String text, List<String> options) {
        String before = text.isEmpty() ? NONE : text;
        grid.cursorCell().ifPresent(cell -> {
            Bounds bounds = getParent().sceneToLocal(cell.localToScene(cell.getLayoutBounds()));
            resizeRelocate(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
            setAccessibleText(cursor.path().toString());
            getItems()
                    .setAll(Stream.concat(cursor.slot().optional() ? Stream.of(NONE) : Stream.empty(), options.stream())
                            .toList());
            setValue(before);
            setOnHidden(event -> close(cursor, before));
            setVisible(true);
            requestFocus();
            show();
        });
    }

    private void close(ValueCursor cursor, String before) {
        String picked = getValue();
        grid.requestFocus();
        setVisible(false);
        if (picked != null && !picked.equals(before)) {
            offer.make(() -> (picked.equals(NONE) ? Value.NOTHING : Value.of(picked)).at(cursor.path()));
        }
    }
}
