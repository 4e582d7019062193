package org.tiltyard.ui.model.fight;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.studies.EndlessFights;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.BackgroundTask;

/** Every measure under A and under B, from a batch that runs in the background after every edit. */
public final class Forecast {
    /** Enough to read a paired difference to about a point. */
    public static final int USUAL_MATCHES = 10_000;

    private final ReadOnlyObjectWrapper<Optional<Comparison>> latest = new ReadOnlyObjectWrapper<>(Optional.empty());
    private final BackgroundTask task;
    private final ScenarioSelection scenarios;
    private final SharedMatches shared;
    private final int matches;
    private String fault = "";

    public Forecast(ScenarioSelection scenarios, SharedMatches shared, int matches, Executor window) {
        this.scenarios = scenarios;
        this.shared = shared;
        this.matches = matches;
        task = new BackgroundTask(window);
        scenarios.sides().addListener((property, was, is) -> start(is));
        // Not at once: it would take a core, and the compiler's time, from the window that is being built.
        window.execute(() -> start(scenarios.sides().get()));
    }

    /** Empty until the first matches of the newest edit are in. */
    public ReadOnlyObjectProperty<Optional<Comparison>> latest() {
        return latest.getReadOnlyProperty();
    }

    public int matches() {
        return matches;
    }

    /** Why the batch has stopped, when a formula gave no number in one of its matches; else empty. */
    public String fault() {
        return fault;
    }

    /** Whether the scenario goes on too long to be forecast. */
    public boolean isEndless() {
        ScenarioSelection.Sides sides = scenarios.sides().get();
        return EndlessFights.isEndless(sides.a()) || EndlessFights.isEndless(sides.b());
    }

    private void start(ScenarioSelection.Sides sides) {
        close();
        fault = "";
        latest.set(Optional.empty());
        if (isEndless()) {
            return;
        }
        task.start((cancelled, window) -> {
            RunOptions runOptions = shared.inBackground(cancelled);
            MatchSeries a = runOptions.store().series(sides.a(), SharedMatches.SEED);
            MatchSeries b =
                    sides.a().playsAs(sides.b()) ? a : runOptions.store().series(sides.b(), SharedMatches.SEED);
            Consumer<Comparison> report = comparison -> window.execute(() -> latest.set(Optional.of(comparison)));
            try {
                report.accept(Comparison.run(a, b, MatchCount.of(matches), runOptions, report));
            } catch (BadInput stopped) {
                window.execute(() -> fault = stopped.reason());
            }
        });
    }

    public void close() {
        task.cancel();
    }
}
