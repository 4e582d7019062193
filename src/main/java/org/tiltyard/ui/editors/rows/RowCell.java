package org.tiltyard.ui.editors.rows;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Tooltip;
import javafx.scene.control.TreeCell;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.SheetLayout;

/** A table, a row or a value that was found, in the tree. A unit can be dragged from here into the arena. */
final class RowCell extends TreeCell<ValuePath> {
    private final Draft draft;
    private Optional<ValuePath> dragged = Optional.empty();

    RowCell(Draft draft, Consumer<ValuePath> valueClicked) {
        this.draft = draft;
        setOnDragDetected(mouse -> {
            dragged = Optional.ofNullable(getItem())
                    .filter(path -> path.isRow() && Tables.OF_UNITS.contains(Tables.named(path.table())));
            dragged.ifPresent(unit -> startFullDrag());
        });
        setOnMouseClicked(mouse -> {
            if (!isEmpty() && !getItem().isTable() && !getItem().isRow() && mouse.getButton() == MouseButton.PRIMARY) {
                valueClicked.accept(getItem());
            }
        });
    }

    Optional<ValuePath> dragged() {
        return dragged;
    }

    @Override
    protected void updateItem(@Nullable ValuePath path, boolean empty) {
        super.updateItem(path, empty);
        repaint();
    }

    void repaint() {
        Pack pack = draft.edited();
        ValuePath path = getItem();
        if (path == null
                || isEmpty()
                || (!path.isTable() && pack.cursorIfAny(path).isEmpty())) {
            setText(null);
            setTooltip(null);
            return;
        }
        boolean changed = draft.hasChangesIn(path);
        Optional<String> reason = path.isRow() ? pack.whyUnusable(path) : Optional.empty();
        setTooltip(reason.map(Tooltip::new).orElse(null));
        setText((reason.isPresent() ? "⚠ " : "") + nameOf(pack, path) + (changed ? " ●" : ""));
    }

    private static String nameOf(Pack pack, ValuePath path) {
        if (path.isTable()) {
            return Tables.named(path.table()).title();
        }
        if (path.isRow()) {
            return pack.titleOf(path);
        }
        ValueCursor cursor = pack.cursor(path);
        return String.join(".", path.fields())
                + (SheetLayout.isFolded(cursor)
                                || cursor.shape().is(Shape.Changes.class)
                                || cursor.get().isNothing()
                        ? ""
                        : ": " + cursor.get().text());
    }
}
