package org.tiltyard.ui.model;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.Comparison;
import org.tiltyard.lab.Effort;
import org.tiltyard.lab.Extent;
import org.tiltyard.lab.Trials;
import org.tiltyard.pack.Matchup;
import org.tiltyard.sim.Victory;

/** The win rates of A and B, from a batch that runs in the background after every edit. */
public final class Forecast {
    /** Enough to read a paired difference to about a point. */
    public static final int USUAL_MATCHES = 10_000;

    private final ReadOnlyObjectWrapper<Optional<Comparison>> latest = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final Errand errand;
    private final int matches;
    private @Nullable Matchup saved;
    private @Nullable Trials savedTrials;
    private long seed;
    private boolean endless;

    Forecast(int matches, Executor window) {
        this.matches = matches;
        errand = new Errand(window);
    }

    /** Empty until the first matches of the newest edit are in. */
    public ReadOnlyObjectProperty<Optional<Comparison>> latest() {
        return latest.getReadOnlyProperty();
    }

    public int matches() {
        return matches;
    }

    /** Whether the scenario has no winner to forecast. */
    public boolean isEndless() {
        return endless;
    }

    void start(Matchup a, Matchup b, long batchSeed) {
        close();
        endless = a.scenario().victory() == Victory.NEVER || b.scenario().victory() == Victory.NEVER;
        latest.set(Optional.empty());
        if (endless) {
            return;
        }
        Trials first = trialsOf(a, batchSeed);
        Trials second = b.equals(a) ? first : Trials.of(b.setup(), batchSeed);
        // One core is left for the arena.
        int threads = Math.max(1, Effort.everyCore() - 1);
        errand.start((cancelled, window) -> {
            Consumer<Comparison> report = comparison -> window.execute(() -> latest.set(Optional.of(comparison)));
            report.accept(Comparison.run(
                    first, second, Extent.of(matches), new Effort(threads, cancelled, () -> {}), report));
        });
    }

    void close() {
        errand.cancel();
    }

    private Trials trialsOf(Matchup a, long batchSeed) {
        if (savedTrials == null || !a.equals(saved) || batchSeed != seed) {
            saved = a;
            seed = batchSeed;
            savedTrials = Trials.of(a.setup(), batchSeed).remembering(matches);
        }
        return savedTrials;
    }
}
