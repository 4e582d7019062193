package org.tiltyard.io.sheets;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;

/**
 * Finds the row that a cell names, where a spreadsheet may have taken the id for a number or a date. It turns {@code 0042}
 * into {@code 42}, rounds a long id to {@code 1.23457E+18}, and shows {@code 3-4} as {@code 04-Mar}.
 */
final class MangledIds {
    private static final Pattern NUMBER = Pattern.compile("(?i)\\d{1,100}([.,]\\d{1,20})?(e[+-]?\\d{1,3})?");
    private static final Pattern ROUNDED = Pattern.compile("(?i).*e\\+\\d+");
    private static final String MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)";
    private static final Pattern BECOMES_A_DATE =
            Pattern.compile("(?i)(\\d{1,4}-|" + MONTH + "[a-z]{0,6}-?)\\d{1,4}(-\\d{1,4})?");
    private static final Pattern SHOWN_AS_A_DATE =
            Pattern.compile("(?i)\\d{1,2}-" + MONTH + "(-\\d{2,4})?|" + MONTH + "-\\d\\d|\\d{4}-\\d\\d-\\d\\d");

    /** A spreadsheet keeps no more digits of a number. */
    private static final int KEPT_DIGITS = 15;

    private static final String ADVICE = " Format the id column as text, and type the id again.";

    private final Set<String> ids;
    private final NavigableMap<BigDecimal, List<String>> byNumber = new TreeMap<>();
    private final Optional<String> likeADate;

    MangledIds(List<String> known) {
        ids = known.stream().map(Names::kebab).collect(Collectors.toUnmodifiableSet());
        known.stream()
                .filter(NUMBER.asMatchPredicate())
                .forEach(id -> byNumber.computeIfAbsent(numberOf(id), first -> new ArrayList<>())
                        .add(id));
        likeADate = known.stream().filter(BECOMES_A_DATE.asMatchPredicate()).findFirst();
    }

    /** @throws BadInput when the cell could be what is left of an id, and it is not clear of which */
    String meantBy(Cell cell) {
        String id = cell.text();
        boolean known = ids.contains(Names.kebab(id));
        if (!known && likeADate.isPresent() && SHOWN_AS_A_DATE.matcher(id).matches()) {
            throw BadInput.of("\"" + id + "\" looks like a date that a spreadsheet has made of an id such as \""
                    + likeADate.get() + "\"." + ADVICE);
        }
        boolean storedLong = cell.kind() == Cell.Kind.NUMBER && id.length() > KEPT_DIGITS;
        if ((known && !storedLong) || !NUMBER.matcher(id).matches()) {
            return id;
        }
        List<String> candidates = candidatesFor(id, storedLong);
        if (candidates.size() > 1) {
            throw BadInput.of(
                    "The id " + id + " could be " + candidates.get(0) + " or " + candidates.get(1) + "." + ADVICE);
        }
        if (candidates.isEmpty() && (storedLong || ROUNDED.matcher(id).matches())) {
            throw BadInput.of("The spreadsheet may have rounded the id " + id + "." + ADVICE);
        }
        return candidates.isEmpty() ? id : candidates.get(0);
    }

    private List<String> candidatesFor(String id, boolean storedLong) {
        BigDecimal number = numberOf(id);
        BigDecimal error = BigDecimal.ZERO;
        if (ROUNDED.matcher(id).matches()) {
            error = number.ulp().divide(BigDecimal.valueOf(2));
        } else if (number.precision() > KEPT_DIGITS
                && (storedLong || number.stripTrailingZeros().precision() <= KEPT_DIGITS)) {
            error = number.ulp().movePointRight(number.precision() - KEPT_DIGITS);
        }
        return byNumber.subMap(number.subtract(error), true, number.add(error), true).values().stream()
                .flatMap(List::stream)
                .limit(2)
                .toList();
    }

    private static BigDecimal numberOf(String id) {
        return new BigDecimal(id.replace(',', '.'));
    }
}
