package org.tiltyard.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Seeds;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.testing.Packs;

final class RepeatabilityTest {
    private static final Setup SKIRMISH = Packs.matchup("skirmish").setup();

    @Test
    void threadsChangeNothing() {
        assertThat(Batch.run(MatchSeries.of(SKIRMISH, 5), 100, RunOptions.on(2)))
                .isEqualTo(Batch.run(MatchSeries.of(SKIRMISH, 5), 100, RunOptions.on(1)));
    }

    @Test
    void aMatchAloneIsTheMatchInABatch() {
        long alone = IntStream.range(0, 20)
                .mapToLong(index ->
                        new Match(SKIRMISH, Seeds.ofMatch(5, index)).playToEnd().checksum())
                .reduce(Checksum::mix)
                .orElseThrow();
        assertThat(Batch.run(MatchSeries.of(SKIRMISH, 5), 20, RunOptions.on(2)).checksum())
                .isEqualTo(alone);
        assertThat(Batch.run(MatchSeries.of(SKIRMISH, 6), 20, RunOptions.on(2)).checksum())
                .isNotEqualTo(alone);
    }

    @Test
    void aPackDiffersFromItselfByExactlyNothing() {
        Comparison comparison = Comparison.run(
                MatchSeries.of(SKIRMISH, 1),
                MatchSeries.of(Packs.matchup("skirmish").setup(), 1),
                50,
                RunOptions.on(2));
        assertThat(comparison.identical()).isTrue();
        assertThat(comparison.differences().values())
                .extracting(Estimate::value)
                .containsOnly(0.0);
    }

    @Test
    void neitherSideOfAMirrorDuelHasAnEdge() {
        Batch batch = Batch.run(MatchSeries.of(Packs.matchup("mirror-duel").setup(), 1), 20_000, RunOptions.on(2));
        assertThat(batch.draws()).isLessThan(200);
        // Three standard deviations of the difference between two fair counts.
        assertThat((double) Math.abs(batch.blueWins() - batch.redWins())).isLessThan(3 * Math.sqrt(20_000));
    }

    @Test
    void aCancelledBatchStops() {
        AtomicInteger counted = new AtomicInteger();
        RunOptions runOptions = new RunOptions(2, () -> counted.get() >= 3, counted::incrementAndGet);
        assertThatThrownBy(() -> Batch.run(MatchSeries.of(SKIRMISH, 1), 1_000_000_000, runOptions))
                .isInstanceOf(CancellationException.class);
        assertThat(counted.get()).isLessThanOrEqualTo(3);
    }
}
