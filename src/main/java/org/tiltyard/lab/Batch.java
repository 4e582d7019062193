package org.tiltyard.lab;

import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.tiltyard.sim.Checksum;
import org.tiltyard.sim.Winner;

/**
 * The results of many matches.
 *
 * @param winRate blue's wins over all matches
 * @param deterministic whether every match was the same fight, which leaves nothing to estimate
 */
public record Batch(
        int matches,
        int blueWins,
        int redWins,
        int draws,
        Estimate winRate,
        Estimate seconds,
        long checksum,
        boolean deterministic) {
    public static Batch run(Trials trials, int matches, Effort effort) {
        Tally tally = new Tally();
        Workers.inOrder(matches, index -> trials.play(index, effort), tally::add, effort);
        return tally.batch();
    }

    /** Takes outcomes in the batch's order, in constant memory. */
    static final class Tally {
        private final int[] wins = new int[Winner.values().length];
        private final StreamingStatistics seconds = new StreamingStatistics();
        private int matches;
        private long checksum;
        private long firstChecksum;
        private boolean allAlike = true;

        void add(Outcome outcome) {
            firstChecksum = matches == 0 ? outcome.checksum() : firstChecksum;
            checksum = matches == 0 ? outcome.checksum() : Checksum.mix(checksum, outcome.checksum());
            allAlike &= outcome.checksum() == firstChecksum;
            wins[outcome.winner().ordinal()]++;
            seconds.addValue(outcome.seconds());
            matches++;
        }

        Batch batch() {
            int blue = wins[Winner.BLUE.ordinal()];
            boolean deterministic = allAlike && matches > 1;
            Estimate winRate =
                    deterministic ? Estimate.exactly((double) blue / matches) : Estimate.ofRate(blue, matches);
            return new Batch(
                    matches,
                    blue,
                    wins[Winner.RED.ordinal()],
                    wins[Winner.DRAW.ordinal()],
                    winRate,
                    Estimate.ofMean(seconds),
                    checksum,
                    deterministic);
        }
    }
}
