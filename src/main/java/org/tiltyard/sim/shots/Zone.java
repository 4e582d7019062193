package org.tiltyard.sim.shots;

import java.util.List;
import org.tiltyard.sim.Affliction;
import org.tiltyard.sim.Harm;
import org.tiltyard.sim.Rulebook;

/** A zone's row, resolved for a match. */
public record Zone(ZoneRow row, Harm cause, Layers layers, long pulse, long duration, List<Affliction> afflictions) {
    public static Zone of(String id, Rulebook rules) {
        ZoneRow row = rules.row(ZoneRow.TABLE, id);
        return new Zone(
                row,
                new Harm(id, row.crownTowerDamagePercent()),
                Layers.of(row.layers()),
                rules.clock().duration(row.pulse()),
                rules.clock().duration(row.duration()),
                Affliction.of(row.effects(), rules));
    }

    public boolean isFriendly() {
        return row.affects() == ZoneRow.Side.FRIENDS;
    }

    double perPulse() {
        return row.perSecond() * row.pulse();
    }
}
