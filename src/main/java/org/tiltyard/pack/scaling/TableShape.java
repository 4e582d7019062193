package org.tiltyard.pack.scaling;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.KnobRow;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.status.BuiltInStat;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.ModifierRow;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.FormulaText;

/**
 * A table's shape in one pack, which has that pack's stats in it.
 *
 * @param written what an editor sees, with {@code basedOn}
 * @param worked what a match and a spreadsheet see
 * @param hasFormulaDefaults whether a row may need working out although it holds no formula
 */
public record TableShape(
        Shape written, Shape worked, boolean mayBeBased, boolean hasStats, boolean hasFormulaDefaults) {
    public static final String STATS = "stats";

    static final String DEFAULT = "default";
    private static final Set<Table<?>> NEVER_BASED = Set.of(StatRow.TABLE, LookupRow.TABLE, KnobRow.TABLE);

    /** @param stats as {@link #statsOf} gives them */
    public static TableShape of(Table<?> table, Shape.Group stats) {
        boolean hasStats = table.shape()
                .as(Shape.Group.class)
                .flatMap(group -> group.slot(STATS))
                .isPresent();
        Shape worked = withSlots(
                table.shape(),
                slots -> slots.map(slot ->
                        hasStats && slot.name().equals(STATS) ? slot.withShape(stats) : withModifiable(slot, stats)));
        boolean mayBeBased = table.storage() == Table.Storage.ONE_FILE && !NEVER_BASED.contains(table);
        Slot basedOn = new Slot(
                Inheritance.BASED_ON,
                "Based on",
                "Another row of this table, which gives every value that this one leaves out.",
                new Shape.Reference(table.name()),
                NullNode.instance,
                false);
        Shape written = mayBeBased ? withSlots(worked, slots -> Stream.concat(slots, Stream.of(basedOn))) : worked;
        return new TableShape(written, worked, mayBeBased, hasStats, hasStats && hasFormulaDefaults(stats));
    }

    /** The group that the rows of the stats table declare. A row with errors declares a plain number, so that its errors do not spread. */
    public static Shape.Group statsOf(Collection<WrittenRow> declarations) {
        return new Shape.Group(
                NamedValues.class, declarations.stream().map(TableShape::slotOf).toList());
    }

    /** Whether the table's rows must be read again when the pack's stats change. */
    public static boolean followsStats(Table<?> table, TableShape shape) {
        return shape.hasStats() || table.equals(EffectRow.TABLE);
    }

    /** A list of modifiers chooses its stats among those of the pack. */
    private static Slot withModifiable(Slot slot, Shape.Group stats) {
        Shape modifier = Shapes.of(ModifierRow.class);
        if (!slot.shape().equals(new Shape.Series(modifier))) {
            return slot;
        }
        Shape.Choice choice = Shape.Choice.among(
                Stream.concat(Stream.of(BuiltInStat.values()).map(BuiltInStat::word), numbersIn(stats))
                        .toList());
        return slot.withShape(new Shape.Series(withSlots(
                modifier,
                slots -> slots.map(field -> field.name().equals(ModifierRow.STAT) ? field.withShape(choice) : field))));
    }

    /** The names of a group's numbers, such as {@code armour} and {@code bonus.cavalry}. */
    private static Stream<String> numbersIn(Shape.Group group) {
        return group.slots().stream()
                .flatMap(slot -> slot.shape().is(Shape.Numeric.class)
                        ? Stream.of(slot.name())
                        : slot.shape().as(Shape.Group.class).stream()
                                .flatMap(TableShape::numbersIn)
                                .map(key -> slot.name() + "." + key));
    }

    private static Slot slotOf(WrittenRow row) {
        String id = row.path().id();
        StatRow stat = row.declaredStat();
        Shape shape = stat.choices().isEmpty() ? stat.range() : Shape.Choice.among(stat.choices());
        JsonNode given = row.tree().path(DEFAULT);
        boolean isUsable = (stat.choices().isEmpty() && FormulaText.isFormula(given))
                || Binder.bind(given, shape, row.path()).value() != null;
        JsonNode initial = isUsable ? given : Shapes.blank(shape);
        boolean hasOwnUnit = !stat.unit().isEmpty() && shape.symbol().isEmpty();
        String label = Names.titleOr(stat.title(), id) + (hasOwnUnit ? " (" + stat.unit() + ")" : "");
        String help = stat.help().isEmpty() ? "A stat of this pack." : stat.help();
        if (stat.keys().isEmpty()) {
            return new Slot(id, label, help, shape, initial, false);
        }
        Shape.Group keyed = new Shape.Group(
                NamedValues.class,
                stat.keys().stream()
                        .map(key -> new Slot(key, Names.spoken(key), help, shape, initial, false))
                        .toList());
        return new Slot(id, label, help, keyed, Shapes.blank(keyed), false);
    }

    private static boolean hasFormulaDefaults(Shape shape) {
        return shape.as(Shape.Group.class).stream()
                .flatMap(group -> group.slots().stream())
                .anyMatch(slot -> FormulaText.isFormula(slot.initial()) || hasFormulaDefaults(slot.shape()));
    }

    private static Shape withSlots(Shape row, UnaryOperator<Stream<Slot>> change) {
        return row.accept(new Shape.Cases<Shape>() {
            @Override
            public Shape.Group group(Shape.Group group) {
                return new Shape.Group(
                        group.type(), change.apply(group.slots().stream()).toList());
            }

            @Override
            public Shape oneOf(Shape.OneOf oneOf) {
                Map<String, Shape.Group> types = new LinkedHashMap<>();
                oneOf.types().forEach((name, type) -> types.put(name, group(type)));
                return new Shape.OneOf(Collections.unmodifiableMap(types));
            }

            @Override
            public Shape otherwise(Shape shape) {
                return shape;
            }
        });
    }
}
