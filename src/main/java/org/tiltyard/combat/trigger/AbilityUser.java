package org.tiltyard.combat.trigger;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;

/** A unit whose style lets it have triggers and casts. */
public interface AbilityUser {
    AbilitySet abilitySet();

    /** The enemy that it is going for. A cast at a target prefers this one. */
    @Nullable
    Unit target();

    /** Whether nothing that it is doing stands in the way of a cast. */
    boolean isFreeToCast();

    /** It is to stand still and cast, so it drops whatever it was doing. */
    void standToCast();

    /** Whether it has turned into another row, whose start triggers then run. */
    default boolean hasMorphed() {
        return false;
    }
}
