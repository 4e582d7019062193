package org.tiltyard.lab.studies;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.tiltyard.pack.Matchup;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Numbers;
import org.tiltyard.schema.Shape;
import org.tiltyard.schema.Spot;
import org.tiltyard.schema.TypedText;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;

/** A number that a study may move, between two bounds. */
public record Knob(ValuePath path, Shape.Numeric shape, double current, double low, double high) {
    /** @throws BadInput when the path holds no number, or the pack would refuse a bound */
    public static Knob of(Matchup matchup, String path, String low, String high) {
        Spot spot = matchup.rules().spot(ValuePath.parse(path));
        if (!(spot.shape() instanceof Shape.Numeric shape)) {
            throw BadInput.of(
                    path,
                    "Only a number can be varied, and this is " + spot.shape().expected() + ".");
        }
        Knob knob = new Knob(
                spot.path(), shape, spot.value().asDouble(), number(path, low, shape), number(path, high, shape));
        if (knob.low > knob.high) {
            throw BadInput.of(path, "Expected the low end first, but " + low + " is above " + high + ".");
        }
        matchup.rules().edited(knob.set(knob.low));
        matchup.rules().edited(knob.set(knob.high));
        return knob;
    }

    /** Every number in the rows that a matchup's units were built from. */
    public static List<Spot> numbersOf(Matchup matchup) {
        return matchup.setup().rules().rowsRead().stream()
                .sorted(Comparator.comparing(ValuePath::toString))
                .flatMap(row -> matchup.rules().spot(row).walk())
                .filter(spot -> spot.value().isNumber())
                .toList();
    }

    /** Reads a typed number, and names it by a path if it is none. */
    static double number(String path, String typed, Shape.Numeric shape) {
        try {
            return TypedText.number(typed, shape);
        } catch (BadInput refusal) {
            throw refusal.about(path);
        }
    }

    /** @throws BadInput when one value is named twice */
    static void requireDistinct(List<Knob> knobs) {
        Set<ValuePath> seen = new HashSet<>();
        knobs.stream().filter(knob -> !seen.add(knob.path)).findFirst().ifPresent(knob -> {
            throw BadInput.of(knob.path.toString(), "This value is varied twice.");
        });
    }

    Variant set(double value) {
        return Variant.of(path, Numbers.node(value));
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
