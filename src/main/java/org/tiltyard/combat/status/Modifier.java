package org.tiltyard.combat.status;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.schema.shape.Shape;

/**
 * A modifier's row, resolved. What the row leaves out is at the value that changes nothing.
 *
 * @param place a {@link BuiltInStat}'s ordinal, or a stat's slot counted on from the last of those
 * @param set infinite where it sets nothing
 * @param least with {@code most}, the limits of the value that it changes
 */
record Modifier(int place, double add, double percent, double times, double set, double least, double most) {
    static final double UNSET = Double.POSITIVE_INFINITY;

    /** An effect's modifiers, with those that its move factor and attack factor stand for. */
    static List<Modifier> of(EffectRow effect, StatSlots stats) {

        List<Modifier> modifiers = new ArrayList<>();
        for (ModifierRow row : effect.modifiers()) {
            // A pack may have a stat of its own called speed, and then both are meant.
            Stream.of(BuiltInStat.values())
                    .filter(builtIn -> builtIn.word().equals(row.stat()))
                    .forEach(builtIn -> modifiers.add(of(row, builtIn)));
            stats.slotOf(row.stat()).ifPresent(slot -> {
                Shape.Numeric range = stats.entries().get(slot).stat().range();
                modifiers.add(of(row, BuiltInStat.COUNT + slot, range.min(), range.max()));
            });
        }
        addFactor(modifiers, BuiltInStat.SPEED, effect.moveFactor());
        addFactor(modifiers, BuiltInStat.ATTACK_SPEED, effect.attackFactor());
        return List.copyOf(modifiers);
    }

    private static void addFactor(List<Modifier> modifiers, BuiltInStat builtIn, double factor) {
        if (factor != 1) {
            modifiers.add(of(new ModifierRow(builtIn.word(), null, null, factor, null), builtIn));
        }
    }

    private static Modifier of(ModifierRow row, BuiltInStat builtIn) {
        return of(row, builtIn.ordinal(), builtIn.least(), ModifierRow.LIMIT);
    }

    private static Modifier of(ModifierRow row, int place, double least, double most) {
        return new Modifier(
                place,
                requireNonNullElse(row.add(), 0.0),
                requireNonNullElse(row.percent(), 0.0),
                requireNonNullElse(row.times(), 1.0),
                requireNonNullElse(row.set(), UNSET),
                least,
                most);
    }
}
