package org.tiltyard.lab.studies;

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

/**
 * Finds the cheapest place in a landscape. An optimiser first works on small batches, which is quick but follows their
 * luck. The answer is then corrected from large ones, along slopes measured over a wide step, and rounded for people.
 */
final class Search {
    /** A close look takes this many times the bench's matches, and a glance this many times fewer. */
    static final int CLOSE_LOOK = 8;

    private static final int FEWEST_IN_A_GLANCE = 100;
    private static final int SCAN_STEPS = 8;
    private static final int GLANCES_PER_KNOB = 16;
    private static final int CORRECTIONS = 6;
    private static final int SLOPE_EVALUATIONS = 2000;
    private static final double SLOPE_STEP = 0.05;
    private static final double FURTHEST_CORRECTION = 0.15;
    private static final double CLOSE_ENOUGH = 0.3;
    private static final double ROUNDING_MAY_COST = 0.04;

    private final Landscape landscape;
    private final Bench usual;
    private final Bench glance;
    private final Bench closeLook;

    Search(Landscape landscape, Bench bench) {
        this.landscape = landscape;
        usual = bench;
        glance = bench.withMatches(
                Math.max(bench.matches() / CLOSE_LOOK, Math.min(bench.matches(), FEWEST_IN_A_GLANCE)));
        closeLook = bench.withMatches((long) bench.matches() * CLOSE_LOOK);
    }

    double[] run() {
        double[] start = landscape.start();
        if (isWithin(start, usual, 2) && isWithin(start, closeLook, 1 - CLOSE_ENOUGH)) {
            return start;
        }
        ToDoubleFunction<double[]> roughCost = place -> costOf(place, glance);
        double[] place = minimise(roughCost, scan(start, roughCost), 1.0 / SCAN_STEPS, GLANCES_PER_KNOB * start.length);
        place = rounded(place, roughCost);
        double reach = FURTHEST_CORRECTION;
        for (int round = 0; round < CORRECTIONS && (round == 0 || !isWithin(place, closeLook, CLOSE_ENOUGH)); round++) {
            double[] corrected = corrected(place, reach);
            if (costOf(corrected, closeLook) < costOf(place, closeLook)) {
                place = corrected;
            } else {
                // The slopes did not hold that far out.
                reach /= 3;
            }
        }
        return place;
    }

    /** A fight that is always won is flat ground, on which an optimiser would not know where to go. */
    private static double[] scan(double[] start, ToDoubleFunction<double[]> cost) {
        double[] best = start;
        for (int knob = 0; knob < start.length; knob++) {
            double[] from = best;
            for (int step = 0; step <= SCAN_STEPS; step++) {
                double[] tried = moved(from, knob, (double) step / SCAN_STEPS);
                best = cost.applyAsDouble(tried) < cost.applyAsDouble(best) ? tried : best;
            }
        }
        return best;
    }

    private double[] corrected(double[] place, double reach) {
        double[] here = landscape.readings(place, closeLook);
        double[][] slopes = IntStream.range(0, place.length)
                .mapToObj(knob -> slope(place, knob))
                .toArray(double[][]::new);
        ToDoubleFunction<double[]> predictedCost = other -> {
            double[] readings = here.clone();
            for (int knob = 0; knob < place.length; knob++) {
                readings = MathArrays.ebeAdd(readings, MathArrays.scale(other[knob] - place[knob], slopes[knob]));
            }
            return landscape.cost(other, readings);
        };
        return rounded(minimise(predictedCost, place, reach, SLOPE_EVALUATIONS), predictedCost);
    }

    private double[] slope(double[] place, int knob) {
        double below = Math.max(0, place[knob] - SLOPE_STEP);
        double above = Math.min(1, place[knob] + SLOPE_STEP);
        double[] rise = MathArrays.ebeSubtract(
                landscape.readings(moved(place, knob, above), usual),
                landscape.readings(moved(place, knob, below), usual));
        return MathArrays.scale(1 / (above - below), rise);
    }

    /** Each value goes back to where it started if it can, or else to the fewest digits that cost next to nothing. */
    private double[] rounded(double[] exact, ToDoubleFunction<double[]> cost) {
        double[] place = exact;
        for (int index = 0; index < exact.length; index++) {
            int knob = index;
            double[] from = place;
            double allowed = cost.applyAsDouble(from) + ROUNDING_MAY_COST;
            place = DoubleStream.concat(
                            DoubleStream.of(landscape.start()[knob]),
                            IntStream.of(2, 3).mapToDouble(digits -> landscape.rounded(knob, from[knob], digits)))
                    .mapToObj(coordinate -> moved(from, knob, coordinate))
                    .filter(candidate -> cost.applyAsDouble(candidate) <= allowed)
                    .findFirst()
                    .orElseGet(() -> moved(from, knob, landscape.rounded(knob, from[knob], 4)));
        }
        return place;
    }

    /** The best place that the optimiser tries, within a distance of where it starts on each knob. */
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
            // On a noisy landscape an optimiser rarely converges. The best place so far is its answer.
        }
        return best.place;
    }

    private double costOf(double[] place, Bench bench) {
        return landscape.cost(place, landscape.readings(place, bench));
    }

    private boolean isWithin(double[] place, Bench bench, double miss) {
        return landscape.misses(landscape.readings(place, bench)).allMatch(each -> each <= miss);
    }

    private static double[] moved(double[] place, int knob, double coordinate) {
        double[] moved = place.clone();
        moved[knob] = coordinate;
        return moved;
    }

    private static final class Best {
        private final ToDoubleFunction<double[]> cost;
        private double[] place;
        private double lowest;

        Best(ToDoubleFunction<double[]> cost, double[] start) {
            this.cost = cost;
            place = start;
            lowest = cost.applyAsDouble(start);
        }

        double tried(double[] other) {
            double found = cost.applyAsDouble(other);
            if (found < lowest) {
                lowest = found;
                place = other.clone();
            }
            return found;
        }
    }
}
