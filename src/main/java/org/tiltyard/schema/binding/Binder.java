package org.tiltyard.schema.binding;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Amount;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/** Builds a record from a JSON tree by its shape, and finds every problem on the way in place of stopping at one. */
public final class Binder {
    private static final int LONGEST_QUOTE = 60;

    /** Finding a record's constructor takes longer than all the rest of reading a row. */
    private static final Map<Class<?>, Constructor<?>> CONSTRUCTORS = new ConcurrentHashMap<>();

    private final List<Problem> problems = new ArrayList<>();
    private final List<Binding.Link> links = new ArrayList<>();

    /** The steps to the value at hand. Few values need their path, so it is made only when one does. */
    private final List<String> steps;

    private int errors;

    private Binder(ValuePath start) {
        steps = new ArrayList<>(start.steps());
    }

    public static Binding bind(JsonNode value, Shape shape, ValuePath path) {
        Binder binder = new Binder(path);
        Object bound = binder.read(value, shape);
        return new Binding(bound, List.copyOf(binder.problems), List.copyOf(binder.links));
    }

    /** Reads a record that stands by itself, outside any table. */
    public static <R> R record(JsonNode value, Class<R> type, ValuePath path) {
        Binding binding = bind(value, Shapes.of(type), path);
        BadInput.throwIfAny(binding.problems());
        return type.cast(requireNonNull(binding.value()));
    }

    /** Reads a record whose values the program itself has given. */
    public static <R> R record(Value value, Class<R> type) {
        return record(value.tree(), type, ValuePath.of());
    }

    /** A record with every field at its default. */
    public static <R> R defaults(Class<R> type) {
        return record(JsonNodeFactory.instance.objectNode(), type, ValuePath.of());
    }

    private @Nullable Object read(JsonNode value, Shape shape) {
        return shape.accept(new Reader(value)).orElse(null);
    }

    private @Nullable Object readAt(String step, JsonNode value, Shape shape) {
        steps.add(step);
        Object read = read(value, shape);
        steps.remove(steps.size() - 1);
        return read;
    }

    private ValuePath path() {
        return new ValuePath(steps);
    }

    /** Gives nothing for a value that it has reported a problem with. */
    private final class Reader implements Shape.Visitor<Optional<?>> {
        private final JsonNode value;

        Reader(JsonNode value) {
            this.value = value;
        }

        @Override
        public Optional<?> numeric(Shape.Numeric shape) {
            if (shape.live() && FormulaText.isFormula(value)) {
                return Optional.of(new Amount(0, value.textValue()));
            }
            return Optional.ofNullable(value.isNumber() ? number(value, shape) : unexpected(value, shape));
        }

        @Override
        public Optional<?> flag(Shape.Flag shape) {
            return Optional.ofNullable(value.isBoolean() ? value.booleanValue() : unexpected(value, shape));
        }

        @Override
        public Optional<?> text(Shape.Text shape) {
            return Optional.ofNullable(value.isTextual() ? value.textValue() : unexpected(value, shape));
        }

        @Override
        public Optional<?> choice(Shape.Choice shape) {
            return Optional.ofNullable(value.isTextual() ? chosen(value.textValue(), shape) : unexpected(value, shape));
        }

        @Override
        public Optional<?> reference(Shape.Reference shape) {
            if (!value.isTextual() && !value.isIntegralNumber()) {
                return Optional.ofNullable(unexpected(value, shape));
            }
            links.add(new Binding.Link(path(), shape, value.asText()));
            return Optional.of(value.asText());
        }

        @Override
        public Optional<?> series(Shape.Series shape) {
            return Optional.ofNullable(value.isArray() ? list(value, shape) : unexpected(value, shape));
        }

        @Override
        public Optional<?> entries(Shape.Entries shape) {
            return Optional.ofNullable(value.isObject() ? map(value, shape) : unexpected(value, shape));
        }

        @Override
        public Optional<?> group(Shape.Group shape) {
            return Optional.ofNullable(value.isObject() ? fields(value, shape, shape) : unexpected(value, shape));
        }

        @Override
        public Optional<?> oneOf(Shape.OneOf shape) {
            return Optional.ofNullable(value.isObject() ? typed(value, shape) : unexpected(value, shape));
        }

        @Override
        public Optional<?> changes(Shape.Changes shape) {
            return Optional.ofNullable(value.isObject() ? Variant.from(value) : unexpected(value, shape));
        }
    }

    private @Nullable Object typed(JsonNode value, Shape.OneOf shape) {
        if (field(value, shape.typeSlot()) == null) {
            return null;
        }
        return fields(value, shape.groupOf(value).orElseThrow(), shape);
    }

