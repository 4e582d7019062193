package org.tiltyard.schema.shape;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** Reads {@link Shape}s off records' declarations. */
public final class Shapes {
    private static final ClassValue<Shape> DECLARED = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            if (type == Variant.class) {
                return new Shape.Changes();
            }
            if (type == NamedValues.class) {
                return new Shape.Group(type, List.of());
            }
            if (type.isEnum()) {
                return choiceOf(type);
            }
            return type.isSealed() ? oneOf(type) : groupOf(type);
        }
    };

    private Shapes() {}

    /** The shape of a record, an enum or a sealed set of records. */
    public static Shape of(Class<?> type) {
        return DECLARED.get(type);
    }

    /** The simplest value of a shape: what a new row or a new place in a list starts as. */
    public static JsonNode blank(Shape shape) {
        return shape.accept(new Blank());
    }

    private static final class Blank implements Shape.Cases<JsonNode> {
        private final JsonNodeFactory nodes = JsonNodeFactory.instance;

        @Override
        public JsonNode numeric(Shape.Numeric shape) {
            return Numbers.node(Math.min(shape.max(), Math.max(shape.min(), 0)));
        }

        @Override
        public JsonNode flag(Shape.Flag shape) {
            return BooleanNode.FALSE;
        }

        @Override
        public JsonNode text(Shape.Text shape) {
            return nodes.textNode("");
        }

        @Override
        public JsonNode choice(Shape.Choice shape) {
            return nodes.textNode(shape.options().keySet().iterator().next());
        }

        @Override
        public JsonNode reference(Shape.Reference shape) {
            return nodes.textNode("");
        }

        @Override
        public JsonNode series(Shape.Series shape) {
            return nodes.arrayNode();
        }

        @Override
        public JsonNode oneOf(Shape.OneOf shape) {
            return nodes.objectNode()
                    .set(Shape.OneOf.TYPE, blank(shape.typeSlot().shape()));
        }

        @Override
        public JsonNode otherwise(Shape shape) {
            return nodes.objectNode();
        }
    }

    private static Shape choiceOf(Class<?> type) {
        Map<String, Object> options = new LinkedHashMap<>();
        for (Object constant : type.getEnumConstants()) {
            options.put(Names.of((Enum<?>) constant), constant);
        }
        return new Shape.Choice(Collections.unmodifiableMap(options));
    }

    private static Shape oneOf(Class<?> type) {
        Map<String, Shape.Group> types = new LinkedHashMap<>();
        for (Class<?> permitted : type.getPermittedSubclasses()) {
            types.put(Names.kebab(permitted.getSimpleName()), groupOf(permitted));
        }
        return new Shape.OneOf(Collections.unmodifiableMap(types));
    }

    private static Shape.Group groupOf(Class<?> type) {
        return new Shape.Group(
                type, Stream.of(type.getRecordComponents()).map(Shapes::slotOf).toList());
    }

    private static Slot slotOf(RecordComponent component) {
        Field field = requireNonNull(component.getAnnotation(Field.class), () -> component + " needs a @Field");
        Shape shape = shapeOf(component.getGenericType(), field);
        String name = field.name().isEmpty() ? component.getName() : field.name();
        String label = field.label().isEmpty() ? Names.spoken(name) : field.label();
        return new Slot(
                name,
                label,
                field.help(),
                shape,
                initialOf(component, field, shape),
                field.required(),
                field.orOneOf(),
                field.unless());
    }

    private static JsonNode initialOf(RecordComponent component, Field field, Shape shape) {
        if (!field.initial().isEmpty()) {
            return TypedText.parse(field.initial(), shape);
        }
        boolean nullable = component.getAnnotatedType().isAnnotationPresent(Nullable.class);
        return nullable || field.required() ? NullNode.instance : blank(shape);
    }

    private static Shape shapeOf(Type type, Field field) {
        if (type instanceof ParameterizedType generic) {
            Type[] arguments = generic.getActualTypeArguments();
            Type element = arguments[arguments.length - 1];
            if (generic.getRawType() != Map.class) {
                return new Shape.Series(shapeOf(element, field));
            }
            return new Shape.Entries(shapeOf(field.nests() ? double.class : element, field), field.nests());
        }
        boolean whole = type == int.class || type == Integer.class;
        if (whole
                || type == double.class
                || type == Double.class
                || type == Amount.class
                || !field.orOneOf().isEmpty()) {
            double max = Double.isNaN(field.max()) ? field.unit().ceiling() : field.max();
            return new Shape.Numeric(whole, field.unit(), field.min(), max, type == Amount.class);
        }
        if (type == boolean.class) {
            return new Shape.Flag();
        }
        if (type == String.class) {
            return field.refers().isEmpty() ? new Shape.Text(field.text()) : new Shape.Reference(field.refers());
        }
        return of((Class<?>) type);
    }
}
