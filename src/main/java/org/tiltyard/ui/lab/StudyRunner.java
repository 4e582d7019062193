package org.tiltyard.ui.lab;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.fight.SharedMatches;
import org.tiltyard.ui.widgets.Widgets;

/** Runs one study at a time in the background, and shows how far it has got. */
final class StudyRunner {
    private final SharedMatches shared;
    private final BackgroundTask task = new BackgroundTask(Platform::runLater);
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final ProgressBar bar = new ProgressBar();
    private final Label progress = Widgets.label("", "detail");
    private final Node status = Widgets.row(bar, progress);
    private AtomicLong played = new AtomicLong();
    private long planned;
    private String steps = "";

    StudyRunner(SharedMatches shared) {
        this.shared = shared;
        Widgets.showWhile(status, running);
    }

    /** It takes no room while no study runs. */
    Node status() {
        return status;
    }

    ObservableValue<Boolean> running() {
        return running;
    }

    boolean isRunning() {
        return running.get();
    }

    /** One of the two listeners is told on the window's thread, unless the study is cancelled first. */
    void start(String name, Supplier<Study.Job> checked, Consumer<Study.Done> finished, Consumer<BadInput> refused) {
        AtomicLong counter = new AtomicLong();
        played = counter;
        expect(0, "matches for " + name);
        running.set(true);
        task.start((cancelled, window) -> {
            try {
                Study.Job job = checked.get();
                window.execute(() -> expect(job.total(), job.steps() + " for " + name));
                Study.Done done = job.work().apply(shared.onEveryCore(cancelled, counter::incrementAndGet));
                window.execute(() -> finished.accept(done));
            } catch (BadInput refusal) {
                window.execute(() -> refused.accept(refusal));
            } finally {
                window.execute(() -> running.set(false));
            }
        });
    }

    void cancel() {
        task.cancel();
        running.set(false);
    }

    void showProgress() {
        bar.setProgress(planned > 0 ? (double) played.get() / planned : ProgressBar.INDETERMINATE_PROGRESS);
        progress.setText(
                Numbers.count(played.get()) + (planned > 0 ? " of " + Numbers.count(planned) : "") + " " + steps);
    }

    private void expect(long total, String ofWhat) {
        planned = total;
        steps = ofWhat;
    }
}
