package org.tiltyard.ui.model.editing;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.pack.edit.Counterparts;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.Value;

/** Keeps text that was typed for a value and refused, so that a person can leave to declare what a formula lacks, and come back. */
public final class RefusedTyping {
    /** What a field says when its text is put back. */
    public static final String REMINDER = "This was not taken. Press Enter to try it again, or Escape to drop it.";

    /** @param over the value that it was typed over */
    private record Typed(String text, Value over) {}

    private final Function<ValuePath, Value> values;
    private final Map<ValuePath, Typed> kept = new LinkedHashMap<>();

    RefusedTyping(Function<ValuePath, Value> values) {
        this.values = values;
    }

    public void keep(ValuePath path, String text) {
        kept.put(path, new Typed(text, values.apply(path)));
    }

    public void drop(ValuePath path) {
        kept.remove(path);
    }

    public Optional<String> textFor(ValuePath path) {
        return Optional.ofNullable(kept.get(path)).map(Typed::text);
    }

    public List<ValuePath> paths() {
        return List.copyOf(kept.keySet());
    }

    /** Each text goes where its value has gone, and is dropped if that has changed or is no more. */
    void follow(Counterparts edit) {
        Map<ValuePath, Typed> before = new LinkedHashMap<>(kept);
        kept.clear();
        before.forEach((path, typed) -> edit.of(path)
                .filter(place -> values.apply(place).equals(typed.over()))
                .ifPresent(place -> kept.put(place, typed)));
    }

    void clear() {
        kept.clear();
    }
}
