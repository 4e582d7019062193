package org.tiltyard.ui.editors.sheet.parts;

import java.util.HashMap;
import java.util.Map;
import org.tiltyard.pack.edit.Counterparts;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.model.editing.SheetLayout;

/** Which folds are open, and how much of each long list is on show. */
public final class OpenFolds {
    /** An editor for every entry of a long list would take too long to make at once. */
    private static final int ENTRIES_AT_A_TIME = 25;

    private final Map<ValuePath, Boolean> values = new HashMap<>();
    private final Map<ValuePath, Boolean> sections = new HashMap<>();
    private final Map<ValuePath, Integer> pages = new HashMap<>();

    public boolean isOpen(ValuePath value, boolean usually) {
        return values.getOrDefault(value, usually);
    }

    public void set(ValuePath value, boolean open) {
        values.put(value, open);
    }

    public boolean isOpen(ValuePath group, SheetLayout.Part section) {
        return sections.getOrDefault(keyOf(group, section), section.open());
    }

    public void set(ValuePath group, SheetLayout.Part section, boolean open) {
        sections.put(keyOf(group, section), open);
    }

    /** Keeps each fold as open as it was, wherever an edit has moved its value. */
    public void follow(Counterparts edit) {
        Map<ValuePath, Boolean> before = Map.copyOf(values);
        values.clear();
        before.forEach((value, open) -> edit.of(value).ifPresent(place -> values.put(place, open)));
    }

    /** The index of the first entry on show. */
    public int firstShown(ValuePath list, int size) {
        return Math.min(pages.getOrDefault(list, 0), Math.max(0, size - 1) / ENTRIES_AT_A_TIME) * ENTRIES_AT_A_TIME;
    }

    /** The index just past the last entry on show. */
    public int endOfShown(ValuePath list, int size) {
        return Math.min(size, firstShown(list, size) + ENTRIES_AT_A_TIME);
    }

    private void showEntry(ValuePath list, int index) {
        pages.put(list, index / ENTRIES_AT_A_TIME);
    }

    /** Opens a value and all that it lies in. */
    public void openDownTo(ValueCursor from, ValuePath value) {
        set(from.path(), true);
        for (SheetLayout.Part part : SheetLayout.partsOf(from)) {
            for (int index = 0; index < part.fields().size(); index++) {
                ValueCursor field = part.fields().get(index);
                if (field.path().covers(value)) {
                    set(from.path(), part, true);
                    showEntry(from.path(), index);
                    openDownTo(field, value);
                }
            }
        }
    }

    /** The rows of a table share their sections, so that a designer can step through them looking at the same one. */
    private static ValuePath keyOf(ValuePath group, SheetLayout.Part section) {
        return (group.isRow() ? group.parent() : group).child(section.name());
    }
}
