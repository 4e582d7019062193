package org.tiltyard.io.sheets;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Numbers;
import org.tiltyard.schema.Quantity;
import org.tiltyard.schema.Shape;

/**
 * How one sheet writes its numbers. {@code 1.250} and {@code 1,250} each have two readings, so the numbers that have only
 * one, such as {@code 0,14}, are shown to it first and settle which mark is the decimal one.
 */
final class Notation {
    private enum Mark {
        POINT('.', ','),
        COMMA(',', '.');

        private final char decimal;
        private final char thousands;
        private final Pattern number;

        Mark(char decimal, char thousands) {
            this.decimal = decimal;
            this.thousands = thousands;
            String grouped =
                    "[1-9]\\d{0,2}(?<gap>[" + thousands + " '’\\u00A0\\u2009\\u202F])\\d{3}(\\k<gap>\\d{3}){0,5}";
            number = Pattern.compile(
                    "[+-]?((" + grouped + "|\\d+)([" + decimal + "]\\d*)?|[" + decimal + "]\\d+)([eE][+-]?\\d{1,3})?");
        }

        Optional<BigDecimal> read(String digits) {
            if (digits.length() > LONGEST_NUMBER || !number.matcher(digits).matches()) {
                return Optional.empty();
            }
            String plain = digits.replace(thousands, ' ').replace(decimal, '.');
            return Optional.of(new BigDecimal(GAPS.matcher(plain).replaceAll("")));
        }
    }

    /** The typographic minus, and the wide signs that an East Asian keyboard types. */
    private static final String LOOKALIKES = "−－．，０１２３４５６７８９";

    private static final String PLAIN_SIGNS = "--.,0123456789";
    private static final int LONGEST_NUMBER = 400;
    private static final Pattern GAPS = Pattern.compile("[^\\d.eE+-]");

    /** A spreadsheet keeps 15 digits, and its sums are off in the ones after them. */
    private static final double DUST = 1e-14;

    private static final MathContext MEANT_DIGITS = new MathContext(10);
    private static final double DUST_ON_A_WHOLE_NUMBER = 1e-9;

    /** The units whose 0.25 a spreadsheet may show as 25%. */
    private static final Set<Quantity> RATIOS = Set.of(Quantity.SHARE, Quantity.FACTOR);

    private final Set<Mark> shown = EnumSet.noneOf(Mark.class);
    private final boolean commaSeparated;

    Notation(boolean commaSeparated) {
        this.commaSeparated = commaSeparated;
    }

    /** Whether two numbers differ by no more than a trip through a spreadsheet makes them. */
    static boolean alike(double one, double other) {
        return Math.abs(one - other) <= DUST * Math.abs(other);
    }

    void learnFrom(Cell cell, Shape.Numeric shape) {
        if (cell.kind() == Cell.Kind.TYPED && !cell.isEmpty()) {
            Map<Mark, BigDecimal> readings = readingsOf(digitsOf(cell.text(), shape));
            if (readings.size() == 1) {
                shown.addAll(readings.keySet());
            }
        }
    }

    /** @throws BadInput when the cell holds no number, or one that could be read two ways */
    double read(Cell cell, Shape.Numeric shape) {
        String text = cell.text();
        Map<Mark, BigDecimal> readings = readingsOf(digitsOf(text, shape));
        if (readings.isEmpty()) {
            throw BadInput.of("Expected " + shape.expected() + ", but found \""
                    + StringUtils.abbreviate(text, LONGEST_NUMBER) + "\".");
        }
        BigDecimal number =
                cell.kind() == Cell.Kind.NUMBER ? requireNonNull(readings.get(Mark.POINT)) : choose(text, readings);
        return dusted(isRatioInPercent(text, shape) ? number.movePointLeft(2) : number);
    }

    private BigDecimal choose(String text, Map<Mark, BigDecimal> readings) {
        List<BigDecimal> meanings = readings.values().stream().distinct().toList();
        if (meanings.size() == 1) {
            return meanings.get(0);
        }
        if (shown.size() == 1) {
            return requireNonNull(readings.get(shown.iterator().next()));
        }
        if (shown.isEmpty() && commaSeparated && !text.contains(",")) {
            return requireNonNull(readings.get(Mark.POINT));
        }
        BigDecimal fraction =
                meanings.stream().min(Comparator.comparing(BigDecimal::abs)).orElseThrow();
        String whole = Numbers.plain(fraction.movePointRight(3).doubleValue());
        String decimal = Numbers.plain(fraction.doubleValue());
        throw BadInput.of("\"" + text + "\" could mean " + whole + " or " + decimal
                + ", and the other numbers do not show which. Write " + whole + " or "
                + (fraction.stripTrailingZeros().scale() == 3 ? decimal + "0" : decimal) + ".");
    }

    private static Map<Mark, BigDecimal> readingsOf(String digits) {
        Map<Mark, BigDecimal> readings = new EnumMap<>(Mark.class);
        for (Mark mark : Mark.values()) {
            mark.read(digits).ifPresent(number -> readings.put(mark, number));
        }
        return readings;
    }

    private static String digitsOf(String text, Shape.Numeric shape) {
        String unit = isRatioInPercent(text, shape) ? "%" : shape.unit().symbol();
        String digits = text.endsWith(unit) ? text.substring(0, text.length() - unit.length()) : text;
        return StringUtils.replaceChars(Cell.bare(digits), LOOKALIKES, PLAIN_SIGNS);
    }

    private static boolean isRatioInPercent(String text, Shape.Numeric shape) {
        return text.endsWith("%") && RATIOS.contains(shape.unit());
    }

    private static double dusted(BigDecimal number) {
        double exact = number.doubleValue();
        if (Math.abs(exact - Math.rint(exact)) < DUST_ON_A_WHOLE_NUMBER) {
            return Math.rint(exact);
        }
        double meant = number.round(MEANT_DIGITS).doubleValue();
        return alike(meant, exact) ? meant : exact;
    }
}
