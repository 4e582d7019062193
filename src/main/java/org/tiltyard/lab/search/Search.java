package org.tiltyard.lab.search;

import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;
import org.hipparchus.optim.univariate.BrentOptimizer;
import org.hipparchus.optim.univariate.SearchInterval;
import org.hipparchus.optim.univariate.UnivariateObjectiveFunction;
import org.hipparchus.util.MathArrays;
import org.tiltyard.lab.studies.StudySettings;

/**
 * Finds the point of least cost in a search space. An optimiser first works on small batches, which is quick but noisy.
 * The answer is then corrected from large batches, along slopes measured over a wide step, and rounded to few digits.
 */
final class Search {
    /** A large batch has this many times the study's matches, and a small one this many times fewer. */
    static final int BATCH_FACTOR = 8;

    private static final int FEWEST_IN_A_SMALL_BATCH = 100;
    private static final int SCAN_STEPS = 8;
    private static final int EVALUATIONS_PER_VALUE = 16;
    private static final int CORRECTIONS = 6;
    private static final int SLOPE_EVALUATIONS = 2000;
    private static final double SLOPE_STEP = 0.05;
    private static final double FURTHEST_CORRECTION = 0.15;
    private static final double CLOSE_ENOUGH = 0.3;
    private static final double ROUNDING_MAY_COST = 0.04;

    private final SearchSpace space;
    private final StudySettings usual;
    private final StudySettings small;
    private final StudySettings large;

    Search(SearchSpace space, StudySettings settings) {
        this.space = space;
        usual = settings;
        small = settings.withMatches(
                Math.max(settings.matches() / BATCH_FACTOR, Math.min(settings.matches(), FEWEST_IN_A_SMALL_BATCH)));
        large = settings.withMatches((long) settings.matches() * BATCH_FACTOR);
    }

    double[] run() {
        double[] start = space.start();
        if (isWithin(start, usual, 2) && isWithin(start, large, 1 - CLOSE_ENOUGH)) {
            return start;
        }
        ToDoubleFunction<double[]> roughCost = point -> costOf(point, small);
        double[] point =
                minimise(roughCost, scan(start, roughCost), 1.0 / SCAN_STEPS, EVALUATIONS_PER_VALUE * start.length);
        point = rounded(point, roughCost);
        double reach = FURTHEST_CORRECTION;
        for (int round = 0; round < CORRECTIONS && (round == 0 || !isWithin(point, large, CLOSE_ENOUGH)); round++) {
            double[] corrected = corrected(point, reach, large);
            if (costOf(corrected, large) < costOf(point, large)) {
                point = corrected;
            } else {
                // The slopes did not hold that far out.
                reach /= 3;
            }
        }
        return point;
    }

    /** One more correction, from other seeds, for an answer that the luck of the search's own seeds has flattered. */
    double[] correctedOn(StudySettings other, double[] point) {
        double[] corrected = corrected(point, SLOPE_STEP, other);
        return costOf(corrected, other) < costOf(point, other) ? corrected : point;
    }

    /** Where a fight is always won, the cost has no slope to follow, so each value's range is scanned first. */
    private static double[] scan(double[] start, ToDoubleFunction<double[]> cost) {
        double[] best = start;
        for (int axis = 0; axis < start.length; axis++) {
            double[] from = best;
            for (int step = 0; step <= SCAN_STEPS; step++) {
                double[] tried = moved(from, axis, (double) step / SCAN_STEPS);
                best = cost.applyAsDouble(tried) < cost.applyAsDouble(best) ? tried : best;
            }
        }
        return best;
    }

