package org.tiltyard.lab.why;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import org.hipparchus.stat.descriptive.StreamingStatistics;

/** What the moves did over some matches, such as those that blue won. Its memory does not grow with their number. */
public final class FightGroup {
    private static final double[] UNUSED = new double[MoveCount.values().length];

    /** One trait of one move over the matches, and the matches in which it was lowest and highest. */
    static final class Sample {
        final StreamingStatistics values = new StreamingStatistics();
        /** The counts that the values are rates of. */
        final DoubleSummaryStatistics counts = new DoubleSummaryStatistics();

        long lowestSeed;
        long highestSeed;

        private void add(double value, long seed) {
            if (!Double.isNaN(value)) {
                lowestSeed = values.getN() == 0 || value < values.getMin() ? seed : lowestSeed;
                highestSeed = values.getN() == 0 || value > values.getMax() ? seed : highestSeed;
                values.addValue(value);
            }
        }
    }

    private static final class Tally {
        private final double[] sums = UNUSED.clone();
        private final List<Sample> traits =
                Stream.of(MoveTrait.values()).map(trait -> new Sample()).toList();

        void add(double[] counts, double seconds, long seed) {
            Arrays.setAll(sums, place -> sums[place] + counts[place]);
            for (MoveTrait trait : MoveTrait.values()) {
                traits.get(trait.ordinal()).add(trait.in(counts, seconds), seed);
                traits.get(trait.ordinal()).counts.accept(trait.countIn(counts));
            }
        }
    }

    private final Map<SideMove, Tally> tallies = new LinkedHashMap<>();
    private int matches;
    private long firstSeed;

    FightGroup() {}

    public int matches() {
        return matches;
    }

    /** The mean for a match, which is 0 in a group with none. */
    public double mean(SideMove move, MoveCount count) {
        Tally tally = tallies.get(move);
        return tally == null ? 0 : tally.sums[count.ordinal()] / matches;
    }

    /** The share of its uses that hit at least once. Empty for a move that never tried to. */
    public OptionalDouble hitRate(SideMove move) {
        double uses = mean(move, MoveCount.ATTEMPTS);
        return uses > 0 ? OptionalDouble.of(mean(move, MoveCount.USES_THAT_HIT) / uses) : OptionalDouble.empty();
    }

    Set<SideMove> moves() {
        return tallies.keySet();
    }

    Sample sample(SideMove move, MoveTrait trait) {
        return Optional.ofNullable(tallies.get(move))
                .orElseGet(this::unusedSoFar)
                .traits
                .get(trait.ordinal());
    }

    void add(Map<SideMove, double[]> counts, double seconds, long seed) {
        firstSeed = matches == 0 ? seed : firstSeed;
        counts.keySet().forEach(move -> tallies.computeIfAbsent(move, first -> unusedSoFar()));
        tallies.forEach((move, tally) -> tally.add(counts.getOrDefault(move, UNUSED), seconds, seed));
        matches++;
    }

    /** A move that first turns up in a later match was used no times in all those before. */
    private Tally unusedSoFar() {
        Tally tally = new Tally();
        for (int match = 0; match < matches; match++) {
            tally.add(UNUSED, 1, firstSeed);
        }
        return tally;
    }
}
