package org.tiltyard.ui.model.editing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import org.tiltyard.pack.edit.NewValues;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/** The changes that add, move and remove the entries of one list. */
public record ListEdits(Pack pack, ValuePath path) {
    private static final String ID = "id";

    /** Adds a copy of the last entry, or a first one. */
    public Variant append() {
        ValueCursor list = pack.cursor(path);
        int size = list.children().size();
        if (size > 0) {
            return duplicate(size - 1);
        }
        return NewValues.firstEntry(pack, path);
    }

    public Variant duplicate(int index) {
        return changed(entries -> entries.add(index + 1, copyOf(index)));
    }

    public Variant moveUp(int index) {
        return changed(entries -> Collections.swap(entries, index, index - 1));
    }

    public Variant remove(int index) {
        return changed(entries -> entries.remove(index));
    }

    /** An entry that is numbered, as a Mana attack is, gets the next number. */
    private Value copyOf(int index) {
        List<ValueCursor> entries = pack.cursor(path).children();
        Value original = entries.get(index).get();
        OptionalDouble highest = entries.stream()
                .flatMap(entry -> entry.children().stream())
                .filter(field -> field.slot().name().equals(ID))
                .flatMapToDouble(id -> id.get().number().stream())
                .max();
        return highest.isPresent() ? original.with(ID, Value.of(highest.getAsDouble() + 1)) : original;
    }

    private Variant changed(Consumer<List<Value>> change) {
        List<Value> entries = new ArrayList<>(pack.cursor(path).get().elements());
        change.accept(entries);
        return Value.list(entries).at(path);
    }
}
