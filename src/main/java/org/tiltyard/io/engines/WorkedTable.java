package org.tiltyard.io.engines;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Optional;
import java.util.function.Consumer;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.ValueCursor;

/**
 * A table as a game needs it, with formulas worked out and every field present. A field that holds nothing is null.
 *
 * @param shape that of one row
 * @param rows by id
 */
record WorkedTable(String name, Shape shape, ObjectNode rows) {
    /**
     * @param leftOut is told of each row of a game's own XML that cannot be used
     * @throws BadInput when a row's formulas give no sound values at this level
     */
    static WorkedTable of(Pack pack, Table<?> table, int level, Consumer<Problem> leftOut) {
        ObjectNode rows = JsonNodeFactory.instance.objectNode();
        for (String id : pack.ids(table)) {
            ValuePath path = table.path(id);
            Optional<String> fault =
                    table.storage() == Table.Storage.MANA_XML ? pack.whyUnusable(path) : Optional.empty();
            fault.ifPresentOrElse(
                    cause -> leftOut.accept(Problem.warning(path.toString(), "It is left out of the export. " + cause)),
                    () -> rows.set(id, whole(pack.checkedCursor(path, level))));
        }
        return new WorkedTable(table.name(), pack.shapeOf(table), rows);
    }

    private static JsonNode whole(ValueCursor cursor) {
        JsonNode value = cursor.value();
        if (value.isTextual()) {
            // A pack may spell a choice in any case, and a game compares it letter for letter.
            return cursor.shape()
                    .as(Shape.Choice.class)
                    .<JsonNode>map(choice -> TextNode.valueOf(choice.spelling(value.textValue())))
                    .orElse(value);
        }
        if (!value.isContainerNode() || cursor.shape().is(Shape.Changes.class)) {
            return value;
        }
        if (value.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(cursor.children().stream().map(WorkedTable::whole).toList());
        }
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        cursor.children().stream()
                .filter(child -> !(child.path().fields().size() == 1
                        && child.slot().name().equals(Inheritance.BASED_ON)))
                .forEach(child -> object.set(child.slot().name(), whole(child)));
        return object;
    }
}
