package org.tiltyard.ui.model.formula;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.schema.formula.Lookup;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * A lookup's values as a grid, and the changes to its keys. A change throws {@link BadInput} when a key is empty or taken.
 *
 * @param row the lookup's whole row
 */
public record LookupGrid(ValueCursor row) {
    public static final String VALUES = "values";

    /** The first keys. Where they are all numbers, they are in order of size. */
    public List<String> keys() {
        return ordered(values().children().stream().map(entry -> entry.path().last()));
    }

    /** There are none in a lookup of one key. */
    public List<String> secondKeys() {
        return ordered(values().children().stream()
                .flatMap(entry -> entry.children().stream())
                .map(cell -> cell.path().last()));
    }

    /** Whether it has one key, and that a number. */
    public boolean isCurve() {
        return !keys().isEmpty() && secondKeys().isEmpty() && keys().stream().allMatch(Lookup::isNumber);
    }

    public boolean isLinear() {
        return row.child("between").get().text().equalsIgnoreCase(LookupRow.Between.LINEAR.name());
    }

    /** The cell under one key or two. It may be emptied where the lookup has two. */
    public ValueCursor cell(String... keys) {
        ValueCursor cell = Stream.of(keys).reduce(values(), ValueCursor::child, (first, last) -> last);
        String name = String.join(", ", keys);
        Slot slot = cell.slot();
        return new ValueCursor(
                cell.path(),
                new Slot(slot.name(), name, slot.help(), numberShape(), slot.initial(), keys.length == 1),
                cell.value());
    }

    /** @param typed one key, or several with commas between */
    public Variant addKeys(String typed) {
        Value fresh = secondKeys().isEmpty() ? start() : objectOf(secondKeys(), key -> start());
        Value all = values().get();
        for (String key : newKeys(typed, keys())) {
            all = all.with(key, fresh);
        }
        return all.at(values().path());
    }

    /** In a lookup of one key, the values so far go under the first of the new keys. */
    public Variant addSecondKeys(String typed) {
        if (keys().isEmpty()) {
            throw BadInput.of("Add a row first.");
        }
        List<String> added = newKeys(typed, secondKeys());
        boolean hadOneKey = secondKeys().isEmpty();
        return changingRows(entry -> {
            Value cells = entry.get();
            for (String key : added) {
                boolean takesOver =
                        hadOneKey && key.equals(added.get(0)) && !entry.shape().is(Shape.Entries.class);
                cells = cells.with(key, takesOver ? entry.get() : start());
            }
            return cells;
        });
    }

    public Variant removeKey(String key) {
        return values().get().with(key, Value.NOTHING).at(values().path());
    }

    /** Without its last second key, the lookup has one key again and keeps that column's values. */
    public Variant removeSecondKey(String key) {
        boolean isLast = secondKeys().size() == 1;
        return changingRows(
                entry -> isLast ? entry.child(key).get() : entry.get().with(key, Value.NOTHING));
    }

    public Variant renameKey(String key, String typed) {
        return renamed(values(), key, newKey(typed, keys())).at(values().path());
    }

    public Variant renameSecondKey(String key, String typed) {
        String name = newKey(typed, secondKeys());
        return changingRows(entry -> renamed(entry, key, name));
    }

    /** Puts a point on a curve, in place of the one that has this key. */
    public Variant setPoint(String key, double value) {
        return Value.of(value).at(values().path().child(key));
    }

    /**
     * Moves one of a curve's points. It keeps its key where the new one would pass a neighbour's, and a formula stays.
     *
     * @param index its place among {@link #keys}
     */
    public Variant movePoint(int index, double toKey, double toValue) {
        List<String> keys = keys();
        String key = keys.get(index);
        Value old = values().child(key).get();
        Value value = old.number().isPresent() ? Value.of(toValue) : old;
        boolean fits = (index == 0 || toKey > Double.parseDouble(keys.get(index - 1)))
                && (index == keys.size() - 1 || toKey < Double.parseDouble(keys.get(index + 1)));
        if (!fits || toKey == Double.parseDouble(key)) {
            return value.at(values().path().child(key));
        }
        String moved = Numbers.plain(toKey);
        return renamed(values(), key, moved).with(moved, value).at(values().path());
    }

    /** Rounds a dragged number to a power of ten that is about a hundredth of its axis. */
    public static double snapped(double value, double span, boolean whole) {
        int decimals = span > 0 ? (int) -Math.floor(Math.log10(span / 50)) : 0;
        return Numbers.round(value, whole ? Math.min(0, decimals) : decimals);
    }

    private ValueCursor values() {
        return row.child(VALUES);
    }

    private Shape numberShape() {
        return values().shape().as(Shape.Entries.class).orElseThrow().element();
    }

    /** A new cell changes nothing for a formula that got the default there. */
    private Value start() {
        return Value.of(row.child("default").get().number().orElse(1));
    }

    private Variant changingRows(Function<ValueCursor, Value> change) {
        return objectOf(keys(), key -> change.apply(values().child(key))).at(values().path());
    }

    private Value renamed(ValueCursor entries, String key, String name) {
        List<String> names = entries.children().stream()
                .map(entry -> entry.path().last())
                .map(each -> each.equals(key) ? name : each)
                .toList();
        return objectOf(
                names, each -> entries.child(each.equals(name) ? key : each).get());
    }

    private Value objectOf(List<String> keys, Function<String, Value> under) {
        Value object = Value.blank(values().shape());
        for (String key : keys) {
            object = object.with(key, under.apply(key));
        }
        return object;
    }

    private static List<String> newKeys(String typed, List<String> taken) {
        return Stream.of(typed.split("[,;]"))
                .map(key -> newKey(key, taken))
                .distinct()
                .toList();
    }

    private static String newKey(String typed, List<String> taken) {
        String key = typed.strip();
        if (key.isEmpty() || taken.contains(key)) {
            throw BadInput.of(key.isEmpty() ? "A key cannot be empty." : "There is already a key \"" + key + "\".");
        }
        return key;
    }

    private static List<String> ordered(Stream<String> written) {
        List<String> keys = written.distinct().toList();
        return keys.stream().allMatch(Lookup::isNumber)
                ? keys.stream()
                        .sorted(Comparator.comparingDouble(Double::parseDouble))
                        .toList()
                : keys;
    }
}
