package org.tiltyard.schema.shape;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/**
 * Reads numbers as people write them, in a field, a command or a sheet. {@code 1.250} and {@code 1,250} each have two
 * readings. A sheet's numbers that have only one, such as {@code 0,14}, are shown to it first and settle the decimal mark.
 */
public final class Notation {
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
    private static final String SPACES = " \t\r\n\u00A0\u2007\u2009\u202F\u3000\u200B\uFEFF";

    private static final int LONGEST_NUMBER = 400;
    private static final Pattern GAPS = Pattern.compile("[^\\d.eE+-]");

    /** The units whose 0.25 a spreadsheet may show as 25%. */
    private static final Set<Quantity> RATIOS = Set.of(Quantity.SHARE, Quantity.FACTOR);

    private final Set<Mark> shown = EnumSet.noneOf(Mark.class);
    private final boolean pointIsUsual;

    /** @param pointIsUsual whether {@code 1.250} is 1.25 where no other number shows the decimal mark */
    public Notation(boolean pointIsUsual) {
        this.pointIsUsual = pointIsUsual;
    }

    /** The notation of numbers that a program wrote, in which a point is always the decimal mark. */
    public static Notation withPoint() {
        Notation notation = new Notation(true);
        notation.shown.add(Mark.POINT);
        return notation;
    }

    /** Whether a text is digits alone, as most cells are. Those mean the same in every notation. */
    public static boolean isDigits(String text) {
        return text.length() <= LONGEST_NUMBER && StringUtils.isNumeric(text) && StringUtils.isAsciiPrintable(text);
    }

    public void learnFrom(String text, Shape.Numeric shape) {
        if (isDigits(text)) {
            return;
        }
        Map<Mark, BigDecimal> readings = readingsOf(digitsOf(text, shape));
        if (readings.size() == 1) {
            shown.addAll(readings.keySet());
        }
    }

    /** The decimal mark, if the numbers that were learnt from show one and not the other. */
    public Optional<Character> decimalMark() {
        return shown.size() == 1 ? Optional.of(shown.iterator().next().decimal) : Optional.empty();
    }

    /**
     * Takes either decimal mark, thousands marks, and the field's own unit after the number.
     *
     * @throws BadInput when the text is no number, or one that could be read two ways
     */
    public BigDecimal read(String typed, Shape.Numeric shape) {
        if (isDigits(typed)) {
            return new BigDecimal(typed);
        }
        String text = stripped(typed);
        Map<Mark, BigDecimal> readings = readingsOf(digitsOf(text, shape));
        if (readings.isEmpty()) {
            throw BadInput.of("Expected " + shape.expected() + ", but found \""
                    + StringUtils.abbreviate(typed, LONGEST_NUMBER) + "\".");
        }
        BigDecimal number = choose(text, readings);
        return isRatioInPercent(text, shape) ? number.movePointLeft(2) : number;
    }

    /** A text without the spaces of every width that pasting from the web brings along. */
    public static String stripped(String text) {
        return StringUtils.strip(text, SPACES);
    }

    private BigDecimal choose(String text, Map<Mark, BigDecimal> readings) {
        List<BigDecimal> meanings = readings.values().stream().distinct().toList();
        if (meanings.size() == 1) {
            return meanings.get(0);
        }
        if (shown.size() == 1) {
            return requireNonNull(readings.get(shown.iterator().next()));
        }
        if (shown.isEmpty() && pointIsUsual && !text.contains(",")) {
            return requireNonNull(readings.get(Mark.POINT));
        }
        BigDecimal fraction =
                meanings.stream().min(Comparator.comparing(BigDecimal::abs)).orElseThrow();
        String whole = Numbers.plain(fraction.movePointRight(3).doubleValue());
        String decimal = Numbers.plain(fraction.doubleValue());
        throw BadInput.of("\"" + text + "\" could mean " + whole + " or " + decimal
                + ", and nothing shows which. Write " + whole + " or "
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
        return StringUtils.replaceChars(stripped(digits), LOOKALIKES, PLAIN_SIGNS);
    }

    private static boolean isRatioInPercent(String text, Shape.Numeric shape) {
        return text.endsWith("%") && RATIOS.contains(shape.unit());
    }
}
