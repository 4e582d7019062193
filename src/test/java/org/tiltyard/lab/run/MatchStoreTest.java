package org.tiltyard.lab.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.LongConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.playback.SetupKey;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.testing.Packs;

final class MatchStoreTest {
    private static final Matchup DUEL = Packs.matchup("mirror-duel");

    private final MatchStore store = MatchStore.ofUsualSize();

    @Test
    void keptMatchesGiveTheBatchThatFreshOnesGiveInDetailOrNot() {
        assertThat(Batch.run(store.series(DUEL, 7, List.of()), 30, RunOptions.on(2)))
                .isEqualTo(Batch.run(MatchSeries.of(DUEL.setup(), 7), 30, RunOptions.on(1)));
        assertThat(Batch.run(store.series(DUEL, 7), 40, RunOptions.on(2)))
                .isEqualTo(Batch.run(MatchSeries.inDetail(DUEL.setup(), 7), 40, RunOptions.on(1)));
        assertThat(store.played()).isEqualTo(40);
    }

    @Test
    void aSetupIsKnownByItsValuesAndNotByHowTheyWereLayered() {
        Variant change = Packs.changes("moves.heavy.damage=80");
        SetupKey asVariant = SetupKey.of(DUEL.with(change));
        assertThat(SetupKey.of(Matchup.of(DUEL.pack().with(change), "mirror-duel", Variant.NONE)))
                .isEqualTo(asVariant);
        assertThat(SetupKey.of(DUEL.with(Packs.changes("moves.heavy.damage=80.0"))))
                .isEqualTo(asVariant);
        assertThat(SetupKey.of(DUEL.with(change).with(Packs.changes("troops.swordsman.health=1"))))
                .isEqualTo(asVariant);
        assertThat(SetupKey.of(DUEL.with(Packs.changes("moves.heavy.damage=80.001"))))
                .isNotEqualTo(asVariant);
        assertThat(SetupKey.of(DUEL.with(change).with(Packs.changes("scenarios.mirror-duel.timeLimit=7"))))
                .isNotEqualTo(asVariant);
    }

    @Test
    void anotherSeedIsAnotherSeries() {
        Batch.run(store.series(DUEL, 1), 5, RunOptions.on(1));
        Batch.run(store.series(DUEL, 2), 5, RunOptions.on(1));
        assertThat(store.played()).isEqualTo(10);
    }

    @Test
    void twoStudiesThatRunAtOncePlayEachMatchOnce() {
        Supplier<Batch> study = () -> Batch.run(store.series(DUEL, 1), 60, RunOptions.on(2));
        CompletableFuture<Batch> other = CompletableFuture.supplyAsync(study);
        assertThat(study.get()).isEqualTo(other.join());
        assertThat(store.played()).isEqualTo(60);
    }

    @Test
    void aStudyThatWaitsForItsTurnHoldsUpNobodyWhoNeedsNone() throws InterruptedException {
        Semaphore turns = new Semaphore(0);
        CompletableFuture<Batch> waiting = CompletableFuture.supplyAsync(
                () -> Batch.run(store.limitedBy(turns).series(DUEL, 1), 1, RunOptions.on(1)));
        while (!turns.hasQueuedThreads() && !waiting.isDone()) {
            Thread.sleep(1);
        }
        try {
            assertThat(CompletableFuture.supplyAsync(
                            () -> Batch.run(store.series(DUEL, 1), 1, RunOptions.on(1)),
                            job -> new Thread(job).start()))
                    .succeedsWithin(Duration.ofMinutes(1));
        } finally {
            turns.release();
        }
        waiting.join();
        assertThat(store.played()).isEqualTo(1);
    }

    @Test
    void aFullStoreForgetsTheSeriesThatWasUsedLongestAgo() {
        MatchStore small = new MatchStore(20_000);
        LongConsumer play = seed -> Batch.run(small.series(DUEL, seed), 5, RunOptions.on(1));
        for (long seed = 2; seed <= 20; seed++) {
            play.accept(1);
            play.accept(seed);
        }
        assertThat(small.bytes()).isBetween(10_000L, 20_000L);
        assertThat(small.played()).as("seed 1 was in use all along").isEqualTo(20 * 5);
        play.accept(2);
        assertThat(small.played()).isEqualTo(21 * 5);
    }
}
