package org.tiltyard.schema.shape;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.text.TruthWords;

/** Values as people type them, in a field of the window or after {@code --set PATH=}. */
public final class TypedText {
    public static final String NOTHING = "null";
    private static final int FEWEST_DIGITS = 3;

    /** A bracket, or an operator after a digit. */
    private static final Pattern ARITHMETIC = Pattern.compile("\\(|\\d ?[-+*/^%] ?[-+.\\d]");

    private TypedText() {}

    /**
     * Reads text as a value of a shape. Limits and references are checked later, with the rest of the pack.
     *
     * @throws BadInput when the text is no such value; its problem has no path yet
     */
    public static JsonNode parse(String typed, Shape shape) {
        if (shape.is(Shape.Text.class)) {
            return TextNode.valueOf(typed);
        }
        String text = typed.strip();
        return text.equals(NOTHING) ? NullNode.instance : shape.accept(new Reader(text));
    }

    private record Reader(String typed) implements Shape.Cases<JsonNode> {
        @Override
        public JsonNode numeric(Shape.Numeric shape) {
            return typed.startsWith(Formula.MARK) ? TextNode.valueOf(typed) : Numbers.node(number(typed, shape));
        }

        @Override
        public JsonNode flag(Shape.Flag shape) {
            return BooleanNode.valueOf(TypedText.flag(typed));
        }

        @Override
        public JsonNode choice(Shape.Choice shape) {
            return TextNode.valueOf(shape.spelling(typed));
        }

        @Override
        public JsonNode reference(Shape.Reference shape) {
            return typed.isEmpty() ? NullNode.instance : TextNode.valueOf(typed);
        }

        @Override
        public JsonNode series(Shape.Series shape) {
            return isWords(shape) && !typed.startsWith("[") ? words(typed, shape.element()) : json(typed, shape);
        }

        @Override
        public JsonNode otherwise(Shape shape) {
            return json(typed, shape);
        }
    }

    /** The text that {@link #parse} reads back as this value. */
    public static String show(JsonNode value) {
        if (value.isNumber()) {
            return Numbers.plain(value.doubleValue());
        }
        return value.isTextual() ? value.textValue() : value.toString();
    }

    /** A number that stands by itself, with no others to show its decimal mark, or arithmetic such as {@code 25*1.5}. */
    public static double number(String typed, Shape.Numeric shape) {
        try {
            return meantBy(new Notation(true).read(typed, shape), shape);
        } catch (BadInput noNumber) {
            if (!isArithmetic(typed)) {
                throw noNumber;
            }
            return shape.nearest(Formula.parse(typed).evaluate(Scope.EMPTY));
        }
    }

    public static boolean isArithmetic(String typed) {
        return ARITHMETIC.matcher(typed).find();
    }

    /** Nobody can type a third in full, so 0.333 stands for it where that is what the game can store. */
    private static double meantBy(BigDecimal typed, Shape.Numeric shape) {
        double storable = shape.storable(typed.doubleValue());
        boolean isItsRounding = typed.scale() > 0
                && typed.precision() >= FEWEST_DIGITS
                && Double.isFinite(storable)
                && Numbers.round(storable, typed.scale()) == typed.doubleValue();
        return isItsRounding ? storable : typed.doubleValue();
    }

    private static boolean flag(String text) {
        return TruthWords.read(text).orElseThrow(() -> unexpected(text, new Shape.Flag()));
    }

    /** Whether a list may be typed with bare commas. One of numbers may not: a comma can be a decimal mark. */
    public static boolean isWords(Shape.Series series) {
        return series.element().is(Shape.Reference.class)
                || series.element().is(Shape.Choice.class)
                || series.element().equals(new Shape.Text(Shape.Text.Kind.WORD));
    }

    private static JsonNode words(String text, Shape element) {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        Stream.of(text.split("[,;]", -1))
                .filter(word -> !word.isBlank())
                .forEach(word -> list.add(parse(word.strip(), element)));
        return list;
    }

    private static JsonNode json(String text, Shape shape) {
        try {
            return JsonTrees.read(text);
        } catch (IOException notJson) {
            throw unexpected(text, shape);
        }
    }

    private static BadInput unexpected(String text, Shape shape) {
        return BadInput.of("Expected " + shape.expected() + ", but found \"" + text + "\".");
    }
}
