package org.tiltyard.pack.model;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.scaling.Inheritance;
import org.tiltyard.pack.scaling.WrittenRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.value.FormulaText;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * One value that differs between two packs. JSON's null stands for a row or value that is not there.
 */
public record Difference(ValuePath path, JsonNode before, JsonNode after) {
    /** Each edit compares the packs again, and a column's edit leaves thousands of rows that differ as they did the last time. */
    private static final Map<WrittenRow, Compared> LAST_COMPARED = Collections.synchronizedMap(new WeakHashMap<>());

    private record Compared(WeakReference<WrittenRow> former, List<Difference> found) {}

    /** Value by value where that can be, and whole where a row or a list has come, gone or changed its length. */
    @SuppressWarnings("ReferenceEquality") // Packs share the tables that an edit leaves alone.
    public static List<Difference> between(Pack before, Pack after) {
        List<Difference> found = new ArrayList<>();
        // A stat must be declared before a row can take a value for it.
        for (Table<?> table : Stream.concat(Stream.of(StatRow.TABLE), Tables.ALL.stream())
                .distinct()
                .toList()) {
            Map<String, WrittenRow> old = before.rowsOf(table.name());
            Map<String, WrittenRow> fresh = after.rowsOf(table.name());
            if (fresh == old) {
                continue;
            }
            fresh.forEach((id, row) -> {
                WrittenRow former = old.get(id);
                if (former == null) {
                    found.add(new Difference(table.path(id), NullNode.instance, row.tree()));
                } else if (!former.equals(row) && (former.isBased() || row.isBased())) {
                    compareWritten(after.cursor(row.path()), former.tree(), row.tree(), found);
                } else if (!former.equals(row)) {
                    found.addAll(ofRow(former, row));
                }
            });
            old.forEach((id, row) -> {
                if (!fresh.containsKey(id)) {
                    found.add(new Difference(table.path(id), row.tree(), NullNode.instance));
                }
            });
        }
        return found;
    }

    /** What a variant must hold at the path to make this change. */
    public JsonNode change() {
        return FormulaText.asChange(after);
    }

    /** A new row or group as one difference for each of its values. Any other difference stands for itself. */
    public Stream<Difference> valueByValue() {
        return before.isNull() && after.isObject() && !after.isEmpty()
                ? after.propertyStream()
                        .flatMap(field ->
                                new Difference(path.child(field.getKey()), before, field.getValue()).valueByValue())
                : Stream.of(this);
    }

    public Value was() {
        return Value.of(before);
    }

    public Value now() {
        return Value.of(after);
    }

    /** The changes that turn one pack into the other. */
    public static Variant variant(Pack before, Pack after) {
        return variant(between(before, after));
    }

    public static Variant variant(List<Difference> differences) {
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        differences.forEach(difference -> changes.put(difference.path(), difference.change()));
        return new Variant(changes);
    }

    private static List<Difference> ofRow(WrittenRow former, WrittenRow row) {
        Compared last = LAST_COMPARED.get(row);
        if (last == null || !last.former().refersTo(former)) {
            last = new Compared(new WeakReference<>(former), new ArrayList<>());
            compare(former.cursor(), row.cursor(), last.found());
            LAST_COMPARED.put(row, last);
        }
        return last.found();
    }

    private static void compare(ValueCursor before, ValueCursor after, List<Difference> found) {
        if (JsonTrees.same(after.path().last(), before.value(), after.value())) {
            return;
        }
        if (after.shape().is(Shape.Group.class)
                && after.shape().equals(before.shape())
                && before.value().isObject()
                && after.value().isObject()) {
            compareFields(after.shape().as(Shape.Group.class).orElseThrow(), before, after, found);
        } else {
            compareChildren(before, after, found);
        }
    }

    /** Most of a changed row's fields are as they were, and get no cursor, since a column's edit may change thousands of rows. */
    private static void compareFields(
            Shape.Group group, ValueCursor before, ValueCursor after, List<Difference> found) {
        for (Slot slot : group.slots()) {
            JsonNode old = slot.within(before.value()).valueIn(before.value());
            JsonNode fresh = slot.within(after.value()).valueIn(after.value());
            if (!JsonTrees.same(slot.name(), old, fresh)) {
                compare(before.child(slot.name()), after.child(slot.name()), found);
            }
        }
    }

    private static void compareChildren(ValueCursor before, ValueCursor after, List<Difference> found) {
        List<ValueCursor> old = before.children();
        List<ValueCursor> fresh = after.children();
        boolean areStats = after.shape()
                .as(Shape.Group.class)
                .filter(group -> group.type() == NamedValues.class)
                .isPresent();
        if (areStats && !before.shape().equals(after.shape())) {
            compareWritten(after, before.value(), after.value(), found);
        } else if (old.isEmpty()
                || !pathsOf(old).equals(pathsOf(fresh))
                || isRetyped(after, before.value(), after.value())) {
            found.add(new Difference(after.path(), before.value(), after.value()));
        } else {
            for (int index = 0; index < old.size(); index++) {
                compare(old.get(index), fresh.get(index), found);
            }
        }
    }

    /** Where what an omitted field stands for may itself have changed, only what is written is compared. */
    private static void compareWritten(ValueCursor place, JsonNode before, JsonNode after, List<Difference> found) {
        if (JsonTrees.same(place.path().last(), before, after)) {
            return;
        }
        List<String> known = place.slots().stream().map(Slot::name).toList();
        List<String> written = Stream.of(after, before)
                .flatMap(JsonNode::propertyStream)
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
        boolean holdsNull =
                Stream.of(after, before).flatMap(JsonNode::valueStream).anyMatch(JsonNode::isNull);
        boolean isByField = place.isGroup() && after.isObject() && known.containsAll(written) && !holdsNull;
        if (!isByField || isRetyped(place, before, after) || (before.isNull() && after.isEmpty())) {
            found.add(new Difference(place.path(), before, after));
            return;
        }
        for (String name : written) {
            compareWritten(
                    place.child(name),
                    requireNonNullElse(before.get(name), NullNode.instance),
                    requireNonNullElse(after.get(name), NullNode.instance),
                    found);
        }
    }

    private static boolean isRetyped(ValueCursor place, JsonNode before, JsonNode after) {
        return place.shape().is(Shape.OneOf.class)
                && Stream.of(Shape.OneOf.TYPE, Inheritance.BASED_ON)
                        .anyMatch(field -> !before.path(field).equals(after.path(field)));
    }

    private static List<String> pathsOf(List<ValueCursor> cursors) {
        return cursors.stream().map(cursor -> cursor.path().last()).toList();
    }
}
