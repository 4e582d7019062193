package org.tiltyard.lab.studies;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.optim.linear.LinearConstraint;
import org.hipparchus.optim.linear.LinearConstraintSet;
import org.hipparchus.optim.linear.LinearObjectiveFunction;
import org.hipparchus.optim.linear.NonNegativeConstraint;
import org.hipparchus.optim.linear.PivotSelectionRule;
import org.hipparchus.optim.linear.Relationship;
import org.hipparchus.optim.linear.SimplexSolver;
import org.hipparchus.optim.nonlinear.scalar.GoalType;

/** The row player's best mix in a zero-sum game, by the usual linear programme. */
final class Equilibrium {
    private Equilibrium() {}

    /** @param scores from 0 to 1, by row and then by column */
    static List<Double> of(List<double[]> scores) {
        // With every payoff made positive, the least total weight that earns 1 against each column is the best mix.
        List<LinearConstraint> earnsOne = IntStream.range(0, scores.get(0).length)
                .mapToObj(column -> new LinearConstraint(
                        scores.stream().mapToDouble(row -> row[column] + 1).toArray(), Relationship.GEQ, 1))
                .toList();
        double[] weights = new SimplexSolver()
                .optimize(
                        new LinearObjectiveFunction(
                                scores.stream().mapToDouble(row -> 1).toArray(), 0),
                        new LinearConstraintSet(earnsOne),
                        GoalType.MINIMIZE,
                        new NonNegativeConstraint(true),
                        PivotSelectionRule.BLAND)
                .getPoint();
        double total = DoubleStream.of(weights).sum();
        return scores.stream()
                .map(row -> Math.max(0, sharedWeight(row, scores, weights) / total))
                .toList();
    }

    /** The solver gives all the weight of rows that score alike to the first, which would pass for a finding. */
    private static double sharedWeight(double[] row, List<double[]> scores, double[] weights) {
        return IntStream.range(0, scores.size())
                .filter(other -> Arrays.equals(row, scores.get(other)))
                .mapToDouble(other -> weights[other])
                .average()
                .orElseThrow();
    }
}
