package org.tiltyard.lab.run;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.measures.MatchMeasures;
import org.tiltyard.pack.playback.SetupKey;

/** Outcomes by series and index, within a limit on memory. The series that was used longest ago is forgotten first. */
final class OutcomeCache {
    /** An outcome's objects and its entry here, without its figures. */
    private static final int BYTES_AN_OUTCOME = 430;

    private static final int BYTES_A_FIGURE = 12;
    /** One series may fill this share of the room, so that a huge batch does not push out everything else. */
    private static final double LARGEST_SHARE = 0.25;

    record Series(SetupKey setup, long seed) {}

    private record MatchId(Series series, int index) {}

    private static final class Kept {
        private final Map<Integer, Outcome> outcomes = new HashMap<>();
        private long bytes;
    }

    private final long mostBytes;
    private final Map<Series, Kept> byLastUse = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<MatchId> beingPlayed = new HashSet<>();
    private long bytes;
    private long played;

    OutcomeCache(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Plays a match only if it is neither kept nor being played by another thread, whose result is then waited for. */
    Outcome get(Series series, int index, Supplier<Outcome> play) {
        MatchId match = new MatchId(series, index);
        Outcome outcome = findOrClaim(match);
        if (outcome != null) {
            return outcome;
        }
        try {
            outcome = play.get();
            keep(match, outcome);
            return outcome;
        } finally {
            release(match);
        }
    }

    /** It never waits. */
    synchronized Optional<Outcome> find(Series series, int index) {
        return Optional.ofNullable(byLastUse.get(series)).map(kept -> kept.outcomes.get(index));
    }

    synchronized long played() {
        return played;
    }

    synchronized long bytes() {
        return bytes;
    }

    private synchronized @Nullable Outcome findOrClaim(MatchId match) {
        try {
            while (beingPlayed.contains(match)) {
                wait();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        Outcome outcome = find(match.series(), match.index()).orElse(null);
        if (outcome == null) {
            beingPlayed.add(match);
        }
        return outcome;
    }

    private synchronized void keep(MatchId match, Outcome outcome) {
        played++;
        Kept kept = byLastUse.computeIfAbsent(match.series(), first -> new Kept());
        long size = bytesOf(outcome);
        if (kept.bytes + size <= mostBytes * LARGEST_SHARE) {
            kept.outcomes.put(match.index(), outcome);
            kept.bytes += size;
            bytes += size;
        }
        for (Iterator<Kept> oldest = byLastUse.values().iterator(); bytes > mostBytes; oldest.remove()) {
            bytes -= oldest.next().bytes;
        }
    }

    private synchronized void release(MatchId match) {
        beingPlayed.remove(match);
        notifyAll();
    }

    private static long bytesOf(Outcome outcome) {
        MatchMeasures.Details details = outcome.details();
        long figures = details == null
                ? 0
                : details.measures().size()
                        + details.damageByMove().size()
                        + details.damageByUnit().size();
        return BYTES_AN_OUTCOME + BYTES_A_FIGURE * figures;
    }
}
