package org.tiltyard.lab.search;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.sim.space.Geometry;

/** What tuning searches over. A point has one coordinate for each varied value, from 0 at its low bound to 1 at its high one. */
final class SearchSpace {
    /** The miss of a measure that applied in too few matches, or of values that break a rule between them. */
    private static final double WORST_MISS = 1e6;

    /** The weight of a change's size in the cost. It is small, so it only chooses among points that meet the goals. */
    private static final double COST_OF_CHANGE = 0.3;

    /** A little more than the confirmation asks for, to leave room for the luck of fresh seeds. */
    private static final double LEAST_SHARE_APPLIED = Judgement.LEAST_SHARE_APPLIED + 0.05;

    private static final int MOST_DIGITS = 6;

    private final Matchup matchup;
    private final List<VariedValue> variedValues;
    private final List<Goal> goals;
    private final BluePlayers players;
    private final int confirmingMatches;
    private final Map<List<Object>, double[]> known = new HashMap<>();

    SearchSpace(
            Matchup matchup,
            List<VariedValue> variedValues,
            List<Goal> goals,
            BluePlayers players,
            int confirmingMatches) {
        this.players = players;
        this.confirmingMatches = confirmingMatches;
        this.matchup = matchup;
        this.variedValues = variedValues;
        this.goals = goals;
    }

    double[] start() {
        return variedValues.stream()
                .mapToDouble(varied -> coordinate(varied, varied.current()))
                .toArray();
    }

    Variant valuesAt(double[] point) {
        return IntStream.range(0, point.length)
                .mapToObj(index -> variedValues.get(index).set(value(index, point[index], MOST_DIGITS)))
                .reduce(Variant.NONE, Variant::then);
    }

    /** A coordinate moved to where its value has only so many digits. */
    double rounded(int index, double coordinate, int digits) {
        return coordinate(variedValues.get(index), value(index, coordinate, digits));
    }

    /** Each goal's measure, or NaN where there is none. With the same settings, every point is tried on the same seeds. */
    double[] readings(double[] point, StudySettings settings) {
        return known.computeIfAbsent(
                List.of(valuesAt(point), settings.seed(), settings.matches()),
                key -> measure(valuesAt(point), settings));
    }

    DoubleStream misses(double[] readings) {
        return IntStream.range(0, goals.size())
                .mapToDouble(goal -> Double.isNaN(readings[goal])
                        ? WORST_MISS
                        : goals.get(goal).miss(readings[goal], confirmingMatches));
    }

    double cost(double[] point, double[] readings) {
        double change = MathArrays.distance(point, start());
        return misses(readings).map(miss -> miss * miss).sum() + COST_OF_CHANGE * change * change;
    }

    /** For each goal, a batch for each of blue's players, with the one that wins most first. Goals with the same bot share theirs. */
    private List<List<Batch>> batches(Variant values, StudySettings settings) {
        Measure[] measures = goals.stream().map(Goal::measure).toArray(Measure[]::new);
        Map<Optional<String>, List<Batch>> byBot = new HashMap<>();
        return goals.stream()
                .map(goal -> byBot.computeIfAbsent(
                        Optional.ofNullable(goal.bot()),
                        bot -> players.fights(matchup.with(values), goal.bot()).stream()
                                .map(fight -> settings.batch(fight, measures))
                                .sorted(Comparator.comparingInt(batch -> -batch.blueWins()))
                                .toList()))
                .toList();
    }

    private double[] measure(Variant values, StudySettings settings) {
        try {
            List<List<Batch>> batches = batches(values, settings);
            return IntStream.range(0, goals.size())
                    .mapToDouble(index -> reading(batches.get(index), goals.get(index)))
                    .toArray();
        } catch (BadInput unsound) {
            return goals.stream().mapToDouble(goal -> Double.NaN).toArray();
        }
    }

    /**
     * The best player's measure. What the others win over the goal's limit is added to a win rate, or closing one of two tricks
     * would look like no progress.
     */
    private static double reading(List<Batch> byPlayer, Goal goal) {
        Batch best = byPlayer.get(0);
        double othersExcess = byPlayer.stream()
                .skip(1)
                .filter(other -> goal.measure() == Measure.WIN_RATE)
                .mapToDouble(other -> Math.max(0, other.winRate().value() - goal.high()))
                .sum();
        return best.appliedIn(goal.measure()) < LEAST_SHARE_APPLIED * best.matches()
                ? Double.NaN
                : best.estimate(goal.measure()).orElseThrow().value() + othersExcess;
    }

    private double value(int index, double coordinate, int digits) {
        VariedValue varied = variedValues.get(index);
        double precise = varied.low() + coordinate * (varied.high() - varied.low());
        double typable =
                BigDecimal.valueOf(precise).round(new MathContext(digits)).doubleValue();
        return Geometry.clamp(
                varied.shape().whole() ? Math.rint(typable) : varied.shape().storable(typable),
                varied.low(),
                varied.high());
    }

    private static double coordinate(VariedValue varied, double value) {
        return varied.high() > varied.low()
                ? Geometry.clamp((value - varied.low()) / (varied.high() - varied.low()), 0, 1)
                : 0;
    }
}
