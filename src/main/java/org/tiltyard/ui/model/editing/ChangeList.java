package org.tiltyard.ui.model.editing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.pack.model.ManyRows;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/** A variant, or a scenario's {@code set}, as lines that a designer reads and edits one by one. */
public record ChangeList(Pack pack, Variant changes, ValueFormat format) {

    /**
     * @param title the row and the field in words, or the path where it leads nowhere
     * @param editable false for a whole row, group or list, which can only be removed here
     */
    public record Line(ValuePath path, String title, String text, String unit, boolean editable) {}

    public List<Line> lines() {
        Pack changed = pack.apply(changes, new ArrayList<>());
        return changes.changes().entrySet().stream()
                .map(change -> lineOf(change.getKey(), Value.of(change.getValue()), changed))
                .toList();
    }

    /**
     * A path that is there already keeps its place, since the order of changes matters.
     *
     * @throws BadInput when the path leads nowhere, or the text is no sound value there
     */
    public Variant with(ValuePath path, String typed) {
        Pack changed = pack.apply(changes.where(other -> !other.equals(path)), new ArrayList<>());
        ValueCursor sample = ManyRows.sample(changed, path);
        if (!isSingle(sample)) {
            throw BadInput.of(path.toString(), "This holds several values. Choose one of them.");
        }
        Value value = format.parse(typed, sample.shape());
        // In a number's change, "value" stands for what the layers beneath give.
        Variant change = sample.shape().is(Shape.Numeric.class) ? Variant.of(path, value.tree()) : value.at(path);
        changed.edited(change);
        return changes.replacing(change);
    }

    public Variant without(ValuePath path) {
        return changes.where(other -> !other.equals(path));
    }

    /** Every single value that a change could name. */
    public Stream<ValuePath> paths() {
        return Tables.ALL.stream()
                .flatMap(table -> pack.ids(table).stream().map(table::path))
                .flatMap(row -> pack.cursor(row).walk())
                .filter(ChangeList::isSingle)
                .map(ValueCursor::path);
    }

    /** The pack's own value at a path, to start a change from. It is empty where the path leads nowhere. */
    public String textAt(ValuePath path) {
        return sampleAt(path, pack)
                .map(cursor -> format.text(cursor.get(), cursor.shape()))
                .orElse("");
    }

    private Line lineOf(ValuePath path, Value value, Pack changed) {
        Optional<ValueCursor> sample = sampleAt(path, changed).or(() -> sampleAt(path, pack));
        Optional<Shape> single =
                sample.filter(cursor -> isSingle(cursor) && !value.isNothing()).map(ValueCursor::shape);
        String title = sample.map(cursor -> titleOf(path, cursor, changed)).orElse(path + " (no such value)");
        return single.map(shape -> new Line(path, title, format.text(value, shape), format.symbol(shape), true))
                .orElseGet(() -> new Line(path, title, value.isNothing() ? "removed" : value.inWords(), "", false));
    }

    private static String titleOf(ValuePath path, ValueCursor sample, Pack changed) {
        String row = changed.has(path.row())
                ? changed.titleOf(path.row())
                : path.row().toString();
        return path.isRow()
                ? row
                : row + ": " + StringUtils.uncapitalize(sample.slot().label());
    }

    private static Optional<ValueCursor> sampleAt(ValuePath path, Pack pack) {
        try {
            return Optional.of(ManyRows.sample(pack, path));
        } catch (BadInput nowhere) {
            return Optional.empty();
        }
    }

    private static boolean isSingle(ValueCursor cursor) {
        return !SheetLayout.isFolded(cursor) && !cursor.shape().is(Shape.Changes.class);
    }
}
