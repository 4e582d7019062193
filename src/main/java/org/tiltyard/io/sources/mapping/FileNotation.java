package org.tiltyard.io.sources.mapping;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Notation;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;

/** How one file spells its numbers. It is shown the file's values first, so that those which can be read only one way settle the others. */
public final class FileNotation {
    static final Shape.Numeric ANY_NUMBER =
            new Shape.Numeric(false, Quantity.NUMBER, -Quantity.NUMBER.ceiling(), Quantity.NUMBER.ceiling());

    /** A dash after a digit or a letter parts two numbers, and is no sign. */
    private static final Pattern NUMBER = Pattern.compile(
            "(?:(?<![\\p{L}\\p{N}%)])[-+−])?(?:\\d++|(?<![\\p{L}\\d.])(?=\\.\\d))(?:[.,'’\\u00A0\\u2009\\u202F]\\d++)*+(?:[eE][-+]\\d++)?");

    private static final Pattern THOUSANDS = Pattern.compile("\\D?[1-9]\\d{0,2}(?:\\.\\d{3})*(?:,\\d{3})+(?:\\.\\d+)?");
    private static final Pattern SPACED_THOUSANDS = Pattern.compile("(?<!\\d)[1-9]\\d{0,2} \\d{3}(?!\\d)");
    private static final Pattern WITHOUT_COMMAS = Pattern.compile("[^,]+");
    private static final Pattern GROUPED = Pattern.compile("\\D?\\d{1,3}(\\D)\\d{3}(?!\\d).*");
    private static final int GROUP = 3;

    /** Where a number stands in a text. */
    record Span(int start, int end) {
        String in(String text) {
            return text.substring(start, end);
        }
    }

    private final DataFile file;
    private final Notation notation;

    /** @param file one whose rows have been asked for, which settles a sheet's separator */
    public FileNotation(DataFile file) {
        this.file = file;
        notation = new Notation(file.pointIsUsual());
    }

    void learnFrom(String text) {
        notation.learnFrom(StringUtils.stripEnd(text, "% "), ANY_NUMBER);
    }

    /** @throws BadInput when the text is no number, or one that could be read two ways */
    BigDecimal read(String text, Shape.Numeric shape) {
        return notation.read(text, shape);
    }

    /** From the start of a text's first number to the end of its last. */
    static Span extentOf(String text) {
        List<MatchResult> numbers = Notation.isDigits(text)
                ? List.of()
                : NUMBER.matcher(text).results().toList();
        return numbers.isEmpty()
                ? new Span(0, text.length())
                : new Span(
                        numbers.get(0).start(), numbers.get(numbers.size() - 1).end());
    }

    /**
     * The numbers of a text such as {@code 1-4} or {@code 0,5/2}.
     *
     * @throws BadInput when it is not clear where one ends
     */
    List<Span> partsOf(String text) {
        if (SPACED_THOUSANDS.matcher(text).find()) {
            throw BadInput.of(
                    "In \"" + text
                            + "\" a space could part two numbers or mark the thousands of one. Part them with /, or take the space out.");
        }
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        List<Span> parts = new ArrayList<>();
        for (MatchResult number : numbers) {
            if (number.group().contains(",") && isList(number.group(), numbers.size() == 1)) {
                WITHOUT_COMMAS
                        .matcher(text)
                        .region(number.start(), number.end())
                        .results()
                        .forEach(part -> parts.add(new Span(part.start(), part.end())));
            } else {
                parts.add(new Span(number.start(), number.end()));
            }
        }
        return parts;
    }

    /**
     * A number, spelled as the one whose place it takes: with its marks, its plus sign and its count of decimals if that ends in 0.
     *
     * @param isTyped whether the old one is a text, which may have another decimal mark than the point
     */
    String spelled(BigDecimal number, String old, boolean isTyped) {
        int decimals = Math.max(0, old.isEmpty() ? 0 : (isTyped ? read(old, ANY_NUMBER) : new BigDecimal(old)).scale());
        boolean isPlain = !StringUtils.containsAny(old, 'e', 'E');
        BigDecimal shown = number.stripTrailingZeros();
        shown = shown.setScale(Math.max(Math.max(0, shown.scale()), isPlain && old.endsWith("0") ? decimals : 0));
        String sign = old.startsWith("+") && number.signum() >= 0 ? "+" : "";
        if (!isTyped) {
            return sign + shown.toPlainString();
        }
        char mark = decimals > 0 && isPlain
                ? old.charAt(old.length() - decimals - 1)
                : notation.decimalMark().orElseGet(file::decimalMark);
        String whole = StringUtils.substringBefore(shown.toPlainString(), ".");
        String fraction = shown.scale() > 0 ? mark + StringUtils.substringAfter(shown.toPlainString(), ".") : "";
        Matcher grouped =
                GROUPED.matcher(decimals > 0 && isPlain ? old.substring(0, old.length() - decimals - 1) : old);
        // Without its decimals, the number might no longer show which mark is which.
        if (grouped.matches()
                && isPlain
                && (decimals == 0 || shown.scale() > 0)
                && grouped.group(1).charAt(0) != mark) {
            whole = whole.replaceAll("(?<=\\d)(?=(\\d{3})+$)", grouped.group(1));
        }
        String text = sign + whole + fraction;
        // Three decimals could be taken for thousands, and a fourth settles it.
        return shown.scale() == GROUP && !readsAloneAs(text, number) ? text + "0" : text;
    }

    private boolean readsAloneAs(String text, BigDecimal number) {
        try {
            return new Notation(file.pointIsUsual()).read(text, ANY_NUMBER).compareTo(number) == 0;
        } catch (BadInput ambiguous) {
            return false;
        }
    }

    /** Whether the commas in a run of digits part several numbers. */
    private boolean isList(String digits, boolean isAlone) {
        boolean showsComma = notation.decimalMark().equals(Optional.of(','));
        if (THOUSANDS.matcher(digits).matches()) {
            if (isAlone && !showsComma) {
                throw ambiguous(digits, "mark the thousands of one");
            }
            return false;
        }
        if (StringUtils.countMatches(digits, ',') > 1 || notation.decimalMark().equals(Optional.of('.'))) {
            return true;
        }
        if (showsComma || (!isAlone && !file.pointIsUsual())) {
            return false;
        }
        if (!digits.contains(".") && !(isAlone && file.pointIsUsual())) {
            throw ambiguous(digits, "be a decimal mark");
        }
        return true;
    }

    private static BadInput ambiguous(String digits, String otherwise) {
        return BadInput.of("In \"" + digits + "\" the comma could part two numbers or " + otherwise
                + ". Part two numbers with /, or write one without a comma.");
    }
}
