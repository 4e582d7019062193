package org.tiltyard.io.engines;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.pack.linked.RowTrees;
import org.tiltyard.pack.scaling.TableShape;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;

/** The C# classes for some tables. {@code JsonUtility} reads no dictionary, null, list of lists or subclass, so none has one. */
final class UnityClasses {
    static final String FILE = "TiltyardTables.cs";

    private static final String HEADER = """
        // Written by Tiltyard. Export again to change it.
        //
        //     TroopRow[] troops = JsonUtility.FromJson<TroopsTable>(troopsJson.text).rows;

        namespace Tiltyard
        {
        """;
    private static final String KEY = "key";
    private static final String SECOND_KEY = "secondKey";
    private static final String VALUE = "value";

    /** The body of each class, by its name. */
    private final Map<String, String> bodies = new LinkedHashMap<>();

    private final Map<String, UnityType> tables = new HashMap<>();

    /** @param shapes that of each table's rows, by its name */
    UnityClasses(Map<String, Shape> shapes) {
        shapes.forEach((name, shape) -> tables.put(name, tableOf(name, shape)));
    }

    JsonNode jsonOf(WorkedTable table) {
        return requireNonNull(tables.get(table.name())).json().apply(table.rows());
    }

    String source() {
        return bodies.entrySet().stream()
                .map(each -> "    [System.Serializable]\n    public partial class " + each.getKey() + "\n    {\n"
                        + each.getValue() + "    }\n")
                .collect(joining("\n", HEADER, "}\n"));
    }

    private UnityType tableOf(String name, Shape shape) {
        UnityClass row = new UnityClass();
        row.add("id", UnityType.STRING, "What other rows call it.", entry -> Optional.of(entry.path(KEY)));
        String rowName = nameOf(shape, name);
        addFields(row, shape, rowName, entry -> entry.path(VALUE));
        UnityClass table = new UnityClass();
        table.add(
                "rows",
                declare(rowName, row).arrayOf(UnityClasses::entriesOf),
                "The rows of " + name + ".json.",
                Optional::of);
        return declare(name + "-table", table);
    }

    /** @param place what to call a class that has no name of its own */
    private UnityType typeOf(Shape shape, String place) {
        return shape.accept(new Shape.Visitor<UnityType>() {
            @Override
            public UnityType numeric(Shape.Numeric number) {
                return number.whole() ? UnityType.INT : UnityType.DOUBLE;
            }

            @Override
            public UnityType flag(Shape.Flag flag) {
                return UnityType.BOOL;
            }

            @Override
            public UnityType text(Shape.Text text) {
                return UnityType.STRING;
            }

            @Override
            public UnityType choice(Shape.Choice choice) {
                return UnityType.STRING;
            }

            @Override
            public UnityType reference(Shape.Reference reference) {
                return UnityType.STRING;
            }

            @Override
            public UnityType series(Shape.Series series) {
                return listOf(typeOf(series.element(), place), place);
            }

            @Override
            public UnityType entries(Shape.Entries entries) {
                return pairsOf(typeOf(entries.element(), place), entries.nests());
            }

            @Override
            public UnityType changes(Shape.Changes changes) {
                return pairsOf(UnityType.STRING, false);
            }

            @Override
            public UnityType group(Shape.Group group) {
                return classOf(group, place);
            }

            @Override
            public UnityType oneOf(Shape.OneOf oneOf) {
                return classOf(oneOf, place);
            }
        });
    }

    private UnityType listOf(UnityType item, String place) {
        if (!item.isArray()) {
            return item.arrayOf(JsonNode::valueStream);
        }
        UnityClass inner = new UnityClass();
        inner.add("items", item, "The inner list.", Optional::of);
        return declare(place + "-list", inner).arrayOf(JsonNode::valueStream);
    }

    /** A dictionary becomes a list of keys and values, in its order. */
    private UnityType pairsOf(UnityType value, boolean mayHaveTwoKeys) {
        UnityClass pair = new UnityClass().with(KEY, UnityType.STRING, "What the value stands under.");
        if (mayHaveTwoKeys) {
            pair.with(SECOND_KEY, UnityType.STRING, "Empty where there is only one key.");
        }
        pair.with(VALUE, value, "What stands there.");
        return declare(mayHaveTwoKeys ? "lookup-entry" : value.name() + "-entry", pair)
                .arrayOf(mayHaveTwoKeys ? UnityClasses::entriesOfTwoKeys : UnityClasses::entriesOf);
    }

    private UnityType classOf(Shape shape, String place) {
        UnityClass fields = new UnityClass();
        String name = nameOf(shape, place);
        addFields(fields, shape, name, UnaryOperator.identity());
        return declare(name, fields);
    }

