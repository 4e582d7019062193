package org.tiltyard.lab;

import java.util.function.Consumer;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.tiltyard.sim.Winner;

/**
 * A against B on the same seeds. The differences are B − A, taken pair by pair, so the luck that both share cancels.
 *
 * @param identical whether every pair played out exactly alike
 */
public record Comparison(Batch a, Batch b, Estimate winRate, Estimate seconds, boolean identical) {
    /** Reports come after this many more matches, as a share of those so far. */
    private static final int REPORTS_PER_DOUBLING = 8;

    private static final int FIRST_REPORT = 16;

    private record Pair(Outcome a, Outcome b) {}

    public static Comparison run(Trials a, Trials b, int matches, Effort effort) {
        return run(a, b, matches, effort, soFar -> {});
    }

    /** @param soFar hears of the comparison now and then, as its intervals narrow */
    public static Comparison run(Trials a, Trials b, int matches, Effort effort, Consumer<Comparison> soFar) {
        Tally tally = new Tally(soFar);
        Workers.inOrder(matches, index -> new Pair(a.play(index, effort), b.play(index, effort)), tally::add, effort);
        return tally.comparison();
    }

    private static final class Tally {
        private final Batch.Tally a = new Batch.Tally();
        private final Batch.Tally b = new Batch.Tally();
        private final StreamingStatistics seconds = new StreamingStatistics();
        private final Consumer<Comparison> soFar;
        private int pairs;
        private int gained;
        private int lost;
        private int nextReport = FIRST_REPORT;

        Tally(Consumer<Comparison> soFar) {
            this.soFar = soFar;
        }

        void add(Pair pair) {
            a.add(pair.a());
            b.add(pair.b());
            seconds.addValue(pair.b().seconds() - pair.a().seconds());
            boolean wonA = pair.a().winner() == Winner.BLUE;
            boolean wonB = pair.b().winner() == Winner.BLUE;
            gained += wonB && !wonA ? 1 : 0;
            lost += wonA && !wonB ? 1 : 0;
            if (++pairs == nextReport) {
                nextReport += pairs / REPORTS_PER_DOUBLING;
                soFar.accept(comparison());
            }
        }

        Comparison comparison() {
            Batch first = a.batch();
            Batch second = b.batch();
            boolean identical = first.checksum() == second.checksum();
            Estimate winRate = identical || (first.deterministic() && second.deterministic())
                    ? Estimate.exactly((double) (gained - lost) / pairs)
                    : Estimate.ofPairedRates(gained, lost, pairs);
            return new Comparison(first, second, winRate, Estimate.ofMean(seconds), identical);
        }
    }
}
