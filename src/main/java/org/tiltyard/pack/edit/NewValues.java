package org.tiltyard.pack.edit;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.StartingValues;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/** The edits that start a value off. Where it must name a row of a table that has none, they add that row too. */
public final class NewValues {
    /** How many rows a reference tries, before it settles for a new one. */
    private static final int MOST_TRIED = 20;

    private NewValues() {}

    /** Gives an empty list its first entry. */
    public static Variant firstEntry(Pack pack, ValuePath list) {
        Shape entry =
                pack.cursor(list).shape().as(Shape.Series.class).orElseThrow().element();
        Optional<Shape.Reference> reference = entry.as(Shape.Reference.class).filter(NewValues::canAddTo);
        if (reference.isPresent()) {
            return firstReference(pack, list, reference.get());
        }
        Variant rows = rowsFor(pack, ValueCursor.slotsOf(entry, Shapes.blank(entry)));
        return rows.then(
                Value.list(List.of(StartingValues.of(entry, pack.with(rows)))).at(list));
    }

    /** Whether a path is the type of a group whose type decides its fields, as an action's does. */
    public static boolean isType(Pack pack, ValuePath path) {
        return path.last().equals(Shape.OneOf.TYPE)
                && pack.cursorIfAny(path.parent())
                        .filter(group -> group.shape().is(Shape.OneOf.class))
                        .isPresent();
    }

    /** Sets such a type, and fills in what the new one requires. */
    public static Variant retyping(Pack pack, ValuePath path, Value type) {
        Variant retyped = type.at(path);
        ValueCursor group = pack.with(retyped).cursor(path.parent());
        List<Slot> missing = group.children().stream()
                .filter(field -> field.slot().required()
                        && !group.value().has(field.slot().name())
                        && field.inherited().isMissingNode())
                .map(ValueCursor::slot)
                .toList();
        Variant rows = rowsFor(pack, missing);
        return missing.stream()
                .map(slot -> StartingValues.of(slot.shape(), pack.with(rows))
                        .at(group.path().child(slot.name())))
                .reduce(rows.then(retyped), Variant::then);
    }

    /** Whether a blank row may be added for a reference to name. A game's own file numbers its rows, and a unit has several tables. */
    public static boolean canAddTo(Shape.Reference reference) {
        return Tables.find(reference.table())
                .filter(table -> table.storage() == Table.Storage.ONE_FILE)
                .isPresent();
    }

    /** Not every row suits, as a troop's charge does not suit a fighter. */
    private static Variant firstReference(Pack pack, ValuePath list, Shape.Reference reference) {
        Function<String, Variant> naming =
                id -> Value.list(List.of(Value.of(id))).at(list);
        return pack.idsFor(reference).stream()
                .limit(MOST_TRIED)
                .map(naming)
                .filter(pack::accepts)
                .findFirst()
                .orElseGet(() -> {
                    ValuePath row = untitledIn(pack, reference);
                    return RowEdits.add(pack, row).then(naming.apply(row.id()));
                });
    }

    private static Variant rowsFor(Pack pack, List<Slot> slots) {
        return slots.stream()
                .filter(Slot::required)
                .flatMap(slot -> slot.shape().as(Shape.Reference.class).stream())
                .filter(reference ->
                        canAddTo(reference) && pack.idsFor(reference).isEmpty())
                .map(reference -> RowEdits.add(pack, untitledIn(pack, reference)))
                .reduce(Variant.NONE, Variant::then);
    }

    private static ValuePath untitledIn(Pack pack, Shape.Reference reference) {
        Table<?> table = Tables.named(reference.table());
        return table.path(RowEdits.freeId(pack, table, "untitled"));
    }
}
