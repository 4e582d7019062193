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
import java.util.function.Supplier;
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
    private int errors;

    private Binder() {}

    public static Binding bind(JsonNode value, Shape shape, ValuePath path) {
        Binder binder = new Binder();
        Object bound = binder.read(value, shape, path);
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

    private @Nullable Object read(JsonNode value, Shape shape, ValuePath path) {
        return shape.accept(new Reader(value, path)).orElse(null);
    }

    /** Gives nothing for a value that it has reported a problem with. */
    private final class Reader implements Shape.Visitor<Optional<?>> {
        private final JsonNode value;
        private final ValuePath path;

        Reader(JsonNode value, ValuePath path) {
            this.value = value;
            this.path = path;
        }

        @Override
        public Optional<?> numeric(Shape.Numeric shape) {
            if (shape.live() && FormulaText.isFormula(value)) {
                return Optional.of(new Amount(0, value.textValue()));
            }
            return when(value.isNumber(), shape, () -> number(value, shape, path));
        }

        @Override
        public Optional<?> flag(Shape.Flag shape) {
            return when(value.isBoolean(), shape, value::booleanValue);
        }

        @Override
        public Optional<?> text(Shape.Text shape) {
            return when(value.isTextual(), shape, value::textValue);
        }

        @Override
        public Optional<?> choice(Shape.Choice shape) {
            return when(value.isTextual(), shape, () -> chosen(value.textValue(), shape, path));
        }

        @Override
        public Optional<?> reference(Shape.Reference shape) {
            return when(value.isTextual() || value.isIntegralNumber(), shape, () -> {
                links.add(new Binding.Link(path, shape, value.asText()));
                return value.asText();
            });
        }

        @Override
        public Optional<?> series(Shape.Series shape) {
            return when(value.isArray(), shape, () -> list(value, shape, path));
        }

        @Override
        public Optional<?> entries(Shape.Entries shape) {
            return when(value.isObject(), shape, () -> map(value, shape, path));
        }

        @Override
        public Optional<?> group(Shape.Group shape) {
            return when(value.isObject(), shape, () -> fields(value, shape, shape.names(), path));
        }

        @Override
        public Optional<?> oneOf(Shape.OneOf shape) {
            return when(value.isObject(), shape, () -> typed(value, shape, path));
        }

        @Override
        public Optional<?> changes(Shape.Changes shape) {
            return when(value.isObject(), shape, () -> Variant.from(value));
        }

        private Optional<?> when(boolean fits, Shape shape, Supplier<@Nullable Object> reading) {
            return Optional.ofNullable(fits ? reading.get() : unexpected(value, shape, path));
        }
    }

    private @Nullable Object typed(JsonNode value, Shape.OneOf shape, ValuePath path) {
        if (field(value, shape.typeSlot(), path) == null) {
            return null;
        }
        List<String> known =
                ValueCursor.slotsOf(shape, value).stream().map(Slot::name).toList();
        return fields(value, shape.groupOf(value).orElseThrow(), known, path);
    }

    private @Nullable Object map(JsonNode value, Shape.Entries shape, ValuePath path) {
        int errorsBefore = errors;
        Map<String, @Nullable Object> entries = new LinkedHashMap<>();
        for (Map.Entry<String, JsonNode> entry : value.properties()) {
            String key = entry.getKey();
            entries.put(key, read(entry.getValue(), shape.under(key, value), path.child(key)));
        }
        return errors == errorsBefore ? Collections.unmodifiableMap(entries) : null;
    }

    private @Nullable Object number(JsonNode value, Shape.Numeric shape, ValuePath path) {
        double number = value.doubleValue();
        if (!shape.admits(number)) {
            return unexpected(value, shape, path);
        }
        if (shape.whole()) {
            return (int) number;
        }
        return shape.live() ? Amount.of(number) : number;
    }

    private @Nullable Object chosen(String text, Shape.Choice shape, ValuePath path) {
        Object chosen = shape.options().get(shape.spelling(text));
        if (chosen == null) {
            report(
                    path,
                    "\"" + text + "\" is not a choice here. "
                            + Names.hint(text, shape.options().keySet()));
        }
        return chosen;
    }

    private @Nullable Object list(JsonNode value, Shape.Series shape, ValuePath path) {
        int errorsBefore = errors;
        List<@Nullable Object> elements = new ArrayList<>();
        for (int index = 0; index < value.size(); index++) {
            elements.add(read(value.get(index), shape.element(), path.element(index)));
        }
        return errors == errorsBefore ? List.copyOf(elements) : null;
    }

    private @Nullable Object fields(JsonNode value, Shape.Group shape, List<String> known, ValuePath path) {
        int errorsBefore = errors;
        for (Map.Entry<String, JsonNode> entry : value.properties()) {
            if (!known.contains(entry.getKey())) {
                report(path.child(entry.getKey()), "There is no such field. " + Names.hint(entry.getKey(), known));
            }
        }
        Object[] components = ValueCursor.slotsOf(shape, value).stream()
                .map(slot -> field(value, slot, path))
                .toArray();
        if (errors > errorsBefore) {
            return null;
        }
        Object record = shape.type() == NamedValues.class
                ? named(shape.names(), components)
                : construct(shape.type(), components);
        if (record instanceof Checked checked) {
            checked.check(findingsAt(path));
        }
        return errors == errorsBefore ? record : null;
    }

    private @Nullable Object field(JsonNode group, Slot slot, ValuePath path) {
        JsonNode value = slot.valueIn(group);
        if (value.isNull() && slot.required()) {
            report(
                    path.child(slot.name()),
                    "This field is missing. Expected " + slot.shape().expected() + ".");
        }
        return value.isNull() ? null : read(value, slot.shape(), path.child(slot.name()));
    }

    private static NamedValues named(List<String> names, Object[] components) {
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

    private static Object construct(Class<?> type, Object[] components) {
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

    private @Nullable Object unexpected(JsonNode value, Shape shape, ValuePath path) {
        String found = value.isNumber() ? value.asText() : StringUtils.abbreviate(value.toString(), LONGEST_QUOTE);
        report(path, "Expected " + shape.expected() + ", but found " + found + ".");
        return null;
    }

    private void report(ValuePath path, String message) {
        errors++;
        problems.add(Problem.error(path.toString(), message));
    }
}
