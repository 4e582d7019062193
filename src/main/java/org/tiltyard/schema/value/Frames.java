package org.tiltyard.schema.value;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.schema.shape.Notation;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;

/** Turns frames, written as {@code 24f}, into seconds and back. A frame is one tick of a scenario. */
public record Frames(int perSecond) {
    public static final String SYMBOL = "f";

    private static final Pattern WRITTEN = Pattern.compile("(?i)(.*[\\d.,])\\h?(?:f|frames?)");
    private static final Shape.Numeric COUNT = new Shape.Numeric(false, Quantity.NUMBER, 0, Quantity.NUMBER.ceiling());
    private static final int DECIMALS_OF_A_SECOND = 5;
    private static final int DECIMALS_OF_A_FRAME = 2;

    /** Whether values of this shape are times, which can be counted in frames. */
    public static boolean suit(Shape shape) {
        return shape.as(Shape.Numeric.class)
                .filter(number -> number.unit() == Quantity.SECONDS)
                .isPresent();
    }

    /** Whether a text ends in a count of frames. */
    public static boolean areWrittenIn(String typed) {
        return WRITTEN.matcher(Notation.stripped(typed)).matches();
    }

    /**
     * The count in a text such as {@code 24f}. A text that does not end in frames has none.
     *
     * @throws org.tiltyard.schema.problem.BadInput when what stands before the unit is no number
     */
    public static OptionalDouble countIn(String typed) {
        Matcher written = WRITTEN.matcher(Notation.stripped(typed));
        return written.matches()
                ? OptionalDouble.of(TypedText.number(written.group(1), COUNT))
                : OptionalDouble.empty();
    }

    /** It is rounded down, since a time that ran the least bit over would end a whole tick late. */
    public double seconds(double count) {
        return Double.isFinite(count)
                ? BigDecimal.valueOf(count)
                        .divide(BigDecimal.valueOf(perSecond), DECIMALS_OF_A_SECOND, RoundingMode.DOWN)
                        .doubleValue()
                : count;
    }

    public double count(double seconds) {
        return Numbers.round(seconds * perSecond, DECIMALS_OF_A_FRAME);
    }
}
