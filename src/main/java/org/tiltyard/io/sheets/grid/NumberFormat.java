package org.tiltyard.io.sheets.grid;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.schema.text.Numbers;

/**
 * What a workbook's format for a cell says about its number.
 *
 * @param leastDigits how many digits it pads a whole number to with zeros, or 0
 */
record NumberFormat(boolean isDate, boolean isPercent, int leastDigits) {
    /** The parts of a number format that say nothing of the number: quoted text, escapes, padding and colours. */
    private static final Pattern DECORATION =
            Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?!(?i:h+|m+|s+)])[^]]*]|(?i:general|standard)");

    /** A lone s is left alone, as it may be a unit that nobody has put in quotes. */
    private static final Pattern DATE_PART = Pattern.compile("(?i)[dmyh]|ss|s\\.0|\\[s]");

    /** The built-in formats that show a date or a time. A file gives only their numbers. */
    private static final Pattern BUILT_IN_DATE = Pattern.compile("1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8]");

    /** The format that shows 42 as 0042, which matters in an id or a name. */
    private static final Pattern LEADING_ZEROS = Pattern.compile("0{2,15}");

    private static final Pattern BUILT_IN_PERCENT = Pattern.compile("9|10");

    static final NumberFormat GENERAL = new NumberFormat(false, false, 0);

    /** @param code empty for a built-in format that the file does not spell out */
    static NumberFormat of(int id, String code) {
        String parts = DECORATION.matcher(code).replaceAll("");
        return new NumberFormat(
                BUILT_IN_DATE.matcher(Integer.toString(id)).matches()
                        || DATE_PART.matcher(parts).find(),
                BUILT_IN_PERCENT.matcher(Integer.toString(id)).matches() || parts.contains("%"),
                LEADING_ZEROS.matcher(code).matches() ? code.length() : 0);
    }

    Cell cellOf(double number) {
        if (isDate) {
            return new Cell(
                    Cell.Kind.FAULT,
                    "The spreadsheet has made this cell a date or a time. Format it as a number or as text, and type it again.");
        }
        if (leastDigits > 0 && number >= 0 && number == Math.rint(number)) {
            return new Cell(Cell.Kind.NUMBER, StringUtils.leftPad(Numbers.plain(number), leastDigits, '0'));
        }
        return new Cell(
                Cell.Kind.NUMBER,
                isPercent && Double.isFinite(number)
                        ? BigDecimal.valueOf(number).movePointRight(2).toPlainString() + "%"
                        : Numbers.plain(number));
    }
}
