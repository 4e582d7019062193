package org.tiltyard.io.sheets;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.export.Sheet;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.io.sheets.grid.Grid;
import org.tiltyard.io.sheets.grid.Totals;
import org.tiltyard.io.sheets.grid.UnevenRow;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Notation;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;

/** Reads a sheet as rows of a table. A first pass finds its header, its size and its decimal mark, and a second its values. */
final class GridRows {
    private static final Pattern SPLIT_NUMBER = Pattern.compile("[+-]?\\d+,\\d+");

    /** So few columns may well have been typed by hand, however small the table. */
    private static final int FEW_COLUMNS = 3;

    private final Grid grid;
    private final Table<?> table;
    private final Intake intake;
    private final CellValues values;
    private final MangledIds ids;
    private final Set<String> knownIds = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private @Nullable Header found;
    private @Nullable UnevenRow unevenRow;
    private int count;

    private final Totals totals = new Totals();

    private GridRows(Grid grid, Table<?> table, Intake intake) {
        this.grid = grid;
        this.table = table;
        this.intake = intake;
        ids = new MangledIds(intake.idsOf(table));
        knownIds.addAll(intake.idsOf(table));
        values = new CellValues(new Notation(grid.isCommaSeparated()));
    }

    static void read(Grid grid, Table<?> table, Intake intake) {
        GridRows rows = new GridRows(grid, table, intake);
        grid.forEachLine(rows::survey);
        Header header = rows.found;
        if (header == null) {
            throw BadInput.of(
                            "There is no header: no row has a cell \"id\". Expected one such as: "
                                    + Sheet.columnsOf(intake.base(), table).stream()
                                            .limit(3)
                                            .collect(joining(", "))
                                    + ". If it has one, the file may be in an encoding such as UTF-16LE (in a command, --encoding UTF-16LE).")
                    .at(grid.place());
        }
        if (isWide(header, table, intake)) {
            intake.markWide();
        }
        for (int index : header.passedOver()) {
            intake.note(
                    grid.place(header.line().number(), index),
                    "The column \"" + header.line().cell(index).text() + "\" is passed over: it is no field of "
                            + table.name() + ".");
        }
        grid.forEachLine(line -> {
            if (line.number() > header.line().number() && header.readsFrom(line)) {
                intake.attempt(() -> grid.place(line.number(), header.idColumn()), () -> rows.take(line, header));
            }
        });
    }

    private static boolean isWide(Header header, Table<?> table, Intake intake) {
        int given = header.columns().size() + 1;
        int all = Sheet.columnsOf(intake.base(), table).size();
        return given == all || (given > FEW_COLUMNS && 2 * given > all);
    }

    private void survey(Grid.Line line) {
        if (line.isEmpty()) {
            return;
        }
        if (++count > Pack.MOST_ROWS) {
            throw BadInput.of("It has more than the limit of " + Numbers.count(Pack.MOST_ROWS) + " rows.")
                    .at(grid.place());
        }
        if (found != null) {
            requireNonNull(unevenRow).learnFrom(line);
            totals.learnFrom(line);
            found.columns().forEach(column -> values.learnFrom(line.cell(column.index()), column));
        } else if (Header.isOn(line)) {
            found = Header.read(grid, line, table, intake.base());
            unevenRow = new UnevenRow(
                    grid, line, found.passedOver().contains(line.cells().size() - 1));
            count = 0;
        }
    }

    private void take(Grid.Line line, Header header) {
        checkAlignment(line, header);
        String id = line.cell(header.idColumn()).soundText();
        if (id.isEmpty()) {
            throw BadInput.of("The row has values but no id.");
        }
        String meant = ids.meantBy(line.cell(header.idColumn()));
        if (isALabel(line, header) && !knownIds.contains(meant)) {
            intake.note(
                    grid.place(line.number()),
                    "The row \"" + id + "\" is passed over: it looks like a total or the title of a section.");
            return;
        }
        ValueCursor row = intake.open(table, meant, placesOn(line.number(), header));
        Optional<WorkedCells> worked = intake.workedCellsOf(row.path());
        for (Column column : header.columns()) {
            row = filled(row, column, line, worked);
        }
        if (intake.isOfAnExport() && intake.base().has(row.path())) {
            noteEmptiedCells(row, line, header);
        }
        intake.put(row.path(), row.value());
    }

    /** A total stands at the foot. A section's title has no values, but nor may a row of a whole export. */
    private boolean isALabel(Grid.Line line, Header header) {
        boolean bare = !header.columns().isEmpty()
                && header.columns().stream()
                        .allMatch(column -> line.cell(column.index()).isEmpty());
        return line.isSummary() ? totals.include(line) : bare && !intake.isWide();
    }

    private void noteEmptiedCells(ValueCursor row, Grid.Line line, Header header) {
        for (Column column : header.columns()) {
            if (line.cell(column.index()).isEmpty() && isWritten(row.value(), column.steps())) {
                intake.noteEmptied(row.path() + "." + column.name(), grid.place(line.number(), column.index()));
            }
        }
    }

    private static boolean isWritten(JsonNode row, List<String> steps) {
        JsonNode value = row.at("/" + String.join("/", steps));
        return !value.isMissingNode()
                && !value.isNull()
                && !TypedText.show(value).isBlank();
    }

    private ValueCursor filled(ValueCursor row, Column column, Grid.Line line, Optional<WorkedCells> worked) {
        Cell cell = line.cell(column.index());
        try {
            if (cell.isEmpty()
                    || worked.filter(cells -> cells.leavesAlone(column, cell, values))
                            .isPresent()) {
                return row;
            }
            ValueCursor filled = row.holding(values.fill(row, column, cell));
            if (column.name().equals(Inheritance.BASED_ON)) {
                // The other cells are compared with what the new base gives.
                return intake.rebased(filled);
            }
            return worked.map(cells -> cells.withFormulasKept(row, filled, column))
                    .orElse(filled);
        } catch (BadInput refusal) {
            intake.keep(refusal.about(row.path() + "." + column.name()).at(grid.place(line.number(), column.index())));
            return row;
        }
    }

    private Function<List<String>, String> placesOn(int row, Header header) {
        return fields -> {
            OptionalInt column = header.columnOf(fields);
            return column.isPresent() ? grid.place(row, column.getAsInt()) : grid.place(row);
        };
    }

    /** A stray separator moves every later value into the wrong column, where it may well be valid. */
    private void checkAlignment(Grid.Line line, Header header) {
        requireNonNull(unevenRow).faultOf(line).ifPresent(cause -> {
            throw BadInput.of(cause).at(grid.place(line.number()));
        });
        boolean overlong = grid.isCommaSeparated()
                && line.cells().size() > header.line().cells().size();
        for (int index = 0; index < line.cells().size(); index++) {
            String pair = overlong
                    ? line.cell(index).text() + "," + line.cell(index + 1).text()
                    : "";
            if (overlong && SPLIT_NUMBER.matcher(pair).matches()) {
                throw BadInput.of("The row has more cells than the header. If a comma stands in a number, as it may in "
                                + pair + ", put the number in quotes.")
                        .at(grid.place(line.number(), index));
            }
            if (!line.cell(index).isEmpty() && header.line().cell(index).isEmpty()) {
                throw BadInput.of("\"" + line.cell(index).text() + "\" stands in a column that has no heading.")
                        .at(grid.place(line.number(), index));
            }
        }
    }
}
