package org.tiltyard.lab.studies;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.value.ValueCursor;

/** A number that a study may move, between two bounds. */
public record VariedValue(
        Matchup matchup, ValuePath path, Shape.Numeric shape, double current, double low, double high) {

    /** @throws BadInput when the path holds no number, or the pack would refuse a bound */
    public static VariedValue of(Matchup matchup, String path, String low, String high) {
        ValueCursor cursor = matchup.workedCursor(ValuePath.parse(path));
        Shape.Numeric shape = shapeOf(cursor)
                .orElseThrow(() -> BadInput.of(
                        path,
                        "Only a number can be varied, and this is "
                                + cursor.shape().expected() + "."));
        VariedValue varied = new VariedValue(
                matchup,
                cursor.path(),
                shape,
                cursor.get().number().orElse(0),
                shape.storable(number(path, low, shape)),
                shape.storable(number(path, high, shape)));
        if (varied.low > varied.high) {
            throw BadInput.of(path, "Expected the low end first, but " + low + " is above " + high + ".");
        }
        matchup.rules().edited(varied.set(varied.low));
        matchup.rules().edited(varied.set(varied.high));
        return varied;
    }

    /** Empty unless the value is a number. */
    public static Optional<Shape.Numeric> shapeOf(ValueCursor cursor) {
        return cursor.shape().as(Shape.Numeric.class);
    }

    /** Every number in the rows that a matchup's units were built from, and then those that say how hard its waves are. */
    public static List<ValueCursor> numbersOf(Matchup matchup) {
        Stream<ValueCursor> ofRows = matchup.setup().rules().uses().rows().stream()
                .sorted(Comparator.comparing(ValuePath::toString))
                .flatMap(row -> matchup.workedCursor(row).walk());
        return Stream.concat(ofRows.filter(cursor -> cursor.get().number().isPresent()), WaveNumbers.of(matchup))
                .toList();
    }

    /** Reads a typed number, and names it by a path if it is none. */
    public static double number(String path, String typed, Shape.Numeric shape) {
        try {
            return TypedText.number(typed, shape);
        } catch (BadInput refusal) {
            throw refusal.about(path);
        }
    }

    /** @throws BadInput when one value is named twice */
    public static void requireDistinct(List<VariedValue> variedValues) {
        Set<ValuePath> seen = new HashSet<>();
        variedValues.stream()
                .filter(varied -> !seen.add(varied.path))
                .findFirst()
                .ifPresent(varied -> {
                    throw BadInput.of(varied.path.toString(), "This value is varied twice.");
                });
    }

    /** See {@link Matchup#setting}. */
    public Variant set(double value) {
        return matchup.setting(path, value);
    }

    /** As {@link #number}, for a setting that no pack will check afterward. */
    public static double numberWithin(String name, String typed, Shape.Numeric shape) {
        double value = number(name, typed, shape);
        if (!shape.admits(value)) {
            throw BadInput.of(name, "Expected " + shape.expected() + ", but found " + typed + ".");
        }
        return value;
    }
}
