package org.tiltyard.io.sheets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.io.export.Sheet;
import org.tiltyard.io.json.TreeFile;
import org.tiltyard.io.packs.text.XmlTables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.ValueCursor;

/** Reads rows from JSON and XML. */
final class TreeRows {
    private TreeRows() {}

    /** Takes an object of rows by id, or a list of rows that each have one. A field that is left out keeps its value. */
    static void readJson(TreeFile file, Table<?> table, Intake intake) {
        JsonNode tree = file.tree();

        tree.properties()
                .forEach(row -> within(
                        file,
                        List.of(row.getKey()),
                        intake,
                        places -> merge(intake.open(table, row.getKey(), places), row.getValue(), intake)));
        for (int index = 0; tree.isArray() && index < tree.size(); index++) {
            JsonNode entry = tree.get(index);
            within(file, List.of(Integer.toString(index + 1)), intake, places -> {
                JsonNode id = entry.path(Sheet.ID);
                if (!id.isTextual() && !id.isIntegralNumber()) {
                    throw BadInput.of("Expected an object in { } with an \"id\".");
                }
                merge(
                        intake.open(table, id.asText(), places),
                        entry.<ObjectNode>deepCopy().without(Sheet.ID),
                        intake);
            });
        }
    }

    /** A monster or item is taken whole, as its game would: what its entry leaves out has the default. */
    static void readXml(XmlTables tableFiles, Table<?> table, Intake intake) {
        tableFiles.entries().forEach((path, entry) -> {
            if (entry.table().equals(table)) {
                Function<List<String>, String> places =
                        fields -> entry.spanOf(fields).place();
                intake.attempt(
                        entry.span()::place,
                        () -> intake.put(intake.open(table, path.id(), places).path(), entry));
            }
        });
    }

    private static void within(
            TreeFile file, List<String> row, Intake intake, Consumer<Function<List<String>, String>> reading) {
        Function<List<String>, String> places = fields ->
                file.places().apply(Stream.concat(row.stream(), fields.stream()).toList());
        intake.attempt(() -> places.apply(List.of()), () -> reading.accept(places));
    }

    private static void merge(ValueCursor row, JsonNode given, Intake intake) {
        intake.put(row.path(), merged(row, given));
    }

    /** Groups are merged field by field. A list, or a group of another type, is replaced whole. */
    private static JsonNode merged(ValueCursor cursor, JsonNode given) {
        boolean retyped = given.has(Shape.OneOf.TYPE)
                && cursor.shape()
                        .as(Shape.OneOf.class)
                        .filter(oneOf -> !oneOf.groupOf(given).equals(oneOf.groupOf(cursor.value())))
                        .isPresent();
        if (!cursor.isGroup() || !given.isObject() || !cursor.value().isObject() || retyped) {
            return given;
        }
        ObjectNode object = cursor.value().deepCopy();
        List<String> known = cursor.slots().stream().map(Slot::name).toList();
        given.properties().forEach(field -> {
            String name = field.getKey();
            // An unknown field goes in as it is, for the pack's check to name.
            JsonNode value = known.contains(name) ? merged(cursor.child(name), field.getValue()) : field.getValue();
            if (value.isNull() && known.contains(name)) {
                object.remove(name);
            } else {
                object.set(name, value);
            }
        });
        return object;
    }
}
