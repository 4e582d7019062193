package org.tiltyard.schema.shape;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * One declared field of a record.
 *
 * @param initial the value of an omitted field; JSON's null where the field may hold nothing
 * @param orOneOf see {@link Field#orOneOf}
 * @param unless see {@link Field#unless}
 */
public record Slot(
        String name,
        String label,
        String help,
        Shape shape,
        JsonNode initial,
        boolean required,
        String orOneOf,
        String unless) {
    public Slot(String name, String label, String help, Shape shape, JsonNode initial, boolean required) {
        this(name, label, help, shape, initial, required, "", "");
    }

    public Slot withShape(Shape other) {
        return new Slot(name, label, help, other, initial, required, orOneOf, unless);
    }

    /** The field as it is in one object, whose other fields may make a choice of it, or make it needless. */
    public Slot within(JsonNode group) {
        if (!unless.isEmpty() && group.hasNonNull(unless)) {
            return new Slot(name, label, help, shape, Shapes.blank(shape), false);
        }
        if (orOneOf.isEmpty() || group.path(orOneOf).isEmpty()) {
            return this;
        }
        return withShape(Shape.Choice.among(
                group.get(orOneOf).valueStream().map(JsonNode::asText).toList()));
    }
    /** Whether the field may hold nothing at all. */
    public boolean optional() {
        return initial.isNull() && !required;
    }

    /** This field's value in an object, or its default. */
    public JsonNode valueIn(JsonNode group) {
        JsonNode written = group.get(name);
        return written == null || written.isNull() ? initial : written;
    }
}
