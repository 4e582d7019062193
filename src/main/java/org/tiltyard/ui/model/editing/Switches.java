package org.tiltyard.ui.model.editing;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.schema.layout.Switch;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/** Switches a mechanic on and off, by way of the numbers that its {@link Switch} names. */
public final class Switches {
    private static final Value OFF = Value.of(0);

    private final ValueEditor valueEditor;

    /** What each mechanic had when it was last switched off. */
    private final Map<ValuePath, Variant> earlier = new HashMap<>();

    public Switches(ValueEditor valueEditor) {
        this.valueEditor = valueEditor;
    }

    public static boolean hasSwitch(ValueCursor group) {
        return SheetLayout.markOn(group, Switch.class).isPresent();
    }

    public static boolean isOn(ValueCursor mechanic) {
        return numbersOf(mechanic).anyMatch(number -> !number.get().equals(OFF));
    }

    /**
     * A mechanic comes back as it was switched off, or else as it is saved, or else at its usual start.
     *
     * @throws BadInput when the edit is refused
     */
    public void set(ValuePath path, boolean on) {
        ValueCursor mechanic = valueEditor.edited().cursor(path);
        if (on == isOn(mechanic)) {
            return;
        }
        if (on) {
            valueEditor.edit(Optional.ofNullable(earlier.get(path))
                    .or(() -> valueEditor
                            .saved()
                            .cursorIfAny(path)
                            .filter(Switches::isOn)
                            .map(saved -> setting(saved, ValueCursor::get)))
                    .orElseGet(() -> start(mechanic)));
        } else {
            earlier.put(path, setting(mechanic, ValueCursor::get));
            valueEditor.edit(setting(mechanic, number -> OFF));
        }
    }

    private static Variant start(ValueCursor mechanic) {
        Switch mark = markOn(mechanic);
        return Value.of(mark.start()).at(mechanic.path().child(mark.fields()[0]));
    }

    private static Variant setting(ValueCursor mechanic, Function<ValueCursor, Value> value) {
        return numbersOf(mechanic)
                .map(number -> value.apply(number).at(number.path()))
                .reduce(Variant.NONE, Variant::then);
    }

    private static Stream<ValueCursor> numbersOf(ValueCursor mechanic) {
        return Stream.of(markOn(mechanic).fields()).map(mechanic::child);
    }

    private static Switch markOn(ValueCursor mechanic) {
        return SheetLayout.markOn(mechanic, Switch.class).orElseThrow();
    }
}
