package org.tiltyard.io.sheets.grid;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** One sheet of cells. Its lines are read afresh on each pass and never kept, so a large file takes little memory. */
public interface Grid {
    /** As many as a spreadsheet has. */
    int MOST_COLUMNS = 16_384;

    /** @param number the row, counted from 1 */
    record Line(int number, List<Cell> cells) {
        private static final Pattern SUMMARY =
                Pattern.compile("(?iu)(grand )?(totals?|sum|summe|gesamt|average|avg|mean|median|итого|合計|合计):?");

        public Cell cell(int column) {
            return column < cells.size() ? cells.get(column) : Cell.EMPTY;
        }

        public boolean isEmpty() {
            return cells.stream().allMatch(Cell::isEmpty);
        }

        /** Whether it is headed like a sum or an average of other lines. */
        public boolean isSummary() {
            return cells.stream()
                    .filter(cell -> !cell.isEmpty())
                    .limit(1)
                    .anyMatch(cell -> SUMMARY.matcher(cell.text()).matches());
        }
    }

    /** The file, and the sheet if it has several, for a message. */
    String place();

    /** Where commas part the cells, a point is the decimal mark unless the file shows otherwise. */
    boolean isCommaSeparated();

    /** @throws BadInput when the file is damaged */
    void forEachLine(Consumer<Line> reader);

    default String place(int row) {
        return place() + ", row " + row;
    }

    default String place(int row, int column) {
        return place(row) + ", column " + Columns.nameOf(column);
    }
}
