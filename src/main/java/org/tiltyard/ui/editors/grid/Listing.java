package org.tiltyard.ui.editors.grid;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tiltyard.schema.problem.BadInput;

/**
 * All that decides which rows a grid shows, and in what order. It may be worked out on any thread.
 *
 * @param keys the columns to sort by, the first of which counts most
 * @param before the rows on show. They keep their places through an edit, as in a spreadsheet, until they are sorted or filtered again
 */
record Listing(Cells cells, String filter, List<SortKey> keys, Rows before, boolean sortsAgain) {
    record SortKey(String column, boolean ascending) {}

    /** The ids that have passed a filter: in the pack's order, and as they are shown. */
    record Rows(String filter, List<String> passing, List<String> sorted) {
        static final Rows NONE = new Rows("", List.of(), List.of());
    }

    long cellsToRead() {
        int each = (filter.isBlank() ? 0 : 1) + keys.size();
        return (long) each * cells.edited().rowsOf(cells.table().name()).size();
    }

    /** @throws BadInput when the filter cannot be read */
    Rows rows() {
        List<String> passing = passing();
        if (!sortsAgain && passing.equals(before.passing())) {
            return new Rows(filter, passing, before.sorted());
        }
        List<String> sorted = passing;
        for (int rank = keys.size() - 1; rank >= 0; rank--) {
            sorted =
                    cells.sorted(sorted, keys.get(rank).column(), keys.get(rank).ascending());
        }
        return new Rows(filter, passing, sorted);
    }

    /** A row that left under the cursor would hand the next number that is typed to another row. */
    private List<String> passing() {
        List<String> fresh = cells.filtered(filter);
        if (filter.isBlank() || !filter.equals(before.filter())) {
            return fresh;
        }
        Set<String> kept = new HashSet<>(before.passing());
        kept.addAll(fresh);
        return cells.edited().ids(cells.table()).stream().filter(kept::contains).toList();
    }
}
