package org.tiltyard.lab.batch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.hipparchus.stat.descriptive.StatisticalSummary;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.lab.measures.MatchMeasures;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.Outcome;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Workers;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.statistics.NamedMeans;
import org.tiltyard.pack.scenario.Measure;

/**
 * A against B on the same seeds. The differences are B − A, taken pair by pair, so the luck that both share cancels.
 *
 * @param redWinRate the change in the share of matches that red wins
 * @param drawRate the change in the share of draws
 * @param identical whether every pair played out alike, which does not show that every other pair would
 * @param exact whether no luck went into the differences: the sides are known to be the same, or both are deterministic
 * @param flipped how many pairs had different winners
 * @param flips the first 200 of those pairs
 */
public record Comparison(
        Batch a,
        Batch b,
        Map<Measure, Estimate> differences,
        Estimate redWinRate,
        Estimate drawRate,
        Map<String, Estimate> damageByMove,
        Map<String, Estimate> damageByUnit,
        boolean identical,
        boolean exact,
        int flipped,
        List<Flip> flips) {
    private static final int REPORTS_PER_DOUBLING = 16;
    private static final int FIRST_REPORT = 16;

    /** A report takes as long as several short matches. */
    private static final int FEWEST_BETWEEN_REPORTS = 8;

    private static final int MOST_FLIPS_KEPT = 200;

    public record Flip(long seed, Winner a, Winner b) {}

    private record Pair(Outcome a, Outcome b) {}

    public static Comparison run(MatchSeries a, MatchSeries b, int matches, RunOptions runOptions) {
        return run(a, b, MatchCount.of(matches), runOptions, soFar -> {});
    }

    /**
     * @param b the very same object as {@code a} when the sides are known to be the same
     * @param soFar receives the comparison so far from time to time, as its intervals narrow
     */
    public static Comparison run(
            MatchSeries a, MatchSeries b, MatchCount extent, RunOptions runOptions, Consumer<Comparison> soFar) {
        Tally tally = new Tally(a, b, soFar);
        Workers.inOrder(
                extent.most(),
                index -> new Pair(a.play(index, runOptions), b.play(index, runOptions)),
                pair -> {
                    tally.add(pair);
                    return !extent.isReached(tally.pairs, () -> {
                        tally.a.confirmDeterminism(a, runOptions);
                        tally.b.confirmDeterminism(b, runOptions);
                        return tally.rateChange(Winner.BLUE).reach();
                    });
                },
                runOptions);
        tally.a.confirmDeterminism(a, runOptions);
        tally.b.confirmDeterminism(b, runOptions);
        return tally.comparison();
    }

    public Estimate winRate() {
        return requireNonNull(differences.get(Measure.WIN_RATE));
    }

    public Estimate seconds() {
        return requireNonNull(differences.get(Measure.SECONDS));
    }

    public boolean isDeterministic() {
        return a.deterministic() && b.deterministic();
    }

    private static final class Tally {
        private final Batch.Tally a;
        private final Batch.Tally b;
        private final Map<Measure, StreamingStatistics> differences = new EnumMap<>(Measure.class);
        private final NamedMeans byMove = new NamedMeans();
        private final NamedMeans byUnit = new NamedMeans();
        private final List<Flip> flips = new ArrayList<>();
        private final Consumer<Comparison> soFar;
        private final boolean sameSides;
        private final int[] gained = new int[Winner.values().length];
        private final int[] lost = new int[Winner.values().length];
        private int pairs;
        private int flipped;
        private boolean identical = true;
        private int nextReport = FIRST_REPORT;

        Tally(MatchSeries first, MatchSeries second, Consumer<Comparison> soFar) {
            a = new Batch.Tally(first.players());
            b = new Batch.Tally(second.players());
            sameSides = first.equals(second);
            this.soFar = soFar;
        }

        void add(Pair pair) {
            a.add(pair.a());
            b.add(pair.b());
            identical = identical && pair.a().isLike(pair.b());
            addWinners(pair);
            addMeasures(pair);
            if (++pairs == nextReport) {
                nextReport += Math.max(FEWEST_BETWEEN_REPORTS, pairs / REPORTS_PER_DOUBLING);
                soFar.accept(comparison());
            }
        }

        Comparison comparison() {
            Function<StatisticalSummary, Estimate> change = sample -> Estimate.ofDifferences(sample, isExact());
            Map<Measure, Estimate> estimates = new EnumMap<>(Measure.class);
            estimates.put(Measure.WIN_RATE, rateChange(Winner.BLUE));
            differences.forEach((measure, sample) -> estimates.put(measure, change.apply(sample)));
            return new Comparison(
                    a.batch(1),
                    b.batch(1),
                    estimates,
                    rateChange(Winner.RED),
                    rateChange(Winner.DRAW),
                    byMove.means(change),
                    byUnit.means(change),
                    identical,
                    isExact(),
                    flipped,
                    List.copyOf(flips));
        }

        private boolean isExact() {
            return sameSides || (a.isDeterministic() && b.isDeterministic());
        }

        private Estimate rateChange(Winner result) {
            int up = gained[result.ordinal()];
            int down = lost[result.ordinal()];
            return isExact() ? Estimate.exactly((double) (up - down) / pairs) : Estimate.ofPairedRates(up, down, pairs);
        }

        private void addWinners(Pair pair) {
            Winner before = pair.a().winner();
            Winner after = pair.b().winner();
            if (before != after) {
                gained[after.ordinal()]++;
                lost[before.ordinal()]++;
                if (flipped++ < MOST_FLIPS_KEPT) {
                    flips.add(new Flip(pair.a().seed(), before, after));
                }
            }
        }

        /** A pair counts for a measure only when it applied in both matches. */
        private void addMeasures(Pair pair) {
            for (Measure measure : Batch.Tally.SPREAD) {
                double difference = pair.b().value(measure) - pair.a().value(measure);
                if (!Double.isNaN(difference)) {
                    differences
                            .computeIfAbsent(measure, first -> new StreamingStatistics())
                            .addValue(difference);
                }
            }
            MatchMeasures.Details before = pair.a().details();
            MatchMeasures.Details after = pair.b().details();
            if (before != null && after != null) {
                byMove.addDifference(before.damageByMove(), after.damageByMove());
                byUnit.addDifference(before.damageByUnit(), after.damageByUnit());
            }
        }
    }
}