    private double[] corrected(double[] point, double reach, StudySettings settings) {
        double[] here = space.readings(point, settings);
        double[][] slopes = IntStream.range(0, point.length)
                .mapToObj(axis -> slope(point, axis))
                .toArray(double[][]::new);
        ToDoubleFunction<double[]> predictedCost = other -> {
            double[] readings = here.clone();
            for (int axis = 0; axis < point.length; axis++) {
                readings = MathArrays.ebeAdd(readings, MathArrays.scale(other[axis] - point[axis], slopes[axis]));
            }
            return space.cost(other, readings);
        };
        return rounded(minimise(predictedCost, point, reach, SLOPE_EVALUATIONS), predictedCost);
    }

    private double[] slope(double[] point, int axis) {
        double below = Math.max(0, point[axis] - SLOPE_STEP);
        double above = Math.min(1, point[axis] + SLOPE_STEP);
        double[] rise = MathArrays.ebeSubtract(
                space.readings(moved(point, axis, above), usual), space.readings(moved(point, axis, below), usual));
        return MathArrays.scale(1 / (above - below), rise);
    }

    /** Each value goes back to where it started if it can, or else to the fewest digits that cost next to nothing. */
    private double[] rounded(double[] exact, ToDoubleFunction<double[]> cost) {
        double[] point = exact;
        for (int index = 0; index < exact.length; index++) {
            int axis = index;
            double[] from = point;
            double allowed = cost.applyAsDouble(from) + ROUNDING_MAY_COST;
            point = DoubleStream.concat(
                            DoubleStream.of(space.start()[axis]),
                            IntStream.of(2, 3).mapToDouble(digits -> space.rounded(axis, from[axis], digits)))
                    .mapToObj(coordinate -> moved(from, axis, coordinate))
                    .filter(candidate -> cost.applyAsDouble(candidate) <= allowed)
                    .findFirst()
                    .orElseGet(() -> moved(from, axis, space.rounded(axis, from[axis], 4)));
        }
        return point;
    }

    /** The best point that the optimiser tries, within a distance of where it starts in each coordinate. */
    private static double[] minimise(ToDoubleFunction<double[]> cost, double[] from, double within, int evaluations) {
        double[] low = DoubleStream.of(from)
                .map(coordinate -> Math.max(0, coordinate - within))
                .toArray();
        double[] high = DoubleStream.of(from)
                .map(coordinate -> Math.min(1, coordinate + within))
                .toArray();
        Best best = new Best(cost, from);
        try {
            if (from.length == 1) {
                new BrentOptimizer(1e-6, 1e-5)
                        .optimize(
                                new MaxEval(evaluations),
                                new UnivariateObjectiveFunction(value -> best.tried(new double[] {value})),
                                GoalType.MINIMIZE,
                                new SearchInterval(low[0], high[0], from[0]));
            } else {
                new BOBYQAOptimizer(2 * from.length + 1, within / 2, 1e-5)
                        .optimize(
                                new MaxEval(evaluations),
                                new ObjectiveFunction(best::tried),
                                GoalType.MINIMIZE,
                                new SimpleBounds(low, high),
                                new InitialGuess(from));
            }
        } catch (MathIllegalStateException outOfEvaluations) {
            // On noisy costs an optimiser rarely converges. The best point so far is its answer.
        }
        return best.point;
    }

    private double costOf(double[] point, StudySettings settings) {
        return space.cost(point, space.readings(point, settings));
    }

    private boolean isWithin(double[] point, StudySettings settings, double miss) {
        return space.misses(space.readings(point, settings)).allMatch(each -> each <= miss);
    }

    private static double[] moved(double[] point, int axis, double coordinate) {
        double[] moved = point.clone();
        moved[axis] = coordinate;
        return moved;
    }

    private static final class Best {
        private final ToDoubleFunction<double[]> cost;
        private double[] point;
        private double lowest;

        Best(ToDoubleFunction<double[]> cost, double[] start) {
            this.cost = cost;
            point = start;
            lowest = cost.applyAsDouble(start);
        }

        double tried(double[] other) {
            double found = cost.applyAsDouble(other);
            if (found < lowest) {
                lowest = found;
                point = other.clone();
            }
            return found;
        }
    }
}
