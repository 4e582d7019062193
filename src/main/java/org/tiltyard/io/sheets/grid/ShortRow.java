package org.tiltyard.io.sheets.grid;

import java.util.Optional;

/**
 * Finds the one row of a CSV file that stops short of a column which all the others fill. It may lack a cell in its middle, and
 * then every later value stands in the wrong column. Where several rows leave the last column empty, that column is optional,
 * and a short row has only dropped it.
 */
public final class ShortRow {
    private static final int FEWEST_FULL_ROWS = 2;

    private final Grid grid;
    private final int columns;
    private int full;
    private int lacking;

    public ShortRow(Grid grid, Grid.Line header) {
        this.grid = grid;
        columns = header.cells().size();
    }

    /** Is shown every line under the header first. */
    public void learnFrom(Grid.Line line) {
        if (!line.cell(columns - 1).isEmpty()) {
            full++;
        } else if (line.cells().size() > 1) {
            lacking++;
        }
    }

    public Optional<String> faultOf(Grid.Line line) {
        boolean isShort = line.cells().size() > 1 && line.cells().size() < columns;
        return isShort && lacking == 1 && full >= FEWEST_FULL_ROWS && grid instanceof CsvGrid
                ? Optional.of(
                        "The row has fewer cells than the others, so its values may stand in the wrong columns. Add a separator for each empty cell.")
                : Optional.empty();
    }
}
