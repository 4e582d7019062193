package org.tiltyard.lab.batch;

import java.util.ArrayList;
import java.util.List;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.tiltyard.lab.measures.WaveCosts;
import org.tiltyard.lab.statistics.Estimate;

/**
 * How one wave went over a batch. The means are over the matches that reached it, so that a hard wave does not look easy
 * because few got there.
 *
 * @param reached the share of the matches in which it started
 */
public record WaveFigures(int wave, Estimate reached, Estimate leaks, Estimate damageTaken) {
    /** Adds up the waves of a batch's matches. */
    static final class Tally {
        private final List<StreamingStatistics> leaks = new ArrayList<>();
        private final List<StreamingStatistics> damageTaken = new ArrayList<>();

        void add(List<WaveCosts.Cost> costs) {
            for (int index = 0; index < costs.size(); index++) {
                if (index == leaks.size()) {
                    leaks.add(new StreamingStatistics());
                    damageTaken.add(new StreamingStatistics());
                }
                leaks.get(index).addValue(costs.get(index).leaks());
                damageTaken.get(index).addValue(costs.get(index).damageTaken());
            }
        }

        List<WaveFigures> figures(int matches, boolean deterministic) {
            List<WaveFigures> figures = new ArrayList<>();
            for (int index = 0; index < leaks.size(); index++) {
                int reached = (int) leaks.get(index).getN();
                figures.add(new WaveFigures(
                        index + 1,
                        deterministic
                                ? Estimate.exactly((double) reached / matches)
                                : Estimate.ofRate(reached, matches),
                        Estimate.ofMean(leaks.get(index), deterministic),
                        Estimate.ofMean(damageTaken.get(index), deterministic)));
            }
            return figures;
        }
    }
}
