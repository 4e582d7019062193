package org.tiltyard.styles.troop.unit;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.damage.NamedAttack;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.schema.text.Names;

/**
 * An ability's row, resolved for a match. Only some types have a projectile with its range, or a morph.
 *
 * @param handler makes the state that one troop keeps for it
 */
public record AbilitySpec(
        String id,
        AbilityRow row,
        BiFunction<Troop, AbilitySpec, Ability<?>> handler,
        NamedAttack cause,

        @Nullable Projectile projectile,
        @Nullable AttackRange range,
        @Nullable TroopSpec morph) {
    public String title() {
        return Names.titleOr(row.title(), id);
    }
}
