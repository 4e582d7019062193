package org.tiltyard.pack.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.pack.model.ManyRows;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Frames;

/** A change as a person types it: {@code PATH=VALUE}, or {@code PATH*=1.1} and {@code PATH+=5} to work from what is there. */
public final class Assignment {
    private static final Pattern FORM = Pattern.compile("(?s)([^=]*?)\\s*([*+/-]?)=(.*)");

    private Assignment() {}

    /**
     * @return the change, worked out against the pack
     * @throws BadInput when the path leads nowhere, or the text is no such value
     */
    public static Variant read(String assignment, Pack pack) {
        Matcher parts = FORM.matcher(assignment);
        if (!parts.matches()) {
            throw BadInput.of(assignment, "Expected PATH=VALUE, such as moves.heavy.damage=80.");
        }
        ValuePath path = ValuePath.parse(parts.group(1));
        String operator = parts.group(2);
        String typed = parts.group(3);
        if (operator.isEmpty() && typed.strip().equals(TypedText.NOTHING)) {
            return pack.resolve(Variant.removing(path));
        }
        if (operator.isEmpty()) {
            JsonNode value = pack.parse(path, typed);
            boolean isNumber =
                    !path.isRow() && ManyRows.sample(pack, path).shape().is(Shape.Numeric.class);
            return pack.resolve(Variant.of(path, isNumber ? FormulaText.asWritten(value) : value));
        }
        return byOperator(pack, path, operator, typed);
    }

    /**
     * The same assignment with a time that is given in frames, such as {@code 24f}, rewritten in seconds.
     *
     * @param frames is asked for only when there is such a time
     */
    public static String inSeconds(String assignment, Pack pack, Supplier<Frames> frames) {
        Matcher parts = FORM.matcher(assignment);
        if (!parts.matches() || !parts.group(2).isEmpty() || !Frames.areWrittenIn(parts.group(3))) {
            return assignment;
        }
        ValuePath path = ValuePath.parse(parts.group(1));
        if (path.isRow() || !Frames.suit(ManyRows.sample(pack, path).shape())) {
            return assignment;
        }
        try {
            return path + "="
                    + Numbers.plain(
                            frames.get().seconds(Frames.countIn(parts.group(3)).orElseThrow()));
        } catch (BadInput refusal) {
            throw refusal.about(path.toString());
        }
    }

    /** Of an assignment that {@link #read} takes. */
    public static ValuePath pathOf(String assignment) {
        return ValuePath.parse(FORM.matcher(assignment).replaceFirst("$1"));
    }

    /** Whether what it gives depends on the layers beneath. */
    public static boolean isRelative(String assignment) {
        Matcher parts = FORM.matcher(assignment);
        return parts.matches()
                && (!parts.group(2).isEmpty()
                        || ValuePath.parse(parts.group(1)).isOfManyRows()
                        || FormulaText.isRelative(
                                TextNode.valueOf(parts.group(3).strip())));
    }

    /** Whether it can give different values in different scenarios, as a time in frames does. */
    public static boolean dependsOnTheScenario(String assignment) {
        Matcher parts = FORM.matcher(assignment);
        return isRelative(assignment) || (parts.matches() && Frames.areWrittenIn(parts.group(3)));
    }

    /** @param operator one of {@code * + / -} */
    private static Variant byOperator(Pack pack, ValuePath path, String operator, String operand) {
        Shape shape = ManyRows.sample(pack, path).shape();
        try {
            Shape.Numeric numeric = shape.as(Shape.Numeric.class)
                    .orElseThrow(
                            () -> BadInput.of(operator + "= works on a number, and this is " + shape.expected() + "."));
            Quantity unit = "*/".contains(operator) ? Quantity.FACTOR : numeric.unit();
            return pack.resolve(Variant.of(
                    path, Formula.MARK + FormulaText.VALUE + " " + operator + " " + operandOf(operand.strip(), unit)));
        } catch (BadInput refusal) {
            throw refusal.about(path.toString());
        }
    }

    private static String operandOf(String typed, Quantity unit) {
        if (typed.matches("(?s)=.*|[\\p{L}(].*")) {
            return Formula.parse(typed).asOperand();
        }
        return Formula.operand(TypedText.number(
                typed, new Shape.Numeric(false, unit, -Quantity.NUMBER.ceiling(), Quantity.NUMBER.ceiling())));
    }
}
