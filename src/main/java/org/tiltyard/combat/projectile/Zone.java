package org.tiltyard.combat.projectile;

import java.util.List;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.stats.Layers;
import org.tiltyard.combat.status.TimedEffect;
import org.tiltyard.combat.world.ActionList;

/**
 * A zone's row, resolved for a match.
 *
 * @param onPulse what each pulse does to each unit in it
 */
public record Zone(
        ZoneRow row, Layers layers, long pulse, long duration, List<TimedEffect> effects, ActionList onPulse) {
    public static Zone of(String id, Rulebook rules) {
        ZoneRow row = rules.row(ZoneRow.TABLE, id);
        return new Zone(
                row,
                Layers.of(row.layers()),
                rules.clock().duration(row.pulse()),
                rules.clock().duration(row.duration()),
                TimedEffect.of(row.effects(), rules),
                rules.actions().ofPulse(id, rules));
    }

    public boolean isFriendly() {
        return row.affects() == ZoneRow.Side.FRIENDS;
    }
}
