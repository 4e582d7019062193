package org.tiltyard.pack.linked;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.StoredWhole;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.JsonTrees;

/**
 * How the rows of one source are put together: the values from the game's file, then what the pack's own table adds, and
 * beneath those the values that the source sets for every row.
 *
 * @param mapped the fields that lie in the game's file, by their steps inside the row
 * @param wholes those of them for which the game stores a whole number
 */
public record Link(
        String source, Table<?> table, List<ValuePath> mapped, Map<ValuePath, StoredWhole> wholes, Variant set) {
    /** @param own what the pack's own table adds */
    public JsonNode row(JsonNode own, List<JsonNode> values) {
        ObjectNode row = RowTrees.copyOf(own);
        for (int index = 0; index < mapped.size(); index++) {
            RowTrees.put(row, mapped.get(index).steps(), values.get(index));
        }
        return completed(row);
    }

    /** A row's mapped values, in the order of the fields. */
    public List<JsonNode> valuesOf(JsonNode row) {
        return mapped.stream().map(field -> RowTrees.at(row, field.steps())).toList();
    }

    /** A row with the source's values wherever it has none of its own. */
    public JsonNode completed(JsonNode row) {
        JsonNode completed = row;
        for (Map.Entry<ValuePath, JsonNode> value : set.changes().entrySet()) {
            if (row.isObject() && RowTrees.at(row, value.getKey().steps()).isMissingNode()) {
                completed = RowTrees.with(completed, value.getKey().steps(), value.getValue());
            }
        }
        return completed;
    }

    /**
     * What the pack's own table must hold for a row.
     *
     * @param written what it holds now, of which nothing is dropped only because the source says the same
     */
    public JsonNode ownPartOf(JsonNode row, JsonNode written) {
        JsonNode own = row;
        for (ValuePath field : mapped) {
            own = RowTrees.with(own, field.steps(), MissingNode.getInstance());
        }
        for (Map.Entry<ValuePath, JsonNode> value : set.changes().entrySet()) {
            List<String> steps = value.getKey().steps();
            if (JsonTrees.same(RowTrees.at(own, steps), value.getValue())
                    && !JsonTrees.same(RowTrees.at(written, steps), value.getValue())) {
                own = RowTrees.with(own, steps, MissingNode.getInstance());
            }
        }
        return own;
    }

    /** The mapped field that a row's steps lead to or into. */
    public Optional<ValuePath> mappedAt(List<String> steps) {
        return mapped.stream()
                .filter(field -> field.covers(new ValuePath(steps)))
                .findFirst();
    }

    /** The table's shape, with numbers that take only what the game can store. */
    public TableShape narrowed(TableShape shape) {
        Shape written = shape.written();
        Shape worked = shape.worked();
        for (Map.Entry<ValuePath, StoredWhole> whole : wholes.entrySet()) {
            written = narrowed(written, whole.getKey().steps(), whole.getValue());
            worked = narrowed(worked, whole.getKey().steps(), whole.getValue());
        }
        return new TableShape(written, worked, shape.mayBeBased(), shape.hasStats(), shape.hasFormulaDefaults());
    }

    private static Shape narrowed(Shape shape, List<String> steps, StoredWhole stored) {
        return shape.accept(new Shape.Cases<Shape>() {
            @Override
            public Shape numeric(Shape.Numeric numeric) {
                return new Shape.Numeric(
                        numeric.whole(), numeric.unit(), numeric.min(), numeric.max(), numeric.live(), stored);
            }

            @Override
            public Shape.Group group(Shape.Group group) {
                return new Shape.Group(
                        group.type(),
                        group.slots().stream()
                                .map(slot -> !steps.isEmpty() && slot.name().equals(steps.get(0))
                                        ? slot.withShape(narrowed(slot.shape(), steps.subList(1, steps.size()), stored))
                                        : slot)
                                .toList());
            }

            @Override
            public Shape oneOf(Shape.OneOf oneOf) {
                Map<String, Shape.Group> types = new LinkedHashMap<>();
                oneOf.types().forEach((name, type) -> types.put(name, group(type)));
                return new Shape.OneOf(Collections.unmodifiableMap(types));
            }

            @Override
            public Shape otherwise(Shape other) {
                return other;
            }
        });
    }
}
