package org.tiltyard.lab.studies;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.sim.time.Clock;

/** Which measures say most about a scenario, judged from its matches and from whether each side has any attack. */
public final class SuitedMeasures {
    private static final List<Measure> FOR_A_FIGHT =
            List.of(Measure.WIN_RATE, Measure.SECONDS, Measure.HEALTH_LEFT, Measure.SUSTAINED_DPS);
    private static final List<Measure> FOR_A_DEFENCE =
            List.of(Measure.WIN_RATE, Measure.WAVE_REACHED, Measure.LIVES_LEFT, Measure.SECONDS, Measure.HEALTH_LEFT);
    private static final List<Measure> FOR_A_FIGHT_IN_TURNS =
            List.of(Measure.WIN_RATE, Measure.SECONDS, Measure.HEALTH_LEFT, Measure.RED_HEALTH_LEFT);
    private static final List<Measure> WITHOUT_A_WINNER =
            List.of(Measure.SUSTAINED_DPS, Measure.RED_SUSTAINED_DPS, Measure.HEALTH_LEFT, Measure.RED_HEALTH_LEFT);
    private static final List<Measure> WHEN_ONLY_BLUE_STRIKES = List.of(
            Measure.SUSTAINED_DPS,
            Measure.BURST_DPS,
            Measure.SECONDS,
            Measure.RED_LONGEST_LOCKDOWN,
            Measure.TIME_WINDED,
            Measure.RED_HEALTH_LEFT);
    private static final List<Measure> WHEN_ONLY_RED_STRIKES =
            List.of(Measure.RED_SUSTAINED_DPS, Measure.RED_BURST_DPS, Measure.SECONDS, Measure.HEALTH_LEFT);

    private SuitedMeasures() {}

    /**
     * Every measure that applied in some match, the most telling first.
     *
     * @param batches have every measure. With none, it is every measure in the order for an ordinary fight
     */
    public static List<Measure> of(Matchup matchup, Collection<Batch> batches) {
        boolean hasWinner = matchup.scenario().victory() != Victory.NEVER;
        boolean blueStrikes = isAboveZero(Measure.BURST_DPS, batches) || isArmed(Team.BLUE, matchup);
        boolean redStrikes = isAboveZero(Measure.RED_BURST_DPS, batches) || isArmed(Team.RED, matchup);
        List<Measure> oneSided = blueStrikes ? WHEN_ONLY_BLUE_STRIKES : WHEN_ONLY_RED_STRIKES;
        List<Measure> twoSided =
                !hasWinner ? WITHOUT_A_WINNER : matchup.isTurnBased() ? FOR_A_FIGHT_IN_TURNS : FOR_A_FIGHT;
        List<Measure> first =
                matchup.scenario().isADefence() ? FOR_A_DEFENCE : blueStrikes == redStrikes ? twoSided : oneSided;
        return Stream.concat(first.stream(), Stream.of(Measure.values()))
                .distinct()
                // The length of matches that all last to the time limit says nothing, so it comes last.
                .sorted(Comparator.comparing(
                        measure -> measure == Measure.SECONDS && allLastToTheLimit(matchup, batches)))
                .filter(measure -> measure != Measure.WIN_RATE || hasWinner)
                .filter(measure -> measure != Measure.WAVE_REACHED
                        || matchup.setup().waves().count() > 0)
                .filter(measure ->
                        measure != Measure.LIVES_LEFT || matchup.setup().waves().hasLives())
                .filter(measure ->
                        batches.isEmpty() || batches.stream().anyMatch(batch -> batch.appliedIn(measure) > 0))
                .toList();
    }

    /** A side that has attacks and lands none is losing a fight, and is no training dummy. */
    private static boolean isArmed(Team team, Matchup matchup) {
        return matchup.setup().entrants().stream()
                .anyMatch(entrant -> entrant.team() == team
                        && !matchup.setup().rules().attacksOf(entrant.spec()).isEmpty());
    }

    private static boolean allLastToTheLimit(Matchup matchup, Collection<Batch> batches) {
        double limit = Clock.seconds(matchup.setup().terms().timeLimit());
        return !batches.isEmpty()
                && batches.stream().allMatch(batch -> batch.seconds().value() >= limit);
    }

    private static boolean isAboveZero(Measure measure, Collection<Batch> batches) {
        return batches.stream()
                .flatMap(batch -> batch.estimate(measure).stream())
                .anyMatch(estimate -> estimate.value() > 0);
    }
}
