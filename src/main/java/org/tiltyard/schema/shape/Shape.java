package org.tiltyard.schema.shape;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** The kind of value that may stand at a path. */
public sealed interface Shape {
    /** What belongs here, to finish the sentence "expected …". */
    String expected();

    <R> R accept(Visitor<R> visitor);

    /** This shape as one particular kind, for code that cares about that kind alone. */
    default <S extends Shape> Optional<S> as(Class<S> kind) {
        return kind.isInstance(this) ? Optional.of(kind.cast(this)) : Optional.empty();
    }

    default boolean is(Class<? extends Shape> kind) {
        return kind.isInstance(this);
    }

    /** The symbol of a number's unit. Other shapes have none. */
    default String symbol() {
        return as(Numeric.class).map(numeric -> numeric.unit().symbol()).orElse("");
    }

    /** One method for each kind of shape, so that the compiler finds every place that a new kind affects. */
    interface Visitor<R> {
        R numeric(Numeric shape);

        R flag(Flag shape);

        R text(Text shape);

        R choice(Choice shape);

        R reference(Reference shape);

        R series(Series shape);

        R entries(Entries shape);

        R group(Group shape);

        R oneOf(OneOf shape);

        R changes(Changes shape);
    }

    /** A visitor that treats a few kinds specially, and all the others alike. */
    interface Cases<R> extends Visitor<R> {
        R otherwise(Shape shape);

        @Override
        default R numeric(Numeric shape) {
            return otherwise(shape);
        }

        @Override
        default R flag(Flag shape) {
            return otherwise(shape);
        }

        @Override
        default R text(Text shape) {
            return otherwise(shape);
        }

        @Override
        default R choice(Choice shape) {
            return otherwise(shape);
        }

        @Override
        default R reference(Reference shape) {
            return otherwise(shape);
        }

        @Override
        default R series(Series shape) {
            return otherwise(shape);
        }

        @Override
        default R entries(Entries shape) {
            return otherwise(shape);
        }

        @Override
        default R group(Group shape) {
            return otherwise(shape);
        }

        @Override
        default R oneOf(OneOf shape) {
            return otherwise(shape);
        }

        @Override
        default R changes(Changes shape) {
            return otherwise(shape);
        }
    }

    /**
     * @param live whether it holds an {@link Amount}, whose formula may wait for the match
     * @param stored null unless the value lies in a game's own file, which holds only whole numbers for it
     */
    record Numeric(
            boolean whole,
            Quantity unit,
            double min,
            double max,
            boolean live,
            @Nullable StoredWhole stored) implements Shape {
        public Numeric(boolean whole, Quantity unit, double min, double max) {
            this(whole, unit, min, max, false);
        }

        public Numeric(boolean whole, Quantity unit, double min, double max, boolean live) {
            this(whole, unit, min, max, live, null);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.numeric(this);
        }

        @Override
        public String expected() {
            String range = " from " + Numbers.plain(min) + " to " + Numbers.plain(max);
            return ((whole ? "a whole number" : "a number") + range + " " + unit.symbol()).strip()
                    + (stored == null ? "" : " " + stored.expected());
        }

        public boolean admits(double value) {
            return value >= min
                    && value <= max
                    && (!whole || value == Math.rint(value))
                    && (stored == null || stored.admits(value));
        }

        /** What a field of this shape makes of a worked number. */
        public double nearest(double worked) {
            return whole ? Formula.round(Numbers.tidied(storable(worked))) : Numbers.tidied(storable(worked));
        }

        /** The nearest value that the game's own file can store, which is within the limits if this one is. */
        public double storable(double value) {
            if (stored == null) {
                return value;
            }
            double nearest = stored.nearest(value);
            if (nearest < min && value >= min) {
                return stored.stepped(nearest, 1);
            }
            return nearest > max && value <= max ? stored.stepped(nearest, -1) : nearest;
        }

        /** As {@link #storable}, for a change that must not be rounded away: it moves by at least one of the game's units. */
        public double storableFrom(double before, double after) {
            double nearest = storable(after);
            return stored != null && after != before && nearest == storable(before)
                    ? stored.stepped(before, Math.signum(after - before))
                    : nearest;
        }

        public double step() {
            return whole ? Math.max(1, unit.step()) : unit.step();
        }
    }

