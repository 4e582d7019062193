package org.tiltyard.schema.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.formula.Scope;
import org.tiltyard.schema.formula.Symbol;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;

/**
 * How a formula is written where a number could stand. In a row, {@code value} is what the field would otherwise be. In a
 * variant it is what the layers beneath give, unless the formula starts with {@code ==}, which writes it into the row as
 * it is.
 */
public final class FormulaText {
    public static final String VALUE = "value";

    private static final Pattern USES_VALUE =
            Pattern.compile("(?<![\\p{L}\\p{N}_.'])" + VALUE + "(?![\\p{L}\\p{N}_.'])");
    private static final String AS_WRITTEN = Formula.MARK + Formula.MARK;

    private FormulaText() {}

    public static boolean isFormula(JsonNode value) {
        return value.isTextual() && value.textValue().startsWith(Formula.MARK);
    }

    /** Whether a value, or any inside it, looks like a formula. */
    public static boolean holdsFormula(JsonNode value) {
        for (JsonNode inner : value) {
            if (holdsFormula(inner)) {
                return true;
            }
        }
        return isFormula(value);
    }

    /** Whether a variant's value builds on the layers beneath. */
    public static boolean isRelative(JsonNode value) {
        return usesValue(value) && !value.textValue().startsWith(AS_WRITTEN);
    }

    /** What a variant must hold for a row to end up with exactly this value. */
    public static JsonNode asChange(JsonNode written) {
        return usesValue(written) ? TextNode.valueOf(Formula.MARK + written.textValue()) : written;
    }

    /** The opposite of {@link #asChange}. */
    public static JsonNode asWritten(JsonNode change) {
        return usesValue(change) && !isRelative(change)
                ? TextNode.valueOf(change.textValue().substring(1))
                : change;
    }

    /**
     * A formula with a number or another formula in place of its {@code value}. Where that leaves only arithmetic on a
     * number, it is the result.
     */
    public static JsonNode over(JsonNode formula, JsonNode beneath, Shape.Numeric shape) {
        Formula outer = Formula.parse(formula.textValue());
        String operand = isFormula(beneath)
                ? Formula.parse(beneath.textValue()).asOperand()
                : Formula.operand(beneath.asDouble());
        boolean isArithmetic =
                Set.of(VALUE).containsAll(outer.names()) && !formula.textValue().contains("'");
        if (isArithmetic && !isFormula(beneath)) {
            Scope scope = Scope.of(Map.of(VALUE, new Symbol.Constant(beneath.asDouble())));
            return Numbers.node(shape.nearest(outer.evaluate(scope)));
        }
        return TextNode.valueOf(outer.withNames(name -> name.equals(VALUE) ? operand : name));
    }

    private static boolean usesValue(JsonNode value) {
        return isFormula(value) && USES_VALUE.matcher(value.textValue()).find();
    }
}
