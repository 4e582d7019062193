package org.tiltyard.pack.edit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.ListOrigins;
import org.tiltyard.schema.text.RenamedKey;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Finds where the values of one pack stand in another. A path alone cannot say, since a row or a key may have been renamed, and a list's
 * entries may have come, gone or moved.
 */
public final class Counterparts {
    private final Pack from;
    private final Pack to;
    private final Map<ValuePath, Optional<ValuePath>> renamedRows = new HashMap<>();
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
            return to.has(path) ? Optional.of(path) : renamedRows.computeIfAbsent(path, this::renamed);
        }
        return of(path.parent()).flatMap(parent -> within(parent, path));
    }

    /** The new row that is most like the lost one. */
    private Optional<ValuePath> renamed(ValuePath row) {
        return from.written(row).flatMap(lost -> {
            ToDoubleFunction<WrittenRow> likeness = other -> JsonTrees.likeness(lost.tree(), other.tree());
            return to.rowsOf(row.table()).values().stream()
                    .filter(other ->
                            !from.has(other.path()) && likeness.applyAsDouble(other) >= JsonTrees.LEAST_LIKENESS)
                    .max(Comparator.comparingDouble(likeness))
                    .map(WrittenRow::path);
        });
    }

    /** @param parent where the path's parent stands in the other pack */
    private Optional<ValuePath> within(ValuePath parent, ValuePath path) {
        Optional<ValueCursor> holder = from.cursorIfAny(path.parent());
        if (holder.filter(list -> list.shape().is(Shape.Series.class)).isPresent()) {
            return placeOf(path.last(), holder.get(), parent).map(parent::element);
        }
        return Optional.of(parent.child(holder.filter(keyed -> keyed.shape().is(Shape.Entries.class))
                .flatMap(keyed -> RenamedKey.between(keyed.value(), treeAt(parent)))
                .filter(keys -> keys.from().equals(path.last()))
                .map(RenamedKey::to)
                .orElse(path.last())));
    }

    /** Counted from 0, in the other pack's list. */
    private Optional<Integer> placeOf(String step, ValueCursor list, ValuePath other) {
        int index = NumberUtils.toInt(step) - 1;
        if (!list.value().has(index)) {
            return Optional.empty();
        }
        ListOrigins origins =
                lists.computeIfAbsent(list.path(), first -> new ListOrigins(treeAt(other), list.value(), true));
        return Optional.of(origins.of(index)).filter(place -> place != ListOrigins.NEW);
    }

    private JsonNode treeAt(ValuePath path) {
        return to.cursorIfAny(path).map(ValueCursor::value).orElse(MissingNode.getInstance());
    }
}
