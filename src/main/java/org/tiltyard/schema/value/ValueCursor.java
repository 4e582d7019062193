package org.tiltyard.schema.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;

/**
 * A value with its path and declaration: a cursor for walking a row. Trees are shared between packs, so nothing here
 * changes one in place.
 *
 * @param value what stands there, with the inherited value or else the default in place of an omitted field
 * @param inherited what the rows that this one is based on hold here; a missing node where they hold nothing
 */
public record ValueCursor(ValuePath path, Slot slot, JsonNode value, JsonNode inherited) {
    private static final Pattern PLACE = Pattern.compile("[1-9]\\d{0,8}");

    public ValueCursor(ValuePath path, Slot slot, JsonNode value) {
        this(path, slot, value, MissingNode.getInstance());
    }

    /** @param shape the table's shape in the row's pack */
    public static ValueCursor ofRow(Table<?> table, Shape shape, String id, JsonNode row) {
        return new ValueCursor(table.path(id), new Slot(id, id, table.help(), shape, NullNode.instance, false), row);
    }

    public Shape shape() {
        return slot.shape();
    }

    /** What stands here. */
    public Value get() {
        return Value.of(value);
    }

    /** What would stand here if the row left the field out. */
    public Value fallback() {
        return Value.of(inherited.isMissingNode() ? slot.initial() : inherited);
    }

    /** The same place with another value in it. */
    public ValueCursor holding(JsonNode other) {
        return new ValueCursor(path, slot, other, inherited);
    }

    /** Whether this holds fields of its own, or could. */
    public boolean isGroup() {
        return shape().is(Shape.Group.class) || shape().is(Shape.OneOf.class);
    }

    /** Whether a formula stands here in place of a number. */
    public boolean isFormula() {
        return shape().is(Shape.Numeric.class) && FormulaText.isFormula(value);
    }

    /** The fields that this group has now. */
    public List<Slot> slots() {
        return slotsOf(shape(), decidingFields());
    }

    /** One of {@link #slots()}. It is found without listing the others, since every step of every path asks for one. */
    public Optional<Slot> slotNamed(String name) {
        Optional<Shape.Group> group = shape().as(Shape.Group.class);
        for (Slot slot : group.isPresent() ? group.get().slots() : slots()) {
            if (slot.name().equals(name)) {
                return Optional.of(group.isPresent() ? slot.within(decidingFields()) : slot);
            }
        }
        return Optional.empty();
    }

    /** The object whose values decide which fields this group has. */
    private JsonNode decidingFields() {
        return value.has(Shape.OneOf.TYPE) || !inherited.isObject() ? value : inherited;
    }

    /** The fields of a group, the elements of a list or the values under keys. */
    public List<ValueCursor> children() {
        return shape().accept(new Shape.Cases<List<ValueCursor>>() {
            @Override
            public List<ValueCursor> series(Shape.Series series) {
                return IntStream.range(0, value.size())
                        .mapToObj(index -> element(series, index))
                        .toList();
            }

            @Override
            public List<ValueCursor> entries(Shape.Entries entries) {
                return value.propertyStream()
                        .map(entry -> entry(entries, entry.getKey()))
                        .toList();
            }

            @Override
            public List<ValueCursor> otherwise(Shape shape) {
                return value.isObject()
                        ? slots().stream().map(ValueCursor.this::field).toList()
                        : List.of();
            }
        });
    }

