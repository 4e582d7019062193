package org.tiltyard.schema.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.LongNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Writes numbers the same way in every locale. */
public final class Numbers {
    private static final double LARGEST_EXACT_WHOLE = 1e15;

    private static final int TRUSTED_DIGITS = 15;

    private Numbers() {}

    /** Every digit, with no exponent and no trailing zero. */
    public static String plain(double value) {
        if (isWhole(value)) {
            return Long.toString((long) value);
        }
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : "" + value;
    }

    /** At most this many decimals, with no trailing zero. */
    public static String rounded(double value, int decimals) {
        return Double.isFinite(value) ? plain(round(value, decimals)) : "" + value;
    }

    /** Exactly this many decimals, so that figures line up. */
    public static String fixed(double value, int decimals) {
        return String.format(Locale.ROOT, "%." + decimals + "f", value);
    }

    /** A count with its thousands marked. */
    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    public static double round(double value, int decimals) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .doubleValue();
    }

    /** At most this many significant digits. */
    public static double significant(double value, int digits) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).round(new MathContext(digits)).doubleValue()
                : value;
    }

    /** Drops the error that arithmetic leaves in the last digits, so that 0.1 × 3 is 0.3. */
    public static double tidied(double value) {
        return isWhole(value) ? value + 0.0 : significant(value, TRUSTED_DIGITS);
    }

    /** A whole value is written as {@code 80}, never {@code 80.0}. */
    public static JsonNode node(double value) {
        return isWhole(value) ? LongNode.valueOf((long) value) : DoubleNode.valueOf(value);
    }

    /** Such as "1 error" or "2 errors". */
    public static String counted(long value, String noun) {
        return count(value) + " " + noun + (value == 1 ? "" : "s");
    }

    private static boolean isWhole(double value) {
        return value == Math.rint(value) && Math.abs(value) < LARGEST_EXACT_WHOLE;
    }
}
