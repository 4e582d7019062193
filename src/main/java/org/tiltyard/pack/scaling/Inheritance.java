package org.tiltyard.pack.scaling;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * A row and those that it is based on.
 *
 * @param layers the row first, and then each base in turn, as far as they are sound
 * @param problems why the layers end before the bases do
 */
public record Inheritance(List<WrittenRow> layers, List<Problem> problems) {
    public static final String BASED_ON = "basedOn";
    public static final int MOST_BASES = 64;

    /** Two rows of one title could not be told apart. */
    public static final List<String> NOT_INHERITED = List.of(BASED_ON, "title");

    public static Inheritance of(WrittenRow row, WrittenRows pack) {
        List<WrittenRow> layers = new ArrayList<>(List.of(row));
        for (WrittenRow last = row; last.isBased(); last = layers.get(layers.size() - 1)) {
            String id = last.tree().get(BASED_ON).asText();
            Optional<WrittenRow> base = pack.written(row.table().path(id));
            Optional<String> fault = base.isEmpty()
                    ? pack.whyLeftOut(row.table().path(id))
                            .or(() -> Optional.of("There is no \"" + id + "\" in "
                                    + row.table().name() + ". " + Names.hint(id, pack.ids(row.table()))))
                    : whyNot(base.get(), layers);
            if (fault.isPresent()) {
                return new Inheritance(
                        layers,
                        List.of(Problem.error(last.path().child(BASED_ON).toString(), fault.get())));
            }
            layers.add(base.orElseThrow());
        }
        return new Inheritance(layers, List.of());
    }

    /** The row as an editor sees it: what it leaves out shows the inherited value. */
    public ValueCursor cursor() {
        ValueCursor own = layers.get(0).cursor();
        if (layers.size() == 1) {
            return own;
        }
        JsonNode inherited = mergedFrom(1);
        return new ValueCursor(
                own.path(),
                own.slot(),
                own.value(),
                inherited instanceof ObjectNode object ? object.deepCopy().without(NOT_INHERITED) : inherited);
    }

    /** The row with only its own values, and the type that says which fields it has. */
    public ValueCursor ownCursor() {
        ValueCursor cursor = cursor();
        return cursor.inherited() instanceof ObjectNode inherited
                ? new ValueCursor(cursor.path(), cursor.slot(), cursor.value(), inherited.retain(Shape.OneOf.TYPE))
                : cursor;
    }

    /** The row with all that it inherits written into it, and no {@code basedOn}. */
    ValueCursor merged() {
        WrittenRow row = layers.get(0);
        JsonNode tree = row.isBased()
                ? Value.of(mergedFrom(0)).with(BASED_ON, Value.NOTHING).tree()
                : row.tree();
        return ValueCursor.ofRow(row.table(), row.shape().worked(), row.path().id(), tree);
    }

    /** The first layer, from a given one on, in which a field is written; the number of layers if there is none. */
    public int layerOf(List<String> fields, int first) {
        int layer = first;
        while (layer < layers.size() && writtenIn(layer, fields).isMissingNode()) {
            layer++;
        }
        return layer;
    }

    /** A missing node where the layer leaves the field out. */
    public JsonNode writtenIn(int layer, List<String> fields) {
        JsonNode value = layers.get(layer).tree();
        if (layer > 0 && !fields.isEmpty() && NOT_INHERITED.contains(fields.get(0))) {
            return MissingNode.getInstance();
        }
        for (int index = 0; index < fields.size(); index++) {
            String step = fields.get(index);
            // A key such as 0.5 may have come as two steps.
            if (index + 1 < fields.size() && value.has(step + "." + fields.get(index + 1))) {
                step += "." + fields.get(++index);
            }
            value = value.isArray() ? value.path(NumberUtils.toInt(step) - 1) : value.path(step);
        }
        return value;
    }

    /** A field's number or formula from one layer on, in a form that needs no base. JSON's null if it has none. */
    public JsonNode standingAlone(ValueCursor field, int first) {
        int layer = layerOf(field.path().fields(), first);
        JsonNode written = layer == layers.size()
                ? field.slot().initial()
                : writtenIn(layer, field.path().fields());
        Optional<Shape.Numeric> numeric = field.shape().as(Shape.Numeric.class);
        return layer < layers.size() && numeric.isPresent() && FormulaText.isRelative(written)
                ? FormulaText.over(written, standingAlone(field, layer + 1), numeric.get())
                : written;
    }

    /** The row with all that it inherits written into it, so that it stays as it is when its base goes. */
    public JsonNode detached() {
        ValueCursor row = merged();
        for (ValueCursor field : row.walk().filter(ValueCursor::isFormula).toList()) {
            if (FormulaText.isRelative(field.value())) {
                row = row.holding(row.with(field.path().fields(), standingAlone(field, 0)));
            }
        }
        return row.value();
    }

    /** The change that leaves a field with no value, where leaving it out would inherit one. */
    public Variant takingAway(ValuePath path) {
        ObjectNode row = layers.get(0).tree().deepCopy();
        ObjectNode holder = row;
        for (String step : path.parent().fields()) {
            holder = holder.withObjectProperty(step);
        }
        holder.putNull(path.last());
        return Variant.of(path.row(), row);
    }

    private JsonNode mergedFrom(int first) {
        JsonNode merged = layers.get(layers.size() - 1).tree();
        for (int layer = layers.size() - 2; layer >= first; layer--) {
            JsonNode base =
                    merged instanceof ObjectNode object ? object.deepCopy().without(NOT_INHERITED) : merged;
            merged = merge(base, layers.get(layer).tree(), layers.get(0).shape().written());
        }
        return merged;
    }

    /** Groups merge, anything else is replaced, and a written null takes the inherited value away. */
    private static JsonNode merge(JsonNode base, JsonNode own, Shape shape) {
        List<Slot> slots = ValueCursor.slotsOf(shape, base);
        if (slots.isEmpty() || !own.isObject() || !(base instanceof ObjectNode inherited)) {
            return own;
        }
        ObjectNode merged = JsonNodeFactory.instance.objectNode().setAll(inherited);
        own.properties()
                .forEach(field -> merged.set(
                        field.getKey(),
                        slots.stream()
                                .filter(slot -> slot.name().equals(field.getKey()))
                                .findFirst()
                                .map(slot -> merge(base.path(slot.name()), field.getValue(), slot.shape()))
                                .orElse(field.getValue())));
        merged.properties().removeIf(field -> field.getValue().isNull());
        return merged;
    }

    private static Optional<String> whyNot(WrittenRow base, List<WrittenRow> layers) {
        if (layers.contains(base)) {
            return Optional.of("These rows are based on each other: "
                    + Stream.concat(layers.subList(layers.indexOf(base), layers.size()).stream(), Stream.of(base))
                            .map(row -> row.path().id())
                            .collect(joining(" → "))
                    + ".");
        }
        return layers.size() > MOST_BASES
                ? Optional.of("A row may have " + MOST_BASES + " bases, one under another, and no more.")
                : Optional.empty();
    }
}
