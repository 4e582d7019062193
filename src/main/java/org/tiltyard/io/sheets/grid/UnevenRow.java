package org.tiltyard.io.sheets.grid;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the one row of a CSV file that is shorter or longer than the others, whose values may stand in the wrong columns.
 *
 * <p>A short row may lack a cell in its middle. It has only dropped the last column where several rows do so, or where it ends in
 * a number and that column holds none. A long row may hold a number with a bare comma, which pushes its last value into a column
 * of notes.
 */
public final class UnevenRow {
    private static final int FEWEST_FULL_ROWS = 2;
    private static final Pattern NUMBER = Pattern.compile("[+-]?[.,]?\\d[\\d.,]*");

    private final Grid grid;
    private final int columns;
    private final boolean lastColumnIsUnread;
    private int fullRows;
    private int shortRows;
    private boolean lastColumnHoldsNumbers;

    public UnevenRow(Grid grid, Grid.Line header, boolean lastColumnIsUnread) {
        this.lastColumnIsUnread = lastColumnIsUnread;
        this.grid = grid;
        columns = header.cells().size();
    }

    /** Is shown every line under the header first. */
    public void learnFrom(Grid.Line line) {
        if (isExempt(line)) {
            return;
        }
        if (isShort(line)) {
            shortRows++;
        } else if (line.cells().size() >= columns) {
            fullRows++;
            lastColumnHoldsNumbers |= isNumber(line.cell(columns - 1));
        }
    }

    public Optional<String> faultOf(Grid.Line line) {
        if (isExempt(line)) {
            return Optional.empty();
        }
        if (isShort(line) && shortRows == 1 && fullRows >= FEWEST_FULL_ROWS && couldEndInTheLastColumn(line)) {
            return Optional.of(
                    "The row has fewer cells than the others, so its values may stand in the wrong columns. Add a separator for each empty cell.");
        }
        if (line.cells().size() == columns && fullRows == 1 && shortRows > 0 && mayHaveSpilled(line)) {
            return Optional.of(
                    "The row has more cells than the others, so its values may stand in the wrong columns. Put quotes round a number with a comma, or add a separator for each empty cell of the others.");
        }
        return Optional.empty();
    }

    private boolean isExempt(Grid.Line line) {
        return !(grid instanceof CsvGrid) || line.isSummary();
    }

    private boolean mayHaveSpilled(Grid.Line line) {
        return lastColumnIsUnread && grid.isCommaSeparated() && isNumber(line.cell(columns - 1));
    }

    private boolean isShort(Grid.Line line) {
        return line.cells().size() > 1 && line.cells().size() < columns;
    }

    private boolean couldEndInTheLastColumn(Grid.Line line) {
        return lastColumnHoldsNumbers || !isNumber(line.cell(line.cells().size() - 1));
    }

    private static boolean isNumber(Cell cell) {
        return NUMBER.matcher(cell.text()).matches();
    }
}
