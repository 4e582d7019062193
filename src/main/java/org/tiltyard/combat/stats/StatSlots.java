package org.tiltyard.combat.stats;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.tiltyard.schema.formula.Symbol;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Rows;

/** A pack's stats laid out in one row of numbers. A stat with keys takes one slot for each, and a choice holds its place among the choices. */
public final class StatSlots {
    /**
     * @param name as a formula spells it, such as {@code bonus.cavalry}
     * @param key empty for a stat without keys
     */
    public record Entry(String name, String id, String key, StatRow stat) {
        /** @param slot where a formula's inputs hold this entry */
        public Symbol symbolAt(int slot) {
            return stat.choices().isEmpty() ? new Symbol.NumberSlot(slot) : new Symbol.ChoiceSlot(slot, stat.choices());
        }

        private double defaultValue() {
            if (stat.initial() instanceof Number number) {
                return number.doubleValue();
            }
            return stat.choices().isEmpty()
                    ? Math.max(stat.range().min(), Math.min(0, stat.range().max()))
                    : Math.max(0, stat.choices().indexOf(String.valueOf(stat.initial())));
        }

        private double valueIn(NamedValues stats) {
            Object value = requireNonNull(stats.values().get(id));
            if (value instanceof NamedValues keyed) {
                value = requireNonNull(keyed.values().get(key));
            }
            return value instanceof Number number
                    ? number.doubleValue()
                    : stat.choices().indexOf((String) value);
        }
    }

    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Integer> slots = new HashMap<>();

    public StatSlots(Rows rows) {
        for (String id : rows.ids(StatRow.TABLE)) {
            StatRow stat = rows.row(StatRow.TABLE, id);
            for (String key : stat.keys().isEmpty() ? List.of("") : stat.keys()) {
                Entry entry = new Entry(key.isEmpty() ? id : id + "." + key, id, key, stat);
                slots.put(entry.name(), entries.size());
                entries.add(entry);
            }
        }
    }

    /** In the order of their slots. */
    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    public OptionalInt slotOf(String name) {
        Integer slot = slots.get(name);
        return slot == null ? OptionalInt.empty() : OptionalInt.of(slot);
    }

    /** Whether the other has the same slots, in which the same numbers stand for the same choices. */
    public boolean isLaidOutAs(StatSlots other) {
        return slots.equals(other.slots) && choices().equals(other.choices());
    }

    private List<List<String>> choices() {
        return entries.stream().map(entry -> entry.stat().choices()).toList();
    }

    /** A row's stats and tags, resolved. */
    public Stats resolve(NamedValues stats, List<String> tags, int level) {
        return new Stats(
                entries.stream().mapToDouble(entry -> entry.valueIn(stats)).toArray(),
                tags.stream().map(Tag::new).collect(Collectors.toUnmodifiableSet()),
                level);
    }

    /** Each stat's default. */
    public Stats defaults() {
        return new Stats(entries.stream().mapToDouble(Entry::defaultValue).toArray(), Set.of(), 1);
    }
}
