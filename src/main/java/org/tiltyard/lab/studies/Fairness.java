package org.tiltyard.lab.studies;

import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.model.Matchup;

/** The matchup as written (A) and with the sides swapped (B), both told from the side of the roster that was blue. */
public record Fairness(Matchup matchup, Comparison comparison) {
    public static Fairness run(Matchup matchup, StudySettings settings) {
        MatchSeries swapped = MatchSeries.of(
                matchup.scenario().isADefence()
                        ? matchup.setup().withColoursSwapped()
                        : Rosters.swapped(matchup).setup().withSurvivorSwapped(),
                settings.seed());
        return new Fairness(
                matchup,
                Comparison.run(
                        settings.series(matchup), swapped.fromRedsSide(), settings.matches(), settings.runOptions()));
    }

    /** Defenders cannot change places with a route, so in a defence only the colours are swapped. */
    public boolean keepsPlaces() {
        return matchup.scenario().isADefence();
    }

    /** How much of blue's win rate it owes to its position: half of what it loses by the swap. */
    public Estimate fromPosition() {
        Estimate swap = comparison.winRate();
        return new Estimate(0 - swap.value() / 2, 0 - swap.high() / 2, 0 - swap.low() / 2);
    }
}
