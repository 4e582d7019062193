package org.tiltyard.lab.studies.response;

import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.lab.statistics.RoundNumbers;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.sim.space.Geometry;

/** A stretch of one number's values, with the round values in it that a curve plays and that a drag stops at. */
public record ValueRange(Shape.Numeric shape, double low, double high) {
    private static final int MOST_STEPS = 20;
    private static final int MOST_DRAG_STEPS = 100;

    /** Twice a count of one would make a curve of two points. */
    private static final int LEAST_WHOLE_REACH = 4;

    /** @param share how far it reaches each way, as a share of the value: 1 runs from nothing to twice the value */
    public static ValueRange around(Shape.Numeric shape, double value, double share) {
        double reach = value == 0 ? MOST_STEPS * shape.step() : Math.abs(value) * share;
        return rounded(shape, value - reach, value + reach);
    }

    /** The range that a curve starts with. A chance or another share is shown whole. */
    public static ValueRange usual(Shape.Numeric shape, double value) {
        if (shape.max() - shape.min() <= 1) {
            return new ValueRange(shape, shape.min(), shape.max());
        }
        boolean isSmallCount = shape.whole() && value != 0 && Math.abs(value) < LEAST_WHOLE_REACH;
        return isSmallCount
                ? rounded(shape, value - LEAST_WHOLE_REACH, value + LEAST_WHOLE_REACH)
                : around(shape, value, 1);
    }

    /** @throws BadInput when an end is no number that the field takes, or the ends are not in order */
    public static ValueRange typed(Shape.Numeric shape, String low, String high) {
        ValueRange range = new ValueRange(
                shape, VariedValue.numberWithin("From", low, shape), VariedValue.numberWithin("To", high, shape));
        if (range.low >= range.high) {
            throw BadInput.of("Expected the low end first, and a higher one after it.");
        }
        return range;
    }

    /** This range, widened if need be. */
    public ValueRange including(double value) {
        return low <= value && value <= high ? this : rounded(shape, Math.min(low, value), Math.max(high, value));
    }

    public double width() {
        return high - low;
    }

    public double step() {
        return stepFor(MOST_STEPS);
    }

    /** Both ends and the round values between them, in order. */
    public List<Double> values() {
        return Stream.concat(Stream.of(low, high), RoundNumbers.multiples(step(), low, high).stream())
                .map(shape::storable)
                .distinct()
                .sorted()
                .toList();
    }

    /** The round value in the range that is nearest to a pointer's. */
    public double snapped(double value) {
        return shape.storable(Geometry.clamp(RoundNumbers.nearest(value, dragStep()), low, high));
    }

    public double dragStep() {
        return stepFor(MOST_DRAG_STEPS);
    }

    private double stepFor(int mostSteps) {
        double step = high > low ? RoundNumbers.stepOfAtLeast(width() / mostSteps) : shape.step();
        return shape.whole() ? Math.max(1, step) : step;
    }

    private static ValueRange rounded(Shape.Numeric shape, double low, double high) {
        double step = new ValueRange(shape, Math.max(shape.min(), low), Math.min(shape.max(), high)).step();
        return new ValueRange(
                shape,
                Math.max(shape.min(), RoundNumbers.below(low, step)),
                Math.min(shape.max(), RoundNumbers.above(high, step)));
    }
}
