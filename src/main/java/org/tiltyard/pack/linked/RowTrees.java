package org.tiltyard.pack.linked;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;

/** Reads and changes the values inside a row by their steps. Trees are shared between packs, so a change makes a copy. */
public final class RowTrees {
    private RowTrees() {}

    /** A missing node where the row has nothing. */
    public static JsonNode at(JsonNode row, List<String> steps) {
        JsonNode value = row;
        for (String step : steps) {
            value = value.path(step);
        }
        return value;
    }

    /** @param value a missing node takes the value away, and with it the groups that held nothing else */
    public static ObjectNode with(JsonNode row, List<String> steps, JsonNode value) {
        return put(copyOf(row), steps, value);
    }

    /** A copy of the top level alone, which {@link #put} may change. */
    static ObjectNode copyOf(JsonNode row) {
        ObjectNode copy = JsonNodeFactory.instance.objectNode();
        return row instanceof ObjectNode object ? copy.setAll(object) : copy;
    }

    static ObjectNode put(ObjectNode copy, List<String> steps, JsonNode value) {
        String name = steps.get(0);
        JsonNode inner = steps.size() == 1 ? value : with(copy.path(name), steps.subList(1, steps.size()), value);
        boolean isGone = inner.isMissingNode() || (steps.size() > 1 && inner.isEmpty());
        return isGone ? copy.without(name) : copy.set(name, inner);
    }

    /** The shape of a field of a table's rows, if these steps lead to one through groups and keys alone. */
    public static Optional<Shape> shapeAt(Shape row, List<String> steps) {
        if (steps.isEmpty()) {
            return Optional.of(row);
        }
        List<String> rest = steps.subList(1, steps.size());
        return row.accept(new Shape.Cases<Optional<Shape>>() {
            @Override
            public Optional<Shape> entries(Shape.Entries entries) {
                return shapeAt(
                        entries.nests() && !rest.isEmpty()
                                ? new Shape.Entries(entries.element(), false)
                                : entries.element(),
                        rest);
            }

            @Override
            public Optional<Shape> otherwise(Shape shape) {
                return slotsOf(shape)
                        .filter(slot -> slot.name().equals(steps.get(0)))
                        .findFirst()
                        .flatMap(slot -> shapeAt(slot.shape(), rest));
            }
        });
    }

    /** The fields of a group, or of every type of a sealed set. */
    public static Stream<Slot> slotsOf(Shape shape) {
        return shape.as(Shape.OneOf.class)
                .map(oneOf -> Stream.concat(
                        Stream.of(oneOf.typeSlot()),
                        oneOf.types().values().stream().flatMap(RowTrees::slotsOf)))
                .orElseGet(() -> shape.as(Shape.Group.class).stream().flatMap(group -> group.slots().stream()));
    }
}
