package org.tiltyard.lab.batch;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.measures.MatchMeasures;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.Outcome;
import org.tiltyard.lab.run.Players;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Workers;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.statistics.NamedMeans;
import org.tiltyard.lab.statistics.Spread;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.sim.dice.Checksum;

/**
 * The results of many matches.
 *
 * @param looks how many chances the batch had to stop with a verdict, which its intervals allow for
 * @param deterministic whether every match was the same fight, which leaves nothing to estimate
 * @param spreads each measure but the win rate, if it was recorded and applied in any match
 * @param firstSeedWithout for each measure that did not apply in every match, the first such match
 * @param damageByMove the health removed in a mean match
 * @param waves those that any match reached, if the matches were watched in detail
 */
public record Batch(
        int matches,
        int blueWins,
        int redWins,
        int draws,
        Endings endings,
        int looks,
        long checksum,
        boolean deterministic,
        Map<Measure, Spread> spreads,
        Map<Measure, Long> firstSeedWithout,
        Map<String, Estimate> damageByMove,
        Map<String, Estimate> damageByUnit,
        List<WaveFigures> waves,
        Players players) {

    public static Batch run(MatchSeries series, int matches, RunOptions runOptions) {
        return run(series, MatchCount.of(matches), runOptions);
    }

    public static Batch run(MatchSeries series, MatchCount extent, RunOptions runOptions) {
        Tally tally = new Tally(series.players());
        Workers.inOrder(
                extent.most(),
                index -> series.play(index, runOptions),
                outcome -> {
                    tally.add(outcome);
                    return !extent.isReached(tally.matches, () -> {
                        tally.confirmDeterminism(series, runOptions);
                        return tally.winRate().margin();
                    });
                },
                runOptions);
        tally.confirmDeterminism(series, runOptions);
        return tally.batch(1);
    }

    /** Plays to the first checkpoint at which the batch settles a question, or else to the last. */
    public static Batch runUntil(
            MatchSeries series, Checkpoints checkpoints, Predicate<Batch> settled, RunOptions runOptions) {
        Tally tally = new Tally(series.players());
        Workers.inOrder(
                checkpoints.most(),
                index -> series.play(index, runOptions),
                outcome -> {
                    tally.add(outcome);
                    if (!checkpoints.includes(tally.matches)) {
                        return true;
                    }
                    tally.confirmDeterminism(series, runOptions);
                    return !settled.test(tally.batch(checkpoints.count()));
                },
                runOptions);
        return tally.batch(checkpoints.count());
    }

    public int wins(Team side) {
        return side == Team.BLUE ? blueWins : redWins;
    }

    /** Blue's wins over all matches. */
    public Estimate winRate() {
        return rate(blueWins);
    }

    /** The chance of something that happened in so many of the matches. */
    public Estimate rate(int count) {
        return deterministic ? Estimate.exactly((double) count / matches) : Estimate.ofRate(count, matches, looks);
    }

    /** The number of matches in which a measure had a value. */
    public int appliedIn(Measure measure) {
        return measure == Measure.WIN_RATE
                ? matches
                : Optional.ofNullable(spreads.get(measure)).map(Spread::matches).orElse(0);
    }

    /** The draws in which the time limit came first. */
    public int timeOuts() {
        return (int) endings.timeOuts();
    }

    /** The figures of so many waves. Those that no match reached have only zeros. */
    public List<WaveFigures> waves(int count) {
        Estimate none = Estimate.exactly(0);
        return IntStream.range(0, count)
                .mapToObj(index ->
                        index < waves.size() ? waves.get(index) : new WaveFigures(index + 1, rate(0), none, none))
                .toList();
    }

    public Estimate seconds() {
        return estimate(Measure.SECONDS).orElseThrow();
    }

    /** Returns nothing when the measure applied in no match. */
    public Optional<Estimate> estimate(Measure measure) {
        return measure == Measure.WIN_RATE
                ? Optional.of(winRate())
                : Optional.ofNullable(spreads.get(measure)).map(Spread::mean);
    }

    /** Adds up outcomes in the batch's order, in constant memory. */
    static final class Tally {
        static final List<Measure> SPREAD = List.copyOf(EnumSet.complementOf(EnumSet.of(Measure.WIN_RATE)));

        /** Dice that seldom matter, such as a rare critical hit, can leave fewer matches than this alike by chance. */
        private static final int FEWEST_WITH_DICE = 1000;

        /** An exact tie goes either way evenly, so a handful of matches can be alike by chance. */
        private static final int FEWEST_WITHOUT_DICE = 24;

        private final int[] wins = new int[Winner.values().length];
        private final Map<Measure, Spread.Tally> spreads = new EnumMap<>(Measure.class);
        private final NamedMeans byMove = new NamedMeans();
        private final NamedMeans byUnit = new NamedMeans();
        private final WaveFigures.Tally waves = new WaveFigures.Tally();
        private final Map<Measure, Long> firstSeedWithout = new EnumMap<>(Measure.class);
        private final Players players;
        private int matches;
        private Endings endings = Endings.NONE;
        private long checksum;
        private @Nullable Outcome first;
        private boolean allAlike = true;
        private boolean confirmed;

        Tally(Players players) {
            this.players = players;
        }

        void add(Outcome outcome) {
            checksum = matches == 0 ? outcome.checksum() : Checksum.mix(checksum, outcome.checksum());
            staysAlike(outcome);
            wins[outcome.winner().ordinal()]++;
            matches++;
            endings = endings.plus(Endings.of(outcome));
            for (Measure measure : SPREAD) {
                double value = outcome.value(measure);
                if (Double.isNaN(value)) {
                    firstSeedWithout.putIfAbsent(measure, outcome.seed());
                } else {
                    spreads.computeIfAbsent(measure, fresh -> new Spread.Tally())
                            .add(value, outcome.seed());
                }
            }
            MatchMeasures.Details details = outcome.details();
            if (details != null) {
                byMove.add(details.damageByMove());
                byUnit.add(details.damageByUnit());
                waves.add(details.waves());
            }
        }

        /** When a small batch was all one fight, plays more seeds to see whether that was chance. They are not counted. */
        void confirmDeterminism(MatchSeries series, RunOptions runOptions) {
            int fewest = first != null && first.rolledDice() ? FEWEST_WITH_DICE : FEWEST_WITHOUT_DICE;
            if (isDeterministic() && matches < fewest && !confirmed) {
                confirmed = true;
                Workers.inOrder(
                        fewest - matches,
                        index -> series.play(matches + index, runOptions),
                        this::staysAlike,
                        runOptions.unreported());
            }
        }

        Batch batch(int looks) {
            Map<Measure, Spread> measured = new EnumMap<>(Measure.class);
            spreads.forEach((measure, tally) ->
                    measured.put(measure, tally.spread(isDeterministic()).oneOf(looks)));
            return new Batch(
                    matches,
                    wins[Winner.BLUE.ordinal()],
                    wins[Winner.RED.ordinal()],
                    wins[Winner.DRAW.ordinal()],
                    endings,
                    looks,
                    checksum,
                    isDeterministic(),
                    measured,
                    Map.copyOf(firstSeedWithout),
                    byMove.means(damage -> Estimate.ofMean(damage, isDeterministic())),
                    byUnit.means(damage -> Estimate.ofMean(damage, isDeterministic())),
                    waves.figures(matches, isDeterministic()),
                    players);
        }

        boolean isDeterministic() {
            return allAlike && matches > 1;
        }

        private boolean staysAlike(Outcome outcome) {
            first = requireNonNullElse(first, outcome);
            allAlike = allAlike && outcome.isLike(first);
            return allAlike;
        }

        private Estimate winRate() {
            int blue = wins[Winner.BLUE.ordinal()];
            return isDeterministic() ? Estimate.exactly((double) blue / matches) : Estimate.ofRate(blue, matches);
        }
    }
}
