package org.tiltyard.combat.status;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.time.Clock;

/** An effect's row, resolved for one level of a setup. Every match of the setup shares it. */
public final class EffectSpec {
    private final String id;
    private final EffectRow row;
    private final long period;
    private final Set<Tag> tags;
    private final List<Modifier> modifiers;
    private volatile @Nullable EffectActions actions;

    public EffectSpec(String id, EffectRow row, Clock clock, StatSlots stats) {
        this.id = id;
        this.row = row;
        period = row.period() == 0 || row.actions().isEmpty() ? 0 : Math.max(1, clock.duration(row.period()));
        tags = row.tags().stream().map(Tag::new).collect(Collectors.toUnmodifiableSet());
        modifiers = Modifier.of(row, stats);
    }

    public String id() {
        return id;
    }

    public EffectRow row() {
        return row;
    }

    public String title() {
        return Names.titleOr(row.title(), id);
    }

    public boolean hasTag(Tag tag) {
        return tags.contains(tag);
    }

    /** Whether a list of effects' ids and tags names this one. */
    public boolean isAmong(Set<String> words) {
        boolean named = words.contains(id);
        for (int index = 0; !named && index < row.tags().size(); index++) {
            named = words.contains(row.tags().get(index));
        }
        return named;
    }

    /** Null for an effect that does nothing by itself. */
    public @Nullable EffectActions actions() {
        return actions;
    }

    /** Its actions may apply this same effect, so they are compiled after it exists, and before any match. */
    public void complete(EffectActions compiled) {
        actions = compiled;
    }

    /** It is 0 for an effect with no period. */
    long period() {
        return period;
    }

    List<Modifier> modifiers() {
        return modifiers;
    }
}
