package org.tiltyard.io.sources.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.io.sheets.grid.CsvGrid;
import org.tiltyard.io.sheets.grid.Grid;
import org.tiltyard.io.sheets.grid.Totals;
import org.tiltyard.io.sheets.grid.UnevenRow;
import org.tiltyard.io.sources.data.DataRow;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.sources.data.Literal;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/** The rows under a sheet's header. */
final class SheetRows {
    /** Changes one cell of the sheet. */
    interface CellWriter {
        void write(int row, int column, Cell old, Literal value);
    }

    private final Grid grid;
    private final CellWriter writer;
    private final Grid.Line header;
    private final Map<String, List<Integer>> columns = new HashMap<>();

    /** How many cells a line of text may have. Every line may end in a separator that the header lacks. */
    private final int width;

    private final Totals totals = new Totals();
    private final UnevenRow unevenRow;

    private SheetRows(Grid grid, CellWriter writer, Grid.Line header, List<Grid.Line> lines, RowQuery query) {
        this.grid = grid;
        this.writer = writer;
        this.header = header;
        int usual = lines.stream()
                .collect(Collectors.groupingBy(line -> line.cells().size(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse(0);
        width = Math.max(header.cells().size(), usual);
        boolean lastIsUnread = !query.values().isEmpty()
                && query.values().stream()
                        .noneMatch(value -> HeaderSearch.columnsOf(header, value)
                                .contains(header.cells().size() - 1));
        unevenRow = new UnevenRow(grid, header, lastIsUnread);
        lines.forEach(unevenRow::learnFrom);
        lines.forEach(totals::learnFrom);
    }

    /** Nothing when the sheet has no header with the query's keys. */
    static Optional<List<DataRow>> of(Grid grid, RowQuery query, CellWriter writer) {
        List<Grid.Line> lines = linesOf(grid);
        return HeaderSearch.among(lines, query).map(header -> {
            List<Grid.Line> below = lines.stream()
                    .filter(line ->
                            line.number() > header.number() && !line.cells().equals(header.cells()))
                    .toList();
            SheetRows sheet = new SheetRows(grid, writer, header, below, query);
            return below.stream().<DataRow>map(line -> sheet.new Row(line)).toList();
        });
    }

    static BadInput noHeader(String place, RowQuery query) {
        return BadInput.of(
                        query.keys().isEmpty()
                                ? "There is no header: no row is made of headings."
                                : "There is no header: no row has the heading \""
                                        + String.join("\" and \"", query.keys()) + "\", which is the key.")
                .at(place);
    }

    /** The lines that are not empty. */
    static List<Grid.Line> linesOf(Grid grid) {
        List<Grid.Line> lines = new ArrayList<>();
        grid.forEachLine(line -> {
            if (!line.isEmpty()) {
                lines.add(line);
            }
            if (lines.size() > Pack.MOST_ROWS + HeaderSearch.LINES_TO_A_HEADER) {
                throw BadInput.of("It has more than the limit of " + Numbers.count(Pack.MOST_ROWS) + " rows.")
                        .at(grid.place());
            }
        });
        return lines;
    }

    private final class Row implements DataRow {
        private final Grid.Line line;

        Row(Grid.Line line) {
            this.line = line;
        }

        @Override
        public String key() {
            Datum id = find("id");
            return id.kind() == Datum.Kind.FAULT ? "" : id.text();
        }

        @Override
        public String place() {
            return grid.place(line.number());
        }

        @Override
        public Datum find(String address) {
            List<Integer> found = columns.computeIfAbsent(address, heading -> HeaderSearch.columnsOf(header, heading));
            if (found.isEmpty()) {
                return Datum.unreachable("The sheet has no column \"" + address + "\". Add it there first.", place());
            }
            if (found.size() > 1) {
                throw BadInput.of("The column \"" + address + "\" is repeated. Rename one of the two.")
                        .at(grid.place(header.number(), found.get(1)));
            }
            int column = found.get(0);
            Cell cell = line.cell(column);
            String place = grid.place(line.number(), column);
            try {
                Datum.Kind kind = cell.kind() == Cell.Kind.NUMBER ? Datum.Kind.NUMBER : Datum.Kind.TEXT;
                return Datum.of(
                        cell.isEmpty() ? Datum.Kind.EMPTY : kind,
                        cell.soundText(),
                        place,
                        value -> writer.write(line.number(), column, cell, value));
            } catch (BadInput accident) {
                return Datum.fault(accident.reason(), place);
            }
        }

        @Override
        public List<String> addresses() {
            return header.cells().stream()
                    .map(Cell::text)
                    .filter(heading -> HeaderSearch.columnsOf(header, heading).size() == 1)
                    .toList();
        }

        @Override
        public Optional<String> fault() {
            if (totals.include(line)) {
                return Optional.of(
                        "It looks like a sum or an average of the rows above. If it is a row like them, move it up among them.");
            }
            // A stray separator moves every later value into the wrong column, where it may well be valid.
            return grid instanceof CsvGrid && isOverlong()
                    ? Optional.of(
                            "The row has more cells than the header, so its values may stand in the wrong columns. Put quotes round a cell that holds the separator.")
                    : unevenRow.faultOf(line);
        }

        private boolean isOverlong() {
            return line.cells().size() > width
                    || line.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isEmpty());
        }
    }
}
