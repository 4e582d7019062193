package org.tiltyard.rules.troop.unit;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.tiltyard.rules.troop.rows.AbilityRow;
import org.tiltyard.schema.Names;
import org.tiltyard.sim.Affliction;
import org.tiltyard.sim.Harm;
import org.tiltyard.sim.shots.Projectile;

/**
 * An ability's row, resolved for a match. Only some types have effects, a projectile or a morph.
 *
 * @param handler makes the state that one troop keeps for it
 */
public record Talent(
        String id,
        AbilityRow row,
        BiFunction<Troop, Talent, Ability<?>> handler,
        Harm cause,
        List<Affliction> afflictions,
        @Nullable Projectile projectile,
        @Nullable TroopKit morph) {
    public String title() {
        return Names.titleOr(row.title(), id);
    }
}
