package org.tiltyard.ui.editors.grid;

import javafx.css.PseudoClass;
import javafx.scene.control.TableCell;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.shape.Value;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.formula.WorkedFormula;

/** Draws one cell, marked when it has changed or is selected. */
final class GridCell extends TableCell<String, String> {
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass CURSOR = PseudoClass.getPseudoClass("cursor");
    private static final PseudoClass NUMBER = PseudoClass.getPseudoClass("number");

    private static final PseudoClass INHERITED = PseudoClass.getPseudoClass("inherited");

    private final GridView grid;
    private final int place;
    private final String column;

    GridCell(GridView grid, int place, String column) {
        this.grid = grid;
        this.place = place;
        this.column = column;
    }

    int place() {
        return place;
    }

    @Override
    protected void updateItem(@Nullable String id, boolean empty) {
        super.updateItem(id, empty);
        repaint();
    }

    void repaint() {
        String id = isEmpty() ? null : getItem();
        Value value = id == null ? Value.NOTHING : grid.cells().worked(id, column);
        // Not an id, since JavaFX matches every rule of the theme afresh against each id that it has not met.
        setAccessibleHelp(id == null ? null : id + " " + column);
        setText(id == null ? "" : textOf(value, id));
        pseudoClassStateChanged(NUMBER, value.number().isPresent());
        pseudoClassStateChanged(INHERITED, id != null && grid.cells().isInherited(id, column));
        pseudoClassStateChanged(
                CHANGED, id != null && grid.cells().changedFrom(id, column).isPresent());
        pseudoClassStateChanged(
                OVERRIDDEN, id != null && grid.cells().overrideNote(id, column).isPresent());
        markSelection();
    }

    void markSelection() {
        CellRange selection = grid.selection().get();
        pseudoClassStateChanged(CHOSEN, !isEmpty() && selection.contains(getIndex(), place));
        pseudoClassStateChanged(CURSOR, !isEmpty() && selection.row() == getIndex() && selection.column() == place);
    }

    private String textOf(Value value, String id) {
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
