package org.tiltyard.combat.action;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.terms.DamageSource;

/**
 * The row whose action made a blow. Events and the damage by source go by its id.
 *
 * @param chains whether its damage sets off hit, crit and hurt triggers
 */
public record ActionSource(
        String name,
        @Nullable DamageRule damageRule,
        @Nullable Stats stats,
        boolean chains) implements DamageSource {
    @Override
    public boolean landsInTurn() {
        return false;
    }
}
