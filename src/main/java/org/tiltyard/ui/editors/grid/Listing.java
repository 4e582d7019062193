package org.tiltyard.ui.editors.grid;

import java.util.List;
import org.tiltyard.schema.problem.BadInput;

/**
 * All that decides which rows a grid shows, and in what order. It may be worked out on any thread.
 *
 * @param keys the columns to sort by, the first of which counts most
 * @param before the rows on show. They keep their places through an edit, as in a spreadsheet, until they are sorted again
 */
record Listing(Cells cells, String filter, List<SortKey> keys, Rows before, boolean sortsAgain) {
    record SortKey(String column, boolean ascending) {}

    /** The ids that pass the filter: in the pack's order, and as they are shown. */
    record Rows(List<String> passing, List<String> sorted) {
        static final Rows NONE = new Rows(List.of(), List.of());
    }

    long cellsToRead() {
        int each = (filter.isBlank() ? 0 : 1) + keys.size();
        return (long) each * cells.edited().rowsOf(cells.table().name()).size();
    }

    /** @throws BadInput when the filter cannot be read */
    Rows rows() {
        List<String> passing = cells.filtered(filter);
        if (!sortsAgain && passing.equals(before.passing())) {
            return before;
        }
        List<String> sorted = passing;
        for (int rank = keys.size() - 1; rank >= 0; rank--) {
            sorted =
                    cells.sorted(sorted, keys.get(rank).column(), keys.get(rank).ascending());
        }
        return new Rows(passing, sorted);
    }
}
