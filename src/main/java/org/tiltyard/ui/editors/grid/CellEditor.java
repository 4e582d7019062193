package org.tiltyard.ui.editors.grid;

import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.formula.FormulaField;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.formula.FormulaCheck;
import org.tiltyard.ui.model.formula.WorkedFormula;

/**
 * Edits the cell under the cursor. It lies over the grid and is no part of a cell, which is why a click elsewhere commits
 * it: JavaFX's own cells drop the edit. Refused text stays to be mended, and Escape drops it.
 */
final class CellEditor extends FormulaField {
    private static final double NARROWEST = 90;
    private static final double FORMULA_WIDTH = 320;

    private final GridView grid;
    private final Offer offer;
    private @Nullable ValueCursor editing;
    private String before = "";

    CellEditor(GridView grid, Offer offer, ValueEditor valueEditor) {
        this.grid = grid;
        this.offer = offer;
        setId("cell-editor");
        takeFormulasIn(() -> Optional.ofNullable(editing).flatMap(cursor -> valueEditor.scopeAt(cursor.path())));
        textProperty().addListener((property, was, is) -> widenForAFormula());
        setManaged(false);
        setVisible(false);
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        focusedProperty().addListener((property, was, is) -> {
            if (!is) {
                commit();
            }
        });
        grid.addEventFilter(ScrollEvent.SCROLL, scroll -> commit());
        // A refusal takes a line from the grid, whose rows then shift.
        grid.heightProperty().addListener((property, was, is) -> Platform.runLater(this::followTheCell));
    }

    /** @param typed what to start with, in place of the cell's text */
    void open(ValueCursor cursor, String text, Optional<String> typed) {
        grid.cursorCell().ifPresent(cell -> {
            Bounds bounds = placeOf(cell);
            editing = cursor;
            // The field drops line breaks and tabs, which must not pass for an edit.
            setText(text);
            before = getText();
            setAccessibleText(cursor.path().toString());
            resizeRelocate(
                    bounds.getMinX(), bounds.getMinY(), Math.max(NARROWEST, bounds.getWidth()), bounds.getHeight());
            typed.ifPresent(this::setText);
            widenForAFormula();
            setVisible(true);
            requestFocus();
            selectRange(typed.map(String::length).orElse(0), getLength());
        });
    }

    void drop() {
        editing = null;
        if (isFocused()) {
            grid.requestFocus();
        }
        setVisible(false);
    }

    /** What to say of the formula that is being typed: its mistake, or else its result. */
    Optional<String> verdict() {
        FormulaCheck found = check().get();
        return Optional.ofNullable(editing)
                .filter(cursor -> holdsFormula())
                .map(cursor -> found.worked().isPresent()
                        ? WorkedFormula.inWords(found.worked().getAsDouble(), cursor.shape())
                        : found.mistake());
    }

    private void followTheCell() {
        if (editing != null) {
            grid.cursorCell().ifPresent(cell -> setLayoutY(placeOf(cell).getMinY()));
        }
    }

    private Bounds placeOf(GridCell cell) {
        return getParent().sceneToLocal(cell.localToScene(cell.getLayoutBounds()));
    }

    private void widenForAFormula() {
        if (holdsFormula() && getWidth() < FORMULA_WIDTH) {
            resizeRelocate(
                    Math.max(0, Math.min(getLayoutX(), grid.getWidth() - FORMULA_WIDTH)),
                    getLayoutY(),
                    FORMULA_WIDTH,
                    getHeight());
        }
    }

    private boolean commit() {
        ValueCursor cursor = editing;
        editing = null;
        if (cursor != null
                && !getText().equals(before)
                && !offer.make(() -> grid.cells().read(cursor, getText()).at(cursor.path()))) {
            editing = cursor;
            return false;
        }
        drop();
        return true;
    }

    private void press(KeyEvent key) {
        if (key.isConsumed()) {
            return;
        }
        int onward = key.isShiftDown() ? -1 : 1;
        switch (key.getCode()) {
            case ENTER -> commitAndMove(onward, 0);
            case TAB -> commitAndMove(0, onward);
            case DOWN -> commitAndMove(1, 0);
            case UP -> commitAndMove(-1, 0);
            case ESCAPE -> {
                drop();
                offer.make(() -> Variant.NONE);
            }
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void commitAndMove(int rows, int columns) {
        CellRange at = grid.selection().get();
        if (commit()) {
            grid.select(CellRange.of(at.row() + rows, at.column() + columns));
        }
    }
}