    /** This value and every one inside it, parents first. */
    public Stream<ValueCursor> walk() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(ValueCursor::walk));
    }

    /**
     * One step further in. The place just past the end of a list can be reached, to add an element, and so can a new key.
     *
     * @throws BadInput when nothing can stand there
     */
    public ValueCursor child(String step) {
        return childIfAny(step).orElseThrow(() -> noChild(step));
    }

    private Optional<ValueCursor> childIfAny(String step) {
        return shape().accept(new Shape.Cases<Optional<ValueCursor>>() {
            @Override
            public Optional<ValueCursor> series(Shape.Series series) {
                return PLACE.matcher(step).matches() && Integer.parseInt(step) <= value.size() + 1
                        ? Optional.of(element(series, Integer.parseInt(step) - 1))
                        : Optional.empty();
            }

            @Override
            public Optional<ValueCursor> entries(Shape.Entries entries) {
                return Optional.of(entry(entries, step));
            }

            @Override
            public Optional<ValueCursor> otherwise(Shape shape) {
                return slotNamed(step).map(ValueCursor.this::field);
            }
        });
    }

    public ValueCursor descend(List<String> steps) {
        if (steps.isEmpty()) {
            return this;
        }
        int taken = stepsToAChild(steps);
        return child(String.join(".", steps.subList(0, taken))).descend(steps.subList(taken, steps.size()));
    }

    /** As {@link #descend}, or nothing where that would refuse. It spends no time on a hint. */
    public Optional<ValueCursor> descendIfAny(List<String> steps) {
        if (steps.isEmpty()) {
            return Optional.of(this);
        }
        int taken = stepsToAChild(steps);
        return childIfAny(String.join(".", steps.subList(0, taken)))
                .flatMap(child -> child.descendIfAny(steps.subList(taken, steps.size())));
    }

    /** This value with one value inside it replaced, or removed by JSON's null. */
    public JsonNode with(List<String> steps, JsonNode replacement) {
        if (steps.isEmpty()) {
            return replacement;
        }
        int taken = stepsToAChild(steps);
        String step = String.join(".", steps.subList(0, taken));
        JsonNode inner = child(step).with(steps.subList(taken, steps.size()), replacement);
        return shape().is(Shape.Series.class) ? withElement(Integer.parseInt(step) - 1, inner) : withField(step, inner);
    }

    /** The value with every omitted field filled in. */
    public JsonNode complete() {
        if (!value.isContainerNode() || shape().is(Shape.Changes.class)) {
            return value;
        }
        if (value.isArray()) {
            return JsonNodeFactory.instance
                    .arrayNode()
                    .addAll(children().stream().map(ValueCursor::complete).toList());
        }
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        children().stream()
                .filter(child -> !child.value.isNull())
                .forEach(child -> object.set(child.path.last(), child.complete()));
        return object;
    }

    /** The fields that an object of this shape has. For a sealed set, they follow the object's type. */
    public static List<Slot> slotsOf(Shape shape, JsonNode value) {
        return shape.accept(new Shape.Cases<List<Slot>>() {
            @Override
            public List<Slot> group(Shape.Group group) {
                return group.slots().stream().map(slot -> slot.within(value)).toList();
            }

            @Override
            public List<Slot> oneOf(Shape.OneOf oneOf) {
                List<Slot> own = oneOf.groupOf(value).map(Shape.Group::slots).orElse(List.of());
                return Stream.concat(Stream.of(oneOf.typeSlot()), own.stream()).toList();
            }

            @Override
            public List<Slot> otherwise(Shape other) {
                return List.of();
            }
        });
    }

    /** A key such as 0.5 has a point in it, and so takes two steps of a path. */
    private int stepsToAChild(List<String> steps) {
        if (!shape().is(Shape.Entries.class) || steps.size() < 2) {
            return 1;
        }
        String joined = steps.get(0) + "." + steps.get(1);
        boolean isNewFraction =
                joined.matches("-?\\d+\\.\\d+") && !child(steps.get(0)).shape().is(Shape.Entries.class);
        return value.has(joined) || isNewFraction ? 2 : 1;
    }

    /** An inherited group stands as an empty one, so that a change inside it leaves its other fields inherited. */
    private ValueCursor field(Slot field) {
        JsonNode base = inherited.path(field.name());
        ValueCursor own = new ValueCursor(path.child(field.name()), field, field.valueIn(value), base);
        if (base.isMissingNode() || value.has(field.name())) {
            return own;
        }
        return own.holding(own.isGroup() ? JsonNodeFactory.instance.objectNode() : base);
    }

    private ValueCursor element(Shape.Series series, int index) {
        ValuePath place = path.element(index);
        Slot element = new Slot(place.last(), place.last(), slot.help(), series.element(), NullNode.instance, true);
        return new ValueCursor(place, element, value.has(index) ? value.get(index) : NullNode.instance);
    }

    private ValueCursor entry(Shape.Entries entries, String key) {
        Slot entry = new Slot(key, key, slot.help(), entries.under(key, value), NullNode.instance, true);
        return new ValueCursor(path.child(key), entry, entry.valueIn(value));
    }

    private JsonNode withElement(int index, JsonNode element) {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        value.forEach(list::add);
        list.remove(index);
        return element.isNull() ? list : list.insert(index, element);
    }

    private JsonNode withField(String name, JsonNode field) {
        ObjectNode object = (ObjectNode) get().with(name, Value.of(field)).tree();
        if (name.equals(Shape.OneOf.TYPE)
                && shape().as(Shape.OneOf.class)
                        .flatMap(oneOf -> oneOf.groupOf(object))
                        .isPresent()) {
            // The old type's fields would be unknown to the new one.
            object.retain(slotsOf(shape(), object).stream().map(Slot::name).toList());
        }
        return object;
    }

    private BadInput noChild(String step) {
        if (shape().is(Shape.Series.class)) {
            return BadInput.of(
                    path.child(step).toString(),
                    "There is no such place. The list has " + value.size() + ", counted from 1.");
        }
        List<Slot> slots = slots();
        String hint = slots.isEmpty() && !isGroup()
                ? path + " is a single value: " + shape().expected() + "."
                : Names.hint(step, slots.stream().map(Slot::name).toList());
        return BadInput.of(path.child(step).toString(), "There is no such field. " + hint);
    }

    /** Whether it holds its declaration's own default, as against a value that is written, even one that reads the same. */
    @SuppressWarnings("ReferenceEquality")
    public boolean isDefault() {
        return value() == slot().initial();
    }
}
