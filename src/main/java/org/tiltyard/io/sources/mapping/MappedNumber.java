package org.tiltyard.io.sources.mapping;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.sources.data.Literal;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Notation;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;

/** Reads and writes one numeric field of a source. */
final class MappedNumber {
    private static final Pattern PLAIN = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,3})?");
    private static final int MOST_DIGITS = 17;
    private static final int LONGEST_NUMBER = 400;
    private static final double HUNDRED = 100;

    /** A number of the game's, and where it stands in its datum's text. */
    private record Found(Datum datum, FileNotation.Span span, BigDecimal number, boolean isPercent) {}

    private final Matcher plain = PLAIN.matcher("");
    private final Mapping mapping;
    private final Shape.Numeric shape;

    /** What the other rows show. */
    private boolean hasPlainNumbers;

    private boolean hasPercentages;

    MappedNumber(Mapping mapping, Shape.Numeric shape) {
        this.mapping = mapping;
        this.shape = shape;
    }

    void learnFrom(Datum datum, FileNotation notation) {
        hasPlainNumbers |= datum.isNumber();
        hasPercentages |= datum.kind() != Datum.Kind.FAULT && datum.text().endsWith("%");
        if (datum.kind() == Datum.Kind.TEXT
                && (mapping.part() == null || !datum.text().contains(","))) {
            notation.learnFrom(datum.text());
        }
    }

    /**
     * Nothing when the value has fewer numbers than the part.
     *
     * @throws BadInput when it holds no number
     */
    Optional<JsonNode> read(Datum datum, FileNotation notation) {
        return find(datum, notation).map(found -> {
            if (mapping.inverse() && found.number().signum() == 0) {
                throw BadInput.of("It is 0, and ours is " + Numbers.plain(mapping.scale())
                        + " divided by it. Give it a number above 0.");
            }
            boolean mayBeAShare =
                    found.number().signum() != 0 && found.number().abs().compareTo(BigDecimal.ONE) <= 0;
            if (hasPercentages && !found.isPercent() && mayBeAShare && !isShare() && mapping.part() == null) {
                throw BadInput.of("Other rows have a % here, so \"" + datum.text()
                        + "\" could be a share or a percentage. Write it with a %.");
            }
            return Numbers.node(ours(found.number(), found.isPercent()));
        });
    }

    /** The default is in the game's units, and written with a point. */
    JsonNode ofDefault(String text) {
        String digits = StringUtils.stripEnd(text, "%");
        return Numbers.node(ours(Notation.withPoint().read(digits, FileNotation.ANY_NUMBER), !digits.equals(text)));
    }

    /** Writes into a value that is blank, or in place of a word that stood for a number. */
    void replaceCell(Datum datum, double value, FileNotation notation) {
        if (mapping.part() != null && Math.abs(mapping.part()) != 1) {
            throw BadInput.of(
                    "The value has no part " + mapping.part() + " to change. Add it in the game's own tools first.");
        }
        String number = notation.spelled(theirs(value, hasPercentages), "", !hasPlainNumbers);
        datum.writer().accept(new Literal(hasPercentages ? number + "%" : number, hasPercentages && !hasPlainNumbers));
    }

    void write(Datum datum, double value, FileNotation notation) {
        Found found = find(datum, notation)
                .orElseThrow(() -> BadInput.of("The value has no part " + mapping.part()
                        + " to change. Add it in the game's own tools first."));
        Datum place = found.datum();
        boolean isTyped = place.kind() == Datum.Kind.TEXT;
        String number =
                notation.spelled(theirs(value, found.isPercent()), found.span().in(place.text()), isTyped);
        if (place.kind() == Datum.Kind.FRACTION && !number.contains(".")) {
            number += ".0";
        }
        String text = place.text().substring(0, found.span().start())
                + number
                + place.text().substring(found.span().end());
        place.writer().accept(new Literal(text, isTyped && !number.equals(text)));
    }

    private Optional<Found> find(Datum datum, FileNotation notation) {
        Integer part = mapping.part();
        return switch (datum.kind()) {
            case LIST, NUMBER_OR_LIST ->
                part != null
                        ? pick(datum.items(), part).map(item -> entireCell(item, notation))
                        : Optional.of(entireCell(datum, notation));
            case TEXT -> part != null ? part(datum, part, notation) : Optional.of(entireCell(datum, notation));
            default -> Optional.of(entireCell(datum, notation)).filter(only -> part == null || Math.abs(part) == 1);
        };
    }

    private Optional<Found> part(Datum datum, int part, FileNotation notation) {
        List<FileNotation.Span> spans = notation.partsOf(datum.text());
        if (spans.isEmpty()) {
            throw noNumber(datum);
        }
        return pick(spans, part)
                .map(span -> new Found(
                        datum,
                        span,
                        notation.read(span.in(datum.text()), FileNotation.ANY_NUMBER),
                        datum.text().substring(span.end()).stripLeading().startsWith("%")));
    }

    private Found entireCell(Datum datum, FileNotation notation) {
        String text = datum.text();
        String digits = text.endsWith("%") ? Notation.stripped(StringUtils.chop(text)) : text;
        boolean isPercent = !digits.equals(text);
        switch (datum.kind()) {
            case FAULT -> throw BadInput.of(text);
            case LIST ->
                throw BadInput.of("This is a list, and no single number. Choose one of its numbers with \"part\".");
            case OCTAL ->
                throw BadInput.of(
                        "\"" + text
                                + "\" starts with 0, so it may be octal, or a list that Unity has packed. Write it without the 0.");
            case NUMBER_OR_LIST -> {
                if (!hasPlainNumbers) {
                    throw BadInput.of(
                            "Unity writes \"" + text + "\" both for that number and for a list of one number, "
                                    + datum.items().get(0).text() + ". If it is the list, give \"part\": 1.");
                }
            }
            case TEXT -> {
                return new Found(datum, FileNotation.extentOf(digits), typed(datum, digits, notation), isPercent);
            }
            default -> {}
        }
        if (digits.length() > LONGEST_NUMBER || !plain.reset(digits).matches()) {
            throw noNumber(datum);
        }
        return new Found(datum, new FileNotation.Span(0, digits.length()), new BigDecimal(digits), isPercent);
    }

    /** Our unit's symbol may follow the number, unless the game's unit is another. */
    private BigDecimal typed(Datum datum, String digits, FileNotation notation) {
        try {
            return notation.read(digits, mapping.isConverted() ? FileNotation.ANY_NUMBER : shape);
        } catch (BadInput refusal) {
            throw refusal.reason().startsWith("Expected") ? noNumber(datum) : refusal;
        }
    }

    private static BadInput noNumber(Datum datum) {
        String remedy = datum.text().chars().anyMatch(Character::isDigit)
                ? "Choose one of its numbers with \"part\"."
                : "Say what it stands for with \"values\".";
        return BadInput.of(
                "Expected a number, but found \"" + StringUtils.abbreviate(datum.text(), 60) + "\". " + remedy);
    }

    private static <T> Optional<T> pick(List<T> parts, int part) {
        int index = part > 0 ? part - 1 : parts.size() + part;
        return index >= 0 && index < parts.size() ? Optional.of(parts.get(index)) : Optional.empty();
    }

    /** In a field that holds a share or a factor, 80% is 0.8, as in an import. Anywhere else it is 80. */
    private boolean isShare() {
        return !mapping.isConverted() && (shape.unit() == Quantity.SHARE || shape.unit() == Quantity.FACTOR);
    }

    private double ours(BigDecimal theirs, boolean isPercent) {
        double number = theirs.doubleValue() / (isPercent && isShare() ? HUNDRED : 1);
        return Numbers.tidied(mapping.inverse() ? mapping.scale() / number : number * mapping.scale());
    }

    /** The shortest number of the game's that gives a value of ours. */
    private BigDecimal theirs(double value, boolean isPercent) {
        double exact = (mapping.inverse() ? mapping.scale() / value : value / mapping.scale())
                * (isPercent && isShare() ? HUNDRED : 1);
        if (!Double.isFinite(exact)) {
            throw BadInput.of(
                    "The game stores " + Numbers.plain(mapping.scale()) + " divided by this value, so it cannot be 0.");
        }
        if (mapping.whole()) {
            return BigDecimal.valueOf(Math.rint(exact));
        }
        return IntStream.rangeClosed(1, MOST_DIGITS)
                .mapToObj(digits -> BigDecimal.valueOf(exact).round(new MathContext(digits)))
                .filter(number -> MappedField.isSame(ours(number, isPercent), value))
                .findFirst()
                .orElse(BigDecimal.valueOf(exact));
    }
}