    /** A sealed set gets the fields of all its types. Those of one name and kind are one field. */
    private void addFields(UnityClass holder, Shape shape, String name, UnaryOperator<JsonNode> objectIn) {
        Map<List<String>, List<Slot>> alike = RowTrees.slotsOf(shape)
                .collect(Collectors.groupingBy(
                        slot -> List.of(slot.name(), kindOf(slot, name)), LinkedHashMap::new, Collectors.toList()));
        for (List<Slot> slots : alike.values()) {
            String key = slots.get(0).name();
            addField(
                    holder,
                    slots,
                    placeOf(slots.get(0), name),
                    written -> Optional.of(objectIn.apply(written))
                            .filter(object -> slotsIn(shape, object).anyMatch(slots::contains))
                            .map(object -> object.path(key)));
        }
    }

    private void addField(
            UnityClass holder, List<Slot> slots, String place, Function<JsonNode, Optional<JsonNode>> value) {
        String name = slots.get(0).name();
        List<Shape.Numeric> numbers = slots.stream()
                .flatMap(slot -> slot.shape().as(Shape.Numeric.class).stream())
                .toList();
        UnityType type = numbers.stream().allMatch(Shape.Numeric::whole)
                ? typeOf(slots.get(0).shape(), place)
                : UnityType.DOUBLE;
        if (!slots.get(0).orOneOf().isEmpty()) {
            // It is a number in one row, and a choice in another.
            type = UnityType.STRING;
        }
        holder.add(
                name, type, slots.stream().map(UnityClasses::helpOf).distinct().collect(joining(" Or: ")), value);
        if (numbers.stream().anyMatch(Shape.Numeric::live)) {
            holder.add(
                    name + "-formula",
                    UnityType.STRING,
                    "Unless it is empty, this formula gives " + name + " during the fight.",
                    value.andThen(found -> found.map(amount -> amount.isTextual() ? amount : NullNode.instance)));
        }
        if (slots.stream().anyMatch(Slot::optional) && !type.equals(UnityType.STRING)) {
            holder.add(
                    "has-" + name,
                    UnityType.BOOL,
                    "False where " + name + " holds nothing.",
                    value.andThen(
                            found -> found.map(held -> BooleanNode.valueOf(!held.isNull() && !held.isMissingNode()))));
        }
    }

    /** Classes that are alike are one, so that a game's code for a list of actions serves every table that has one. */
    private UnityType declare(String wanted, UnityClass fields) {
        String body = fields.body();
        String name = CSharp.unique(
                CSharp.className(wanted),
                free -> bodies.getOrDefault(free, body).equals(body) && !fields.has(free));
        bodies.put(name, body);
        return new UnityType(name, fields::json);
    }

    private String kindOf(Slot slot, String holder) {
        return slot.shape().is(Shape.Numeric.class)
                ? "number"
                : typeOf(slot.shape(), placeOf(slot, holder)).name();
    }

    private static Stream<Slot> slotsIn(Shape shape, JsonNode object) {
        return shape
                .as(Shape.Group.class)
                .map(Shape.Group::slots)
                .orElseGet(() -> ValueCursor.slotsOf(shape, object))
                .stream();
    }

    private static String placeOf(Slot slot, String holder) {
        return slot.name().equals(TableShape.STATS) ? slot.name() : holder + "-" + slot.name();
    }

    /** That of its record, or of the sealed set that its records belong to. */
    private static String nameOf(Shape shape, String place) {
        return shape.as(Shape.Group.class)
                .<Class<?>>map(Shape.Group::type)
                .or(() -> shape.as(Shape.OneOf.class)
                        .map(oneOf ->
                                oneOf.types().values().iterator().next().type().getEnclosingClass()))
                .filter(type -> type != NamedValues.class)
                .map(UnityClasses::nameOf)
                .orElse(place);
    }

    /** A bare word, such as {@code Physics}, could also be a class of Unity's, and a game that used both would not compile. */
    private static String nameOf(Class<?> type) {
        String name = (type.isMemberClass() ? type.getEnclosingClass().getSimpleName() : "") + type.getSimpleName();
        return Names.kebab(name).contains("-") ? name : name + "Data";
    }

    private static String helpOf(Slot slot) {
        String unit =
                slot.shape().symbol().isEmpty() ? "" : " Unit: " + slot.shape().symbol() + ".";
        String choices = slot.shape()
                .as(Shape.Choice.class)
                .map(choice -> " It is " + choice.expected() + ".")
                .orElse("");
        return slot.help() + unit + choices;
    }

    private static Stream<JsonNode> entriesOf(JsonNode object) {
        return object.propertyStream()
                .map(entry -> JsonNodeFactory.instance
                        .objectNode()
                        .put(KEY, entry.getKey())
                        .set(VALUE, entry.getValue()));
    }

    private static Stream<JsonNode> entriesOfTwoKeys(JsonNode object) {
        return entriesOf(object)
                .flatMap(entry -> !entry.path(VALUE).isObject()
                        ? Stream.of(entry)
                        : entry.path(VALUE)
                                .propertyStream()
                                .map(inner -> JsonNodeFactory.instance
                                        .objectNode()
                                        .put(KEY, entry.path(KEY).textValue())
                                        .put(SECOND_KEY, inner.getKey())
                                        .set(VALUE, inner.getValue())));
    }
}
