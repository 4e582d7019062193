package org.tiltyard.io.sources.mapping;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.sources.data.Literal;
import org.tiltyard.pack.model.RowIds;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.TruthWords;

/** One field of a source. It is shown every row's value first, since those tell how the game spells this field. */
public final class MappedField {
    /** Converting there and back may change the last of fifteen digits. */
    private static final double TOLERANCE = 2e-14;

    /** What people type into a cell that is to hold nothing. */
    private static final Set<String> DASHES = Set.of("-", "–", "—");

    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\s*[,;|]\\s*");

    private final ValuePath field;
    private final Mapping mapping;
    private final Shape shape;
    private final Optional<MappedNumber> number;
    private final Optional<JsonNode> fallback;

    /** For a choice or a truth value: how the game's files spell those of ours that they hold. */
    private final Map<JsonNode, Datum> spellings = new LinkedHashMap<>();

    /** The same for the ids and the choices that they spell otherwise than we do. */
    private final Map<String, String> wordSpellings = new HashMap<>();

    /**
     * @param field the steps inside our row
     * @throws BadInput when the field holds no single value, or the mapping does not suit it
     */
    public MappedField(ValuePath field, Mapping mapping, Shape shape) {
        this.field = field;
        this.mapping = mapping;
        this.shape = shape;
        number = shape.as(Shape.Numeric.class).map(numeric -> new MappedNumber(mapping, numeric));
        if (!isSingle(shape)) {
            throw BadInput.of(
                    "Only a number, a text, a choice, a truth value or a list of words can be linked, and this is "
                            + shape.expected() + ".");
        }
        if (number.isEmpty() && (mapping.isConverted() || mapping.part() != null || mapping.whole())) {
            throw BadInput.of("\"scale\", \"inverse\", \"part\" and \"whole\" are for numbers, and this is "
                    + shape.expected() + ".");
        }
        mapping.values().values().forEach(ours -> TypedText.parse(ours, shape));
        fallback = Optional.ofNullable(mapping.fallback())
                .map(text -> translated(text)
                        .orElseGet(() -> number.isPresent() ? number.get().ofDefault(text) : other(text)));
    }

    public static boolean isSingle(Shape shape) {
        return shape.as(Shape.Series.class)
                .map(TypedText::isWords)
                .orElse(Stream.of(
                                Shape.Numeric.class,
                                Shape.Flag.class,
                                Shape.Text.class,
                                Shape.Choice.class,
                                Shape.Reference.class)
                        .anyMatch(shape::is));
    }

    /** Whether two values are one to the game. */
    public static boolean isSame(JsonNode one, JsonNode other) {
        return (one.isNumber() && other.isNumber())
                ? isSame(one.doubleValue(), other.doubleValue())
                : one.equals(other);
    }

    static boolean isSame(double one, double other) {
        return Math.abs(one - other) <= TOLERANCE * Math.abs(other);
    }

    public ValuePath field() {
        return field;
    }

    public Mapping mapping() {
        return mapping;
    }

    public void learnFrom(Datum datum, FileNotation notation) {
        number.ifPresent(numeric -> numeric.learnFrom(datum, notation));
    }

    /** @throws BadInput with the cause and a remedy, when the row cannot be read */
    public JsonNode read(Datum datum, FileNotation notation) {
        if (datum.kind() == Datum.Kind.FAULT) {
            throw BadInput.of(datum.text());
        }
        if (isBlank(datum)) {
            return fallback.orElseThrow(
                    () -> BadInput.of("It is " + (datum.kind() == Datum.Kind.ABSENT ? "absent" : "empty")
                            + ". Say with \"default\" what the game takes then."));
        }
        Optional<JsonNode> translated = datum.kind() == Datum.Kind.LIST ? Optional.empty() : translated(datum.text());
        if (number.isPresent()) {
            return translated
                    .or(() -> number.get().read(datum, notation))
                    .or(() -> fallback)
                    .orElseThrow(() -> BadInput.of("\"" + datum.text() + "\" has no part " + mapping.part()
                            + ". Say with \"default\" what the game takes then."));
        }
        JsonNode value =
                datum.kind() == Datum.Kind.LIST ? list(datum) : translated.orElseGet(() -> other(datum.text()));
        if (shape.is(Shape.Flag.class) || shape.is(Shape.Choice.class)) {
            spellings.putIfAbsent(value, datum);
        }
        return value;
    }

    /**
     * @param keys gives the game's own name for a linked row
     * @throws BadInput when the game's file cannot hold the value
     */
    public void write(Datum datum, JsonNode value, FileNotation notation, Function<ValuePath, Optional<String>> keys) {
        if (number.isPresent() && !value.isNumber()) {
            throw BadInput.of(
                    "A game's file cannot hold a formula. Save a number here, or link the game's value to a stat and give the formula in the source's \"set\".");
        }
        Optional<String> code = mapping.values().keySet().stream()
                .filter(theirs -> isSame(translated(theirs).orElseThrow(), value))
                .findFirst();
        if (code.isPresent()) {
            datum.writer()
                    .accept(new Literal(
                            code.get(),
                            !NumberUtils.isParsable(code.get()) && !code.get().matches("true|false")));
        } else if (number.isEmpty()) {
            datum.writer().accept(literalOf(value, datum, keys));
        } else if (isBlank(datum) || translated(datum.text()).isPresent()) {
            number.get().replaceCell(datum, value.doubleValue(), notation);
        } else {
            number.get().write(datum, value.doubleValue(), notation);
        }
    }

