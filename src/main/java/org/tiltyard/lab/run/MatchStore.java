package org.tiltyard.lab.run;

import java.util.Collection;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.playback.SetupKey;
import org.tiltyard.pack.scenario.Measure;

/**
 * Keeps the outcomes of matches by setup, seed and index, so that all who share it play each match once. It records every
 * measure, since a later question may be about any of them. Any thread may use it.
 */
public final class MatchStore {
    /** Keeps nothing, for a study that meets each setup once. */
    public static final MatchStore NONE = new MatchStore(0);

    private static final long USUAL_BYTES = 128L << 20;
    private static final int SHARES_OF_THE_HEAP = 6;

    private final OutcomeCache cache;
    private final Semaphore cores;

    public MatchStore(long mostBytes) {
        this(new OutcomeCache(mostBytes), new Semaphore(Integer.MAX_VALUE));
    }

    private MatchStore(OutcomeCache cache, Semaphore cores) {
        this.cache = cache;
        this.cores = cores;
    }

    /** 128 MB, or a sixth of the heap if that is less. */
    public static MatchStore ofUsualSize() {
        return new MatchStore(Math.min(USUAL_BYTES, Runtime.getRuntime().maxMemory() / SHARES_OF_THE_HEAP));
    }

    /** The same store, for users who take turns: each of their matches holds a permit while it plays. */
    public MatchStore limitedBy(Semaphore turns) {
        return new MatchStore(cache, turns);
    }

    /** This store, or a fresh one in place of {@link #NONE}. */
    public MatchStore orFresh() {
        return equals(NONE) ? ofUsualSize() : this;
    }

    /** Has every measure if one of these needs a match to be watched in detail, and else only the winner and the length. */
    public MatchSeries series(Matchup matchup, long seed, Collection<Measure> measures) {
        boolean inDetail = !measures.stream().allMatch(Outcome::alwaysHas);
        Setup setup = matchup.setup();
        if (equals(NONE)) {
            return inDetail ? MatchSeries.inDetail(setup, seed) : MatchSeries.of(setup, seed);
        }
        OutcomeCache.Series series = new OutcomeCache.Series(SetupKey.of(matchup), seed);
        return new MatchSeries(setup, seed, (index, runOptions) -> {
            Outcome outcome = cache.find(series, index)
                    .orElseGet(() -> inTurn(() ->
                            cache.get(series, index, () -> play(setup, Seeds.ofMatch(seed, index), runOptions))));
            return inDetail ? outcome : outcome.withoutDetails();
        });
    }

    /** Has every measure. */
    public MatchSeries series(Matchup matchup, long seed) {
        return series(matchup, seed, List.of(Measure.values()));
    }

    /** How many matches have been played to their end for this store. */
    public long played() {
        return cache.played();
    }

    /** About how much memory its outcomes take. */
    public long bytes() {
        return cache.bytes();
    }

    /** The turn is taken before the match is claimed. Otherwise whoever holds every turn could wait on that claim for ever. */
    private Outcome inTurn(Supplier<Outcome> job) {
        cores.acquireUninterruptibly();
        try {
            return job.get();
        } finally {
            cores.release();
        }
    }

    private static Outcome play(Setup setup, long matchSeed, RunOptions runOptions) {
        runOptions.stopIfCancelled();
        return Outcome.play(setup, matchSeed, true, runOptions);
    }
}
