package org.tiltyard.lab.studies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.run.Players;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.statistics.Spread;
import org.tiltyard.pack.scenario.Measure;

final class JudgementTest {
    private static final long SEED_WITHOUT = 77;

    /** In a batch of 1,000 matches, blue first surged at 8 to 12 s in so many, and never in the rest. */
    private static Judgement ofSurges(int applied, boolean everyMatch) {
        Spread surges = new Spread(
                applied,
                new Estimate(10, 9, 11),
                new Spread.Sample(8, 1),
                new Spread.Sample(10, 2),
                new Spread.Sample(12, 3),
                12,
                List.of());
        Batch batch = new Batch(
                1000,
                500,
                500,
                0,
                Endings.NONE,
                1,
                0,
                false,
                applied == 0 ? Map.of() : Map.of(Measure.FIRST_SURGE, surges),
                applied == 1000 ? Map.of() : Map.of(Measure.FIRST_SURGE, SEED_WITHOUT),
                Map.of(),
                Map.of(),
                List.of(),
                Players.of());
        return new Judgement(new Requirement(Measure.FIRST_SURGE, 5, 15, everyMatch), batch);
    }

    @ParameterizedTest
    @CsvSource({"0, MISSED", "27, MISSED", "450, MISSED", "495, UNDECIDED", "505, UNDECIDED", "550, MET", "1000, MET"})
    void aMeanCountsOnlyWhenItsMeasureAppliesInHalfOfTheMatches(int applied, Judgement.Status status) {
        assertThat(ofSurges(applied, false).status()).isEqualTo(status);
    }

    @Test
    void oneMatchWithoutTheMeasureMissesATargetForEveryMatch() {
        assertThat(ofSurges(1000, true).status()).isEqualTo(Judgement.Status.MET);
        assertThat(ofSurges(999, true).status()).isEqualTo(Judgement.Status.MISSED);
        assertThat(ofSurges(999, true).seedWithout()).contains(SEED_WITHOUT);
    }

    @Test
    void lookingRepeatedlyAtARateOnTheBandsEdgeRarelyDecidesIt() {
        SplittableRandom dice = new SplittableRandom(1);
        Checkpoints checkpoints = new Checkpoints(50, Checkpoints.USUAL.count());
        long decided = IntStream.range(0, 1000)
                .filter(repeat -> isEverDecided(checkpoints, dice))
                .count();
        assertThat(decided).isLessThanOrEqualTo(50);
    }

    private static boolean isEverDecided(Checkpoints checkpoints, SplittableRandom dice) {
        Requirement half = new Requirement(Measure.WIN_RATE, 0.5, 1, false);
        int wins = 0;
        int played = 0;
        for (int matches = checkpoints.first(); matches <= checkpoints.most(); matches *= 2) {
            wins += dice.ints(matches - played, 0, 2).sum();
            played = matches;
            Batch batch = new Batch(
                    matches,
                    wins,
                    matches - wins,
                    0,
                    Endings.NONE,
                    checkpoints.count(),
                    0,
                    false,
                    Map.of(),
                    Map.of(),
                    Map.of(),
                    Map.of(),
                    List.of(),
                    Players.of());
            if (new Judgement(half, batch).status() != Judgement.Status.UNDECIDED) {
                return true;
            }
        }
        return false;
    }
}
