package org.tiltyard.schema.formula;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.formula.Term.Node;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** A table of numbers under one key or two, for a formula to read. It is immutable. */
public final class Lookup {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d{1,18}(\\.\\d{0,18})?|\\.\\d{1,18})");

    /** Stands for a missing value, since no formula lets a NaN through. */
    private static final double MISSING = Double.NaN;

    private final String id;
    private final boolean linear;
    private final double fallback;

    /** In order of size, where they are all numbers. */
    private final List<String> keys;

    /** Empty unless every key is a number. */
    private final double[] numbers;

    /** Under each key stands a value or, in a table of two keys, a table of one. The other array is empty. */
    private final double[] values;

    private final Lookup[] rows;

    private Lookup(String id, Map<String, ?> entries, boolean linear, double fallback) {
        this.id = id;
        this.linear = linear;
        this.fallback = fallback;
        boolean numeric = entries.keySet().stream().allMatch(Lookup::isNumber);
        keys = numeric
                ? entries.keySet().stream()
                        .sorted(Comparator.comparingDouble(Double::parseDouble))
                        .toList()
                : List.copyOf(entries.keySet());
        numbers = numeric
                ? keys.stream()
                        .mapToDouble(key -> Double.parseDouble(key) + 0.0)
                        .toArray()
                : new double[0];
        List<?> ordered = keys.stream().map(entries::get).toList();
        values = ordered.stream()
                .filter(Double.class::isInstance)
                .mapToDouble(Double.class::cast)
                .toArray();
        rows = ordered.stream()
                .filter(Lookup.class::isInstance)
                .map(Lookup.class::cast)
                .toArray(Lookup[]::new);
    }

    /**
     * @param linear whether a number between two keys gets a value on the line between theirs
     * @param fallback what a missing key gives; without it, that is an error
     */
    public static Lookup ofOneKey(String id, Map<String, Double> values, boolean linear, @Nullable Double fallback) {
        return new Lookup(id, values, linear, requireNonNullElse(fallback, MISSING));
    }

    public static Lookup ofTwoKeys(
            String id, Map<String, Map<String, Double>> values, boolean linear, @Nullable Double fallback) {
        Map<String, Lookup> rows = new LinkedHashMap<>();
        values.forEach((key, row) -> rows.put(key, ofOneKey(id, row, linear, fallback)));
        return new Lookup(id, rows, linear, requireNonNullElse(fallback, MISSING));
    }

    public static boolean isNumber(String key) {
        return NUMBER.matcher(key).matches();
    }

    public String id() {
        return id;
    }

    boolean takes(int keyCount) {
        return keys.isEmpty() || keyCount == (rows.length > 0 ? 2 : 1);
    }

    /** Texts are matched with keys now, so that reading the table compares none. */
    Node reader(List<Term> given) {
        Node first = given.get(0).node();
        Axis down = axisFor(given.get(0));
        if (given.size() == 1) {
            Cells cells = (index, unused) -> values[index];
            return in -> down.read(first.value(in), cells, 0);
        }
        Node second = given.get(1).node();
        Axis[] across = Stream.of(rows).map(row -> row.axisFor(given.get(1))).toArray(Axis[]::new);
        Cells[] inRows = Stream.of(rows)
                .<Cells>map(row -> (index, unused) -> row.values[index])
                .toArray(Cells[]::new);
        Cells cells = (index, key) -> across[index].read(key, inRows[index], 0);
        return in -> down.read(first.value(in), cells, second.value(in));
    }

    /** The value under the key at an index, given the second key if there is one. */
    private interface Cells {
        double at(int index, double secondKey);
    }

    /** Finds the value for one key of a call. */
    private interface Axis {
        double read(double key, Cells cells, double secondKey);
    }

    private Axis axisFor(Term key) {
        if (key.isText()) {
            int[] indexes = key.texts().stream().mapToInt(keys::indexOf).toArray();
            return (place, cells, second) -> indexes[(int) place] < 0
                    ? missing(key.texts().get((int) place))
                    : cells.at(indexes[(int) place], second);
        }
        if (numbers.length < keys.size()) {
            throw BadInput.of("The keys of the lookup '" + id + "' are texts, such as '"
                    + keys.stream().filter(each -> !isNumber(each)).findFirst().orElseThrow()
                    + "', and this gives it a number.");
        }
        return this::atNumber;
    }

    private double atNumber(double key, Cells cells, double second) {
        int found = Arrays.binarySearch(numbers, key + 0.0);
        if (found >= 0) {
            return cells.at(found, second);
        }
        int above = -found - 1;
        for (int near = Math.max(0, above - 1); near <= above && near < numbers.length; near++) {
            if (Arithmetic.isSame(key, numbers[near])) {
                return cells.at(near, second);
            }
        }
        if (!linear || numbers.length == 0) {
            return Double.isNaN(fallback) ? missing(Numbers.plain(key)) : fallback;
        }
        if (above == 0 || above == numbers.length) {
            return cells.at(Math.max(0, above - 1), second);
        }
        double low = cells.at(above - 1, second);
        double high = cells.at(above, second);
        return low + (high - low) * (key - numbers[above - 1]) / (numbers[above] - numbers[above - 1]);
    }

    private double missing(String key) {
        if (Double.isNaN(fallback)) {
            throw BadInput.of(
                    "The lookup '" + id + "' has no key '" + key + "', and no default. " + Names.hint(key, keys));
        }
        return fallback;
    }
}
