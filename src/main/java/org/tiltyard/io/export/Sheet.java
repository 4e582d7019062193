package org.tiltyard.io.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.ValueCursor;

/**
 * A table laid flat, for a spreadsheet or a grid. The first column is the id; a group's fields are columns of their own,
 * such as {@code guard.arc}, and a list is one cell.
 *
 * @param rows each with one cell a column; JSON's null is an empty cell
 */
public record Sheet(String name, List<String> columns, List<List<JsonNode>> rows) {
    public static final String ID = "id";

    /** The one column of a table whose rows have no fields of their own. */
    public static final String WHOLE_ROW = "changes";

    /** Formulas and inherited values are worked out for the level. */
    public static Sheet of(Pack pack, Table<?> table, int level) {
        List<String> columns = columnsOf(pack, table);
        List<String> fields = columns.subList(1, columns.size());
        List<List<JsonNode>> rows = new ArrayList<>();
        for (String id : pack.ids(table)) {
            ValueCursor row = pack.checkedCursor(table.path(id), level);
            Map<String, JsonNode> cells = new HashMap<>(Map.of(WHOLE_ROW, row.value()));
            flatten(row, cells);
            rows.add(Stream.concat(
                            Stream.of(TextNode.valueOf(id)),
                            fields.stream().map(field -> cells.getOrDefault(field, NullNode.instance)))
                    .toList());
        }
        return new Sheet(table.name(), columns, rows);
    }

    public static List<String> columnsOf(Pack pack, Table<?> table) {
        return Stream.concat(Stream.of(ID), columnsOf(pack.shapeOf(table), "").distinct())
                .toList();
    }

    private static Stream<String> columnsOf(Shape shape, String path) {
        String prefix = path.isEmpty() ? "" : path + ".";
        return shape.accept(new Shape.Cases<Stream<String>>() {
            @Override
            public Stream<String> group(Shape.Group group) {
                return group.slots().stream().flatMap(slot -> columnsOf(slot.shape(), prefix + slot.name()));
            }

            @Override
            public Stream<String> oneOf(Shape.OneOf oneOf) {
                return Stream.concat(
                        Stream.of(prefix + Shape.OneOf.TYPE),
                        oneOf.types().values().stream().flatMap(this::group));
            }

            @Override
            public Stream<String> otherwise(Shape single) {
                return Stream.of(path.isEmpty() ? WHOLE_ROW : path);
            }
        });
    }

    private static void flatten(ValueCursor cursor, Map<String, JsonNode> cells) {
        if (cursor.isGroup()) {
            cursor.children().forEach(child -> flatten(child, cells));
        } else {
            cells.put(String.join(".", cursor.path().fields()), cursor.value());
        }
    }
}