    record Flag() implements Shape {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.flag(this);
        }

        @Override
        public String expected() {
            return "true or false";
        }
    }

    record Text(Kind kind) implements Shape {
        public enum Kind {
            PROSE,
            /** It holds no comma, so a list of them may be typed with bare commas. */
            WORD,
            /** A formula that is worked out in the match. A rename follows the rows that it names. */
            FORMULA
        }

        public Text() {
            this(Kind.PROSE);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.text(this);
        }

        @Override
        public String expected() {
            return "text";
        }
    }

    /** One constant of an enum, by its kebab-case name, or one of some texts that a designer has listed. */
    record Choice(Map<String, Object> options) implements Shape {
        public static Choice among(List<String> texts) {
            Map<String, Object> options = new LinkedHashMap<>();
            texts.forEach(text -> options.put(text, text));
            return new Choice(Collections.unmodifiableMap(options));
        }

        /** The option that a text spells, in any case and with any word breaks, or else the text itself. */
        public String spelling(String text) {
            if (options.containsKey(text)) {
                return text;
            }
            String words = Names.kebab(text);
            return options.keySet().stream()
                    .filter(option -> Names.kebab(option).equals(words))
                    .findFirst()
                    .orElse(text);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.choice(this);
        }

        @Override
        public String expected() {
            return "one of " + String.join(", ", options.keySet());
        }
    }

    /** The id of a row in another table. */
    record Reference(String table) implements Shape {
        /** Refers to a row of any table of units, written with its table: {@code fighters.hero}. */
        public static final String ANY_UNIT = "*";

        public boolean toUnit() {
            return table.equals(ANY_UNIT);
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.reference(this);
        }

        @Override
        public String expected() {
            return toUnit() ? "a unit, as TABLE.ID" : "the id of a row in " + table;
        }
    }

    /** A list. Paths count its places from 1. */
    record Series(Shape element) implements Shape {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.series(this);
        }

        @Override
        public String expected() {
            return "a list in [ ]";
        }
    }

    /**
     * Values under keys that the designer chooses, in their written order.
     *
     * @param nests whether a key may hold further keys in place of a value, as in a lookup of two keys
     */
    record Entries(Shape element, boolean nests) implements Shape {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.entries(this);
        }

        @Override
        public String expected() {
            return "an object in { } of keys and their values";
        }

        /** The shape of what stands under a key. A new key is like the first one. */
        public Shape under(String key, JsonNode entries) {
            JsonNode sample = entries.has(key) || entries.isEmpty()
                    ? entries.path(key)
                    : entries.iterator().next();
            return nests && sample.isObject() ? new Entries(element, false) : element;
        }
    }

    /** A record: a row, or a named group of fields inside one. */
    record Group(Class<?> type, List<Slot> slots) implements Shape {
        public Optional<Slot> slot(String name) {
            return slots.stream().filter(slot -> slot.name().equals(name)).findFirst();
        }

        public List<String> names() {
            return slots.stream().map(Slot::name).toList();
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.group(this);
        }

        @Override
        public String expected() {
            return "an object in { }";
        }
    }

    /** A sealed set of records, told apart by a type field that holds the record's name in kebab-case. */
    record OneOf(Map<String, Group> types) implements Shape {
        public static final String TYPE = "type";

        /** The field that picks the record. No record declares it. */
        public Slot typeSlot() {
            Choice choice = new Choice(new LinkedHashMap<>(types));
            return new Slot(TYPE, "Type", "Decides which other fields there are.", choice, NullNode.instance, true);
        }

        public Optional<Group> groupOf(JsonNode value) {
            return Optional.ofNullable(types.get(Names.kebab(value.path(TYPE).asText())));
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.oneOf(this);
        }

        @Override
        public String expected() {
            return "an object whose type is one of " + String.join(", ", types.keySet());
        }
    }

    /** A {@link org.tiltyard.schema.path.Variant}. Its keys are paths themselves, so no path leads inside it. */
    record Changes() implements Shape {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.changes(this);
        }

        @Override
        public String expected() {
            return "an object of paths and their values";
        }
    }
}
