package org.tiltyard.pack.edit;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.ListOrigins;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Finds where the values of one pack stand in another. A path alone cannot say, since a row may have been renamed, and a list's
 * entries may have come, gone or moved.
 */
public final class Counterparts {
    private final Pack from;
    private final Pack to;
    private final Map<ValuePath, ListOrigins> lists = new HashMap<>();

    public Counterparts(Pack from, Pack to) {
        this.from = from;
        this.to = to;
    }

    /** Nothing where its row, or an entry that it lies in, is in only one of the packs. */
    public Optional<ValuePath> of(ValuePath path) {
        if (path.isTable()) {
            return Optional.of(path);
        }
        if (path.isRow()) {
            return to.has(path) ? Optional.of(path) : renamed(path);
        }
        return of(path.parent()).flatMap(parent -> within(parent, path));
    }

    /** A new row that holds just what the lost one did. */
    private Optional<ValuePath> renamed(ValuePath row) {
        return from.cursorIfAny(row)
                .flatMap(lost -> to.rowsOf(row.table()).values().stream()
                        .filter(other ->
                                !from.has(other.path()) && other.cursor().get().equals(lost.get()))
                        .map(WrittenRow::path)
                        .findFirst());
    }

    /** @param parent where the path's parent stands in the other pack */
    private Optional<ValuePath> within(ValuePath parent, ValuePath path) {
        Optional<ValueCursor> list =
                from.cursorIfAny(path.parent()).filter(held -> held.shape().is(Shape.Series.class));
        int place = NumberUtils.toInt(path.last());
        if (list.isEmpty() || place < 1) {
            return Optional.of(parent.child(path.last()));
        }
        Value entries = list.get().get();
        return to.cursorIfAny(parent)
                .filter(other -> place <= entries.tree().size() && other.value().isArray())
                .map(other -> lists.computeIfAbsent(
                        path.parent(), first -> new ListOrigins(other.value(), entries.tree(), true)))
                .map(origins -> origins.of(place - 1))
                .filter(index -> index != ListOrigins.NEW)
                .map(parent::element);
    }
}