    /** Whether a row takes the default. */
    public boolean isBlank(Datum datum) {
        return datum.isBlank()
                || (number.isPresent()
                        && DASHES.contains(datum.text())
                        && translated(datum.text()).isEmpty());
    }

    /** Our value for one of the game's words or codes. */
    private Optional<JsonNode> translated(String text) {
        return oursFor(text).map(ours -> TypedText.parse(ours, shape));
    }

    private Optional<String> oursFor(String text) {
        if (mapping.values().isEmpty()) {
            return Optional.empty();
        }
        return Optional.ofNullable(mapping.values().get(text))
                .or(() -> mapping.values().entrySet().stream()
                        .filter(value -> value.getKey().equalsIgnoreCase(text) || (value.getKey() + ".0").equals(text))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    private JsonNode other(String text) {
        if (shape.is(Shape.Flag.class)) {
            return BooleanNode.valueOf(TruthWords.read(text).orElseThrow(() -> unknown(text)));
        }
        if (shape.is(Shape.Series.class)) {
            return words(BETWEEN_WORDS.splitAsStream(text));
        }
        return word(text, shape);
    }

    private JsonNode list(Datum datum) {
        if (!shape.is(Shape.Series.class) || datum.items().stream().anyMatch(item -> item.kind() == Datum.Kind.FAULT)) {
            throw BadInput.of("Expected " + shape.expected()
                    + ", but found a list of other things. Point at one value, as in /types/0.");
        }
        return words(datum.items().stream().map(Datum::text));
    }

    private JsonNode words(Stream<String> words) {
        Shape element = shape.as(Shape.Series.class).orElseThrow().element();
        return JsonNodeFactory.instance
                .arrayNode()
                .addAll(words.filter(word -> !word.isBlank())
                        .map(word -> word(oursFor(word).orElse(word), element))
                        .toList());
    }

    private JsonNode word(String text, Shape wanted) {
        Optional<Shape.Choice> choice = wanted.as(Shape.Choice.class);
        if (choice.isPresent()
                && !choice.get().options().containsKey(choice.get().spelling(text))) {
            throw unknown(text);
        }
        String ours = wanted.is(Shape.Reference.class)
                ? RowIds.from(text)
                : choice.map(options -> options.spelling(text)).orElse(text);
        if (!ours.equals(text)) {
            wordSpellings.putIfAbsent(ours, text);
        }
        return TextNode.valueOf(ours);
    }

    private BadInput unknown(String text) {
        return BadInput.of("Expected " + shape.expected() + ", but found \"" + StringUtils.abbreviate(text, 60)
                + "\". Say what it stands for with \"values\".");
    }

    private Literal literalOf(JsonNode value, Datum old, Function<ValuePath, Optional<String>> keys) {
        Datum known = spellings.get(value);
        String model = old.isBlank()
                ? spellings.values().stream().map(Datum::text).findFirst().orElse("")
                : old.text();
        if (value.isBoolean()) {
            return new Literal(inCaseOf(model, TruthWords.like(model, value.booleanValue())), false);
        }
        if (known != null) {
            return new Literal(known.text(), !known.isNumber());
        }
        if (!mapping.values().isEmpty()
                && !value.isArray()
                && (shape.is(Shape.Choice.class) || translated(old.text()).isPresent())) {
            throw BadInput.of("The source's \"values\" has no word or code of the game's for " + TypedText.show(value)
                    + ". Add it there first.");
        }
        if (value.isArray()) {
            Matcher between = BETWEEN_WORDS.matcher(old.text());
            return new Literal(
                    value.valueStream()
                            .map(word -> theirWord(
                                    word.asText(),
                                    shape.as(Shape.Series.class).orElseThrow().element(),
                                    keys))
                            .collect(joining(between.find() ? between.group() : ", ")),
                    true);
        }
        if (shape.is(Shape.Choice.class)) {
            return new Literal(inCaseOf(model, value.asText()), true);
        }
        String word = theirWord(value.asText(), shape, keys);
        return new Literal(word, !(old.isNumber() && NumberUtils.isParsable(word)));
    }

    /** The game's code for one of our words, or its own name for a row, or else the word as the other rows spell it. */
    private String theirWord(String ours, Shape wanted, Function<ValuePath, Optional<String>> keys) {
        return mapping.values().entrySet().stream()
                .filter(code -> code.getValue().equals(ours))
                .map(Map.Entry::getKey)
                .findFirst()
                .or(() -> Optional.ofNullable(wordSpellings.get(ours)))
                .or(() -> wanted.as(Shape.Reference.class)
                        .flatMap(reference -> keys.apply(ValuePath.of(reference.table(), ours))))
                .orElse(ours);
    }

    private static String inCaseOf(String model, String word) {
        if (model.isEmpty() || !Character.isUpperCase(model.charAt(0))) {
            return word;
        }
        return model.equals(model.toUpperCase(Locale.ROOT))
                ? word.toUpperCase(Locale.ROOT)
                : StringUtils.capitalize(word);
    }
}
