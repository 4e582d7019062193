package org.tiltyard.combat.status;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.EffectUse;
import org.tiltyard.sim.time.Clock;

/** An effect and its duration, ready for a match. */
public record TimedEffect(EffectSpec effect, long duration) {
    public static List<TimedEffect> of(List<EffectUse> uses, EffectRows rules) {
        return uses.stream().map(use -> of(use.effect(), use.duration(), rules)).toList();
    }

    /** @param seconds null for an effect that lasts until it is cleansed */
    public static TimedEffect of(String id, @Nullable Double seconds, EffectRows rules) {
        return new TimedEffect(
                rules.effect(id), seconds == null ? Clock.NEVER : rules.clock().duration(seconds));
    }
}
