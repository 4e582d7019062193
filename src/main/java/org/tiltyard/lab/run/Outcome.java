package org.tiltyard.lab.run;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.match.Stall;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.lab.measures.MatchMeasures;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.problem.Problem;

/**
 * What a batch keeps of one match.
 *
 * @param timedOut whether it is a draw because the time limit came first
 * @param stall why nobody was getting hurt, or empty for a match that did not stall
 * @param cutShort the first thing that the match had to cut short, such as a loop of triggers, or else empty
 * @param rolledDice whether any roll could have come out another way
 * @param details null unless the match was watched in detail
 */
public record Outcome(
        long seed,
        Winner winner,
        boolean timedOut,
        String stall,
        String cutShort,
        double seconds,
        long checksum,
        boolean rolledDice,
        MatchMeasures.@Nullable Details details) {
    private static final int TICKS_BETWEEN_LOOKS = 64;

    static Outcome play(Setup setup, long seed, boolean inDetail, RunOptions runOptions) {
        Match match = new Match(setup, seed);
        MatchMeasures scorer = inDetail ? new MatchMeasures(match) : null;
        return scorer == null
                ? playOut(match, () -> {}, runOptions)
                : playOut(match, scorer::watchTick, runOptions).with(scorer.details());
    }

    /** Plays a match to its end, unless the study is cancelled. */
    public static Outcome playOut(Match match, Runnable afterEachTick, RunOptions runOptions) {
        while (!match.isOver()) {
            match.step();
            afterEachTick.run();
            if (match.world().tick() % TICKS_BETWEEN_LOOKS == 0) {
                runOptions.stopIfCancelled();
            }
        }
        return new Outcome(
                match.world().seed(),
                match.winner(),
                match.winner() == Winner.DRAW && match.isTimeUp(),
                match.stall().map(Stall::inWords).orElse(""),
                match.warnings().stream().findFirst().map(Problem::withItsPath).orElse(""),
                match.world().seconds(),
                match.checksum(),
                match.hasRolledDice(),
                null);
    }

    /** Whether a measure can be had without watching in detail. */
    static boolean alwaysHas(Measure measure) {
        return measure == Measure.WIN_RATE || measure == Measure.SECONDS;
    }

    /** NaN where the measure does not apply. */
    public double value(Measure measure) {
        if (alwaysHas(measure)) {
            return measure == Measure.SECONDS ? seconds : winner == Winner.BLUE ? 1 : 0;
        }
        return details == null ? Double.NaN : details.measures().getOrDefault(measure, Double.NaN);
    }

    /** A checksum is not enough: it counts ticks and not seconds, and leaves out much of what is measured. */
    public boolean isLike(Outcome other) {
        return checksum == other.checksum
                && winner == other.winner
                && Stream.of(Measure.values())
                        .allMatch(measure -> Double.compare(value(measure), other.value(measure)) == 0);
    }

    /** As though the match had not been watched in detail. */
    Outcome withoutDetails() {
        return with(null);
    }

    private Outcome with(MatchMeasures.@Nullable Details other) {
        return new Outcome(seed, winner, timedOut, stall, cutShort, seconds, checksum, rolledDice, other);
    }

    /** The same outcome with the winner's colour swapped. */
    Outcome fromRedsSide() {
        return new Outcome(
                seed,
                winner == Winner.DRAW ? winner : winner == Winner.RED ? Winner.BLUE : Winner.RED,
                timedOut,
                stall,
                cutShort,
                seconds,
                checksum,
                rolledDice,
                null);
    }
}
