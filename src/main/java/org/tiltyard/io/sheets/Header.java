package org.tiltyard.io.sheets;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.tiltyard.io.Sheet;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Problem;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.ValuePath;

/**
 * The line that names a sheet's columns.
 *
 * @param columns all but the id, in the order that they are filled in
 */
record Header(Grid.Line line, int idColumn, List<Column> columns) {
    /** Whatever stands above the first line with an id column is a title. */
    static boolean isOn(Grid.Line line) {
        return line.cells().stream().anyMatch(Header::isId);
    }

    /** @throws BadInput with every heading that is unknown or repeated */
    static Header read(Grid grid, Grid.Line line, Table<?> table) {
        List<Problem> problems = new ArrayList<>();
        List<Column> columns = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        for (int index = 0; index < line.cells().size() && problems.size() < Intake.MOST_PROBLEMS; index++) {
            Cell cell = line.cell(index);
            try {
                if (isId(cell)) {
                    claim(Sheet.ID, index, seen);
                } else if (!cell.isEmpty()) {
                    Column column = Column.named(cell.soundText(), index, table);
                    claim(column.name(), index, seen);
                    columns.add(column);
                }
            } catch (BadInput refusal) {
                problems.addAll(refusal.at(grid.place(line.number(), index)).problems());
            }
        }
        BadInput.throwIfAny(problems);
        return new Header(
                line,
                requireNonNull(seen.get(Sheet.ID)),
                columns.stream().sorted(Column.FILLING_ORDER).toList());
    }

    /** The column that holds a value, or the list or group round it. */
    OptionalInt columnOf(List<String> fields) {
        if (fields.isEmpty()) {
            return OptionalInt.of(idColumn);
        }
        return columns.stream()
                .filter(column -> new ValuePath(column.steps()).covers(new ValuePath(fields)))
                .sorted(Comparator.comparingInt(column -> -column.steps().size()))
                .mapToInt(Column::index)
                .findFirst();
    }

    private static boolean isId(Cell cell) {
        return Column.key(cell.text()).equals(Sheet.ID);
    }

    private static void claim(String name, int index, Map<String, Integer> seen) {
        if (seen.putIfAbsent(name, index) != null) {
            throw BadInput.of("The column \"" + name + "\" is repeated. Keep one of them.");
        }
    }
}
