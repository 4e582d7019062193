package org.tiltyard.ui.editors.grid;

import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.ui.model.formula.WorkedFormula;

/** Draws one cell, marked when it has changed or is selected. */
final class GridCell extends Label {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final PseudoClass NUMBER = PseudoClass.getPseudoClass("number");

    private static final PseudoClass INHERITED = PseudoClass.getPseudoClass("inherited");

    private final GridView grid;
    private int row;
    private int place;
    private String id = "";
    private String column = "";
    private @Nullable Cells paintedFrom;

    GridCell(GridView grid) {
        this.grid = grid;
        setManaged(false);
        getStyleClass().setAll("grid-cell");
    }

    int row() {
        return row;
    }

    int place() {
        return place;
    }

    /** Makes it the cell of a row and a column, each given by its place and its name. */
    @SuppressWarnings("ReferenceEquality") // Every edit makes new cells, and comparing their packs would be slow.
    void show(int newRow, String newId, int newPlace, String newColumn) {
        boolean same = paintedFrom == grid.cells() && id.equals(newId) && column.equals(newColumn);
        row = newRow;
        id = newId;
        place = newPlace;
        column = newColumn;
        paintedFrom = grid.cells();
        markSelection();
        if (!same) {
            repaint();
            // A row shows its cells while it is laid out, which is after JavaFX has styled this frame.
            applyCss();
        }
        setVisible(true);
    }

    void hide() {
        paintedFrom = null;
        setAccessibleHelp(null);
        setVisible(false);
    }

    private void repaint() {
        Value value = grid.cells().worked(id, column);
        // Not an id, since JavaFX matches every rule of the theme afresh against each id that it has not met.
        setAccessibleHelp(id + " " + column);
        setText(textOf(value));
        pseudoClassStateChanged(NUMBER, value.number().isPresent());
        pseudoClassStateChanged(INHERITED, grid.cells().isInherited(id, column));
        pseudoClassStateChanged(CHANGED, grid.cells().changedFrom(id, column).isPresent());
        pseudoClassStateChanged(
                OVERRIDDEN, grid.cells().overrideNote(id, column).isPresent());
    }

    void markSelection() {
        CellRange selection = grid.selection().get();
        pseudoClassStateChanged(CHOSEN, selection.contains(row, place));
        pseudoClassStateChanged(CURSOR, selection.row() == row && selection.column() == place);
    }

    private String textOf(Value value) {
        if (value.number().isPresent() && grid.cells().isFormula(id, column)) {
            return "ƒ "
                    + grid.cells()
                            .textOf(
                                    Value.of(Numbers.significant(value.number().getAsDouble(), WorkedFormula.DIGITS)),
                                    id,
                                    column);
        }
        return grid.cells().shownText(value, id, column);
    }
}
