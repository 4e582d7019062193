package org.tiltyard.io.sheets.grid;

import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds the one row of a CSV file that stops short of the last column. It may lack a cell in its middle, and then every later
 * value stands in the wrong column. A short row has only dropped the last column where several rows do so, or where it ends in a
 * number and that column holds none, as with notes.
 */
public final class ShortRow {
    private static final int FEWEST_FULL_ROWS = 2;
    private static final Pattern NUMBER = Pattern.compile("[+-]?[.,]?\\d[\\d.,]*");

    private final Grid grid;
    private final int columns;
    private int fullRows;
    private int shortRows;
    private boolean lastColumnHoldsNumbers;

    public ShortRow(Grid grid, Grid.Line header) {
        this.grid = grid;
        columns = header.cells().size();
    }

    /** Is shown every line under the header first. */
    public void learnFrom(Grid.Line line) {
        if (isShort(line)) {
            shortRows++;
        } else if (line.cells().size() >= columns) {
            fullRows++;
            lastColumnHoldsNumbers |= isNumber(line.cell(columns - 1));
        }
    }

    public Optional<String> faultOf(Grid.Line line) {
        boolean standsOut = isShort(line) && shortRows == 1 && fullRows >= FEWEST_FULL_ROWS;
        return standsOut && grid instanceof CsvGrid && couldEndInTheLastColumn(line)
                ? Optional.of(
                        "The row has fewer cells than the others, so its values may stand in the wrong columns. Add a separator for each empty cell.")
                : Optional.empty();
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
