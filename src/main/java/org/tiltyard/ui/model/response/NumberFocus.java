package org.tiltyard.ui.model.response;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.draft.Draft;

/** The number that the designer is working on, and the studies that they ask for about a number. */
public final class NumberFocus {
    public enum Question {
        SWEEP,
        TUNE
    }

    private final ObjectProperty<Optional<ValuePath>> path = new SimpleObjectProperty<>(Optional.empty());
    private final List<BiConsumer<Question, ValuePath>> listeners = new ArrayList<>();

    public NumberFocus(Draft draft) {
        draft.onEdit(() -> path.set(path.get().flatMap(draft.lastChange()::of)));
    }

    /** The number whose response curve is on show. */
    public ObjectProperty<Optional<ValuePath>> path() {
        return path;
    }

    /** Opens the Lab's sweep form for a number. */
    public void sweep(ValuePath number) {
        listeners.forEach(listener -> listener.accept(Question.SWEEP, number));
    }

    /** Opens the Lab's tuning form for a number. */
    public void tune(ValuePath number) {
        listeners.forEach(listener -> listener.accept(Question.TUNE, number));
    }

    public void onQuestion(BiConsumer<Question, ValuePath> listener) {
        listeners.add(listener);
    }
}
