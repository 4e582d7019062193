package org.tiltyard.lab.studies;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/**
 * One or two values over a range, every point on the same seeds. With two, the last varies fastest.
 *
 * @param endsDiffer whether the highest point is clearly above the lowest
 */
public record Sweep(Matchup matchup, List<Axis> axes, Measure measure, List<Point> points, boolean endsDiffer) {
    public static final int MOST_POINTS = 10_000;

    public record Axis(VariedValue varied, List<Double> values) {
        /** Steps in decimal, so that 0.1 three times is 0.3. */
        public static Axis of(VariedValue varied, String typedStep) {
            String path = varied.path().toString();
            double step = VariedValue.number(path, typedStep, varied.shape());
            if (!(step > 0) || Double.isInfinite(step) || (varied.high() - varied.low()) / step >= MOST_POINTS) {
                throw BadInput.of(
                        path,
                        "Expected a step above 0 that gives at most " + Numbers.count(MOST_POINTS)
                                + " points, but found " + typedStep + ".");
            }
            if (varied.shape().whole() && step != Math.rint(step)) {
                throw BadInput.of(path, "This is a whole number, so its step must be one.");
            }
            return new Axis(
                    varied,
                    Stream.iterate(
                                    BigDecimal.valueOf(varied.low()),
                                    value -> value.doubleValue() <= varied.high(),
                                    value -> value.add(BigDecimal.valueOf(step)))
                            .map(value -> varied.shape().storable(value.doubleValue()))
                            .distinct()
                            .toList());
        }
    }

    /**
     * @param values the number on each axis
     * @param changes what was played for them, which may scale a formula
     */
    public record Point(Variant values, Variant changes, Batch batch) {}

    /** @throws BadInput unless there are one or two axes, with few enough points */
    public static List<Variant> grid(List<Axis> axes) {
        long size =
                axes.stream().mapToLong(axis -> axis.values().size()).reduce(1, (product, count) -> product * count);
        if (axes.isEmpty() || axes.size() > 2 || size > MOST_POINTS) {
            throw BadInput.of(
                    "A sweep varies one or two values, over at most " + Numbers.count(MOST_POINTS) + " points in all.");
        }
        VariedValue.requireDistinct(axes.stream().map(Axis::varied).toList());
        List<Variant> grid = List.of(Variant.NONE);
        for (Axis axis : axes) {
            grid = grid.stream()
                    .flatMap(partial -> axis.values().stream()
                            .map(value -> partial.then(Variant.of(axis.varied().path(), value))))
                    .toList();
        }
        return grid;
    }

    public static Sweep run(Matchup matchup, List<Axis> axes, Measure measure, StudySettings settings) {
        List<Point> points = grid(axes).stream()
                .map(values -> pointAt(values, matchup, measure, settings))
                .toList();
        return new Sweep(
                matchup, axes, measure, points, endsDiffer(ranked(points, measure), matchup, measure, settings));
    }

    /** The points at which the measure applied, from the lowest to the highest. */
    public List<Point> ranked() {
        return ranked(points, measure);
    }

    private static List<Point> ranked(List<Point> points, Measure measure) {
        return points.stream()
                .filter(point -> point.batch().estimate(measure).isPresent())
                .sorted(Comparator.comparingDouble(
                        point -> point.batch().estimate(measure).orElseThrow().value()))
                .toList();
    }

    /**
     * The extremes of many points lie apart by luck alone, so the intervals allow for the number of points. Where they overlap,
     * the two are compared seed by seed, which sees smaller differences.
     */
    private static boolean endsDiffer(List<Point> ranked, Matchup matchup, Measure measure, StudySettings settings) {
        if (ranked.size() < 2) {
            return false;
        }
        Point lowest = ranked.get(0);
        Point highest = ranked.get(ranked.size() - 1);
        Estimate low = lowest.batch().estimate(measure).orElseThrow().oneOf(ranked.size());
        Estimate high = highest.batch().estimate(measure).orElseThrow().oneOf(ranked.size());
        if (!low.hasInterval() || !high.hasInterval() || low.value() == high.value()) {
            return false;
        }
        if (low.high() < high.low()) {
            return true;
        }
        Estimate rise = Comparison.run(
                        settings.series(matchup.with(lowest.changes()), measure),
                        settings.series(matchup.with(highest.changes()), measure),
                        settings.matches(),
                        settings.runOptions().unreported())
                .differences()
                .get(measure);
        return rise != null
                && rise.hasInterval()
                && rise.oneOf(ranked.size() * (ranked.size() - 1) / 2).low() > 0;
    }

    private static Point pointAt(Variant values, Matchup matchup, Measure measure, StudySettings settings) {
        Variant changes = values.paths().stream()
                .map(path -> matchup.setting(path, values.numberAt(path)))
                .reduce(Variant.NONE, Variant::then);
        return new Point(values, changes, settings.batch(matchup.with(changes), measure));
    }
}
