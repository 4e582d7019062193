package org.tiltyard.ui.editors.rows;

import java.util.List;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.util.Duration;
import org.tiltyard.pack.edit.ValueSearch;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.widgets.TypeAhead;

/** Looks for rows and values in the background, for a box that is being typed in. Only the newest words matter. */
public final class LiveSearch {
    /** A sign that came any sooner would flicker with each letter. */
    private static final Duration NOTICEABLE = Duration.millis(200);

    private final int most;
    private final Consumer<List<ValuePath>> show;
    private final BackgroundTask task = new BackgroundTask(Platform::runLater);
    private final TypeAhead typeAhead = new TypeAhead();
    private final PauseTransition patience = new PauseTransition(NOTICEABLE);
    private final BooleanProperty slow = new SimpleBooleanProperty();
    private boolean underWay;
    private Runnable afterwards = () -> {};

    /** @param show is given the best, first to last, and none for no words */
    public LiveSearch(int most, Consumer<List<ValuePath>> show) {
        this.most = most;
        this.show = show;
        patience.setOnFinished(event -> slow.set(true));
    }

    /** Whether what is on show has been out of date for long enough to mislead. */
    public ObservableValue<Boolean> slow() {
        return slow;
    }

    public void start(Pack pack, String words) {
        if (!underWay) {
            patience.playFromStart();
        }
        underWay = true;
        task.startUrgently((cancelled, window) -> {
            List<ValuePath> found = words.isBlank() ? List.of() : ValueSearch.find(pack, words, most, cancelled);
            window.execute(() -> finish(found));
        });
    }

    /** Enter may be pressed before the search is over. It then means the best of what is found, and later keys wait for it. */
    public void whenDone(Scene scene, Runnable deed) {
        if (underWay) {
            afterwards = deed;
            typeAhead.hold(scene);
        } else {
            deed.run();
        }
    }

    public void cancel() {
        if (underWay) {
            task.cancel();
            end();
            typeAhead.drop();
        }
    }

    private void finish(List<ValuePath> found) {
        Runnable deed = afterwards;
        end();
        show.accept(found);
        deed.run();
        typeAhead.release();
    }

    private void end() {
        underWay = false;
        afterwards = () -> {};
        patience.stop();
        slow.set(false);
    }
}
