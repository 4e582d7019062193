package org.tiltyard.ui.model.draft;

import java.util.List;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.util.Duration;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.ui.model.BackgroundTask;

/** Finds the edited pack's warnings in the background, once the editing pauses. */
public final class DraftCheck {
    /** Finding the warnings means writing the edited text and reading it again, which waits until a drag is over. */
    private static final Duration PAUSE_IN_EDITING = Duration.millis(600);

    private final Draft draft;
    private final BackgroundTask task = new BackgroundTask(Platform::runLater);
    private final PauseTransition pause = new PauseTransition(PAUSE_IN_EDITING);
    private final ObjectProperty<List<Problem>> problems;
    private PackSource checked;

    public DraftCheck(Draft draft) {
        this.draft = draft;
        checked = draft.text();
        problems = new SimpleObjectProperty<>(checked.warnings());
        pause.setOnFinished(event -> check());
        draft.onEdit(pause::playFromStart);
        draft.onOpen(this::check);
    }

    public ObservableValue<List<Problem>> problems() {
        return problems;
    }

    /** The text that the problems' places are in. */
    public PackSource checked() {
        return checked;
    }

    public void close() {
        pause.stop();
        task.cancel();
    }

    private void check() {
        Supplier<PackSource> edited = draft.editedSourceLater();
        task.start((cancelled, window) -> {
            try {
                PackSource text = edited.get();
                window.execute(() -> {
                    checked = text;
                    problems.set(text.warnings());
                });
            } catch (BadInput unwritable) {
                window.execute(() -> problems.set(unwritable.problems()));
            }
        });
    }
}
