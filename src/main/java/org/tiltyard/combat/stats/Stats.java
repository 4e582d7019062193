package org.tiltyard.combat.stats;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The stats and tags of a unit, a move or a projectile, and the level that it was resolved for. Reading them allocates nothing. */
public final class Stats {
    /** For what has no row with stats, such as a Mana being. */
    public static final Stats NONE = new Stats(new double[0], Set.of(), 1);

    private final double[] values;
    private final Set<Tag> tags;
    private final Set<String> immunities;
    private final int level;

    Stats(double[] values, Set<Tag> tags, int level) {
        this(values, tags, Set.of(), level);
    }

    private Stats(double[] values, Set<Tag> tags, Set<String> immunities, int level) {
        this.immunities = immunities;
        this.values = values;
        this.tags = tags;
        this.level = level;
    }

    /** @param slot from the setup's {@link StatSlots} */
    public double get(int slot) {
        return values[slot];
    }

    /** Whether there are no slots to read. */
    public boolean isEmpty() {
        return values.length == 0;
    }

    public int size() {
        return values.length;
    }

    /** The ids and tags of the effects that cannot take hold on it. */
    public Set<String> immunities() {
        return immunities;
    }

    public Stats immuneTo(List<String> words) {
        return new Stats(values, tags, Set.copyOf(words), level);
    }

    public Set<Tag> tags() {
        return tags;
    }

    public int level() {
        return level;
    }

    public Stats with(Tag tag) {
        return new Stats(
                values,
                Stream.concat(tags.stream(), Stream.of(tag)).collect(Collectors.toUnmodifiableSet()),
                immunities,
                level);
    }
}
