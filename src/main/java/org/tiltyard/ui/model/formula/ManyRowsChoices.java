package org.tiltyard.ui.model.formula;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.io.export.Sheet;
import org.tiltyard.pack.edit.WordEdits;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.ValueCursor;

/**
 * What a {@link ManyRowsChange} can be about in one table.
 *
 * @param groups every row, and then the rows with each tag
 * @param numbers the fields that hold a number in some row
 */
public record ManyRowsChoices(List<String> groups, List<String> numbers) {
    public static final String EVERY_ROW = "*";

    /** For each table that has any numbers. It reads every row, and may be called on any thread. */
    public static Map<Table<?>, ManyRowsChoices> byTable(Pack pack) {
        Map<String, List<ValuePath>> rowsByTag = WordEdits.rowsByTag(pack);
        Map<Table<?>, ManyRowsChoices> choices = new LinkedHashMap<>();
        for (Table<?> table : Tables.ALL) {
            List<String> numbers = numbersOf(pack, table);
            if (!numbers.isEmpty()) {
                choices.put(table, new ManyRowsChoices(groupsOf(rowsByTag, table), numbers));
            }
        }
        return choices;
    }

    private static List<String> groupsOf(Map<String, List<ValuePath>> rowsByTag, Table<?> table) {
        Stream<String> tags = rowsByTag.entrySet().stream()
                .filter(tag ->
                        tag.getValue().stream().anyMatch(row -> row.table().equals(table.name())))
                .map(tag -> "@" + tag.getKey());
        return Stream.concat(Stream.of(EVERY_ROW), tags).toList();
    }

    private static List<String> numbersOf(Pack pack, Table<?> table) {
        List<ValueCursor> rows =
                pack.ids(table).stream().map(id -> pack.cursor(table.path(id))).toList();
        return Sheet.columnsOf(pack, table).stream()
                .filter(column -> isANumberIn(rows, ValuePath.parse(column).steps()))
                .toList();
    }

    /** The first row that has the field decides. */
    private static boolean isANumberIn(List<ValueCursor> rows, List<String> field) {
        for (ValueCursor row : rows) {
            Optional<ValueCursor> found = row.descendIfAny(field);
            if (found.isPresent()) {
                return found.get().shape().is(Shape.Numeric.class);
            }
        }
        return false;
    }
}