    private @Nullable Object map(JsonNode value, Shape.Entries shape) {
        int errorsBefore = errors;
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : value.properties()) {
            String key = entry.getKey();
            entries.put(key, readAt(key, entry.getValue(), shape.under(key, value)));
        }
        return errors == errorsBefore ? Collections.unmodifiableMap(entries) : null;
    }

    private @Nullable Object number(JsonNode value, Shape.Numeric shape) {
        double number = value.doubleValue();
        if (!shape.admits(number)) {
            return unexpected(value, shape);
        }
        if (shape.whole()) {
            return (int) number;
        }
        return shape.live() ? Amount.of(number) : number;
    }

    private @Nullable Object chosen(String text, Shape.Choice shape) {
        Object chosen = shape.options().get(shape.spelling(text));
        if (chosen == null) {
            report(
                    path(),
                    "\"" + text + "\" is not a choice here. "
                            + Names.hint(text, shape.options().keySet()));
        }
        return chosen;
    }

    private @Nullable Object list(JsonNode value, Shape.Series shape) {
        int errorsBefore = errors;
        List<@Nullable Object> elements = new ArrayList<>();
        for (int index = 0; index < value.size(); index++) {
            elements.add(readAt(Integer.toString(index + 1), value.get(index), shape.element()));
        }
        return errors == errorsBefore ? List.copyOf(elements) : null;
    }

    /** @param whole the group itself, or the sealed set that it is one of */
    private @Nullable Object fields(JsonNode value, Shape.Group shape, Shape whole) {
        int errorsBefore = errors;
        if (writtenFields(value, shape) < value.size()) {
            reportUnknownFields(value, whole);
        }
        @Nullable Object[] components = new Object[shape.slots().size()];
        for (int index = 0; index < components.length; index++) {
            components[index] = field(value, shape.slots().get(index).within(value));
        }
        if (errors > errorsBefore) {
            return null;
        }
        Object record = shape.type() == NamedValues.class
                ? named(shape.names(), components)
                : construct(shape.type(), components);
        if (record instanceof Checked checked) {
            checked.check(findingsAt(path()));
        }
        return errors == errorsBefore ? record : null;
    }

    private static int writtenFields(JsonNode value, Shape.Group shape) {
        int count = 0;
        for (int index = 0; index < shape.slots().size() && count < value.size(); index++) {
            count += value.has(shape.slots().get(index).name()) ? 1 : 0;
        }
        return count;
    }

    private void reportUnknownFields(JsonNode value, Shape shape) {
        List<String> known =
                ValueCursor.slotsOf(shape, value).stream().map(Slot::name).toList();
        for (Map.Entry<String, JsonNode> entry : value.properties()) {
            if (!known.contains(entry.getKey())) {
                report(path().child(entry.getKey()), "There is no such field. " + Names.hint(entry.getKey(), known));
            }
        }
    }

    private @Nullable Object field(JsonNode group, Slot slot) {
        JsonNode value = slot.valueIn(group);
        if (value.isNull() && slot.required()) {
            report(
                    path().child(slot.name()),
                    "This field is missing. Expected " + slot.shape().expected() + ".");
        }
        return value.isNull() ? null : readAt(slot.name(), value, slot.shape());
    }

    private static NamedValues named(List<String> names, @Nullable Object[] components) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (int index = 0; index < components.length; index++) {
            values.put(names.get(index), components[index]);
        }
        return new NamedValues(Collections.unmodifiableMap(values));
    }

    private static Constructor<?> canonicalOf(Class<?> type) {
        Class<?>[] types = Stream.of(type.getRecordComponents())
                .map(RecordComponent::getType)
                .toArray(Class<?>[]::new);
        try {
            Constructor<?> canonical = type.getDeclaredConstructor(types);
            canonical.setAccessible(true);
            return canonical;
        } catch (NoSuchMethodException fault) {
            throw new LinkageError("Cannot build " + type, fault);
        }
    }

    private static Object construct(Class<?> type, @Nullable Object[] components) {
        try {
            return CONSTRUCTORS.computeIfAbsent(type, Binder::canonicalOf).newInstance(components);
        } catch (ReflectiveOperationException fault) {
            throw new LinkageError("Cannot build " + type, fault);
        }
    }

    private Checked.Findings findingsAt(ValuePath path) {
        return new Checked.Findings() {
            @Override
            public void error(String field, String message) {
                report(pathOf(field), message);
            }

            @Override
            public void warning(String field, String message) {
                problems.add(Problem.warning(pathOf(field).toString(), message));
            }

            private ValuePath pathOf(String field) {
                return field.isEmpty() ? path : path.child(field);
            }
        };
    }

    private @Nullable Object unexpected(JsonNode value, Shape shape) {
        String found = value.isNumber() ? value.asText() : StringUtils.abbreviate(value.toString(), LONGEST_QUOTE);
        report(path(), "Expected " + shape.expected() + ", but found " + found + ".");
        return null;
    }

    private void report(ValuePath path, String message) {
        errors++;
        problems.add(Problem.error(path.toString(), message));
    }
}
