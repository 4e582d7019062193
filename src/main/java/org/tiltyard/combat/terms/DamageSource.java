package org.tiltyard.combat.terms;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.Tag;

/** The attack that a blow comes from. Each style has its own kind, and reads the traits of its own off a blow. */
public interface DamageSource {
    /** What events and statistics call it. */
    String name();

    /** The damage rule that it names, if any. */
    default @Nullable DamageRule damageRule() {
        return null;
    }

    /** Its own stats, if it has a row that holds them. */
    default @Nullable Stats stats() {
        return null;
    }

    /** Whether one attacker's blows from it on one victim land one after another. Those of actions are all judged together. */
    default boolean landsInTurn() {
        return true;
    }

    /** The percentage that it adds to its damage or healing on a unit with these tags. */
    default int percentAgainst(Set<Tag> tags) {
        return 0;
    }
}
