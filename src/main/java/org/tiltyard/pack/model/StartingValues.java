package org.tiltyard.pack.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Optional;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/** What an editor offers before a designer has typed anything. */
public final class StartingValues {
    private StartingValues() {}

    /** The simplest value of a shape, with whatever is required filled in from a pack. */
    public static Value of(Shape shape, Pack pack) {
        return Value.of(treeOf(shape, pack));
    }

    public static JsonNode treeOf(Shape shape, Pack pack) {
        Optional<Shape.Reference> reference = shape.as(Shape.Reference.class);
        if (reference.isPresent()) {
            return TextNode.valueOf(
                    pack.idsFor(reference.get()).stream().findFirst().orElse(""));
        }
        JsonNode value = Shapes.blank(shape);
        if (value instanceof ObjectNode object) {
            ValueCursor.slotsOf(shape, object).stream()
                    .filter(Slot::required)
                    .forEach(slot -> object.set(slot.name(), treeOf(slot.shape(), pack)));
        }
        return value;
    }
}
