package org.tiltyard.rules.action.fighter;

import org.tiltyard.rules.action.rows.FighterRow;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Arc;
import org.tiltyard.sim.Blueprint;
import org.tiltyard.sim.Spawn;
import org.tiltyard.sim.Unit;

/** A fighter's rows, resolved for one setup. */
public record Kit(
        ValuePath row, FighterRow numbers, Moveset moves, Stance firstStance, Arc guardArc, Arc aimArc, Mind mind)
        implements Blueprint {
    @Override
    public String title() {
        return Names.titleOr(numbers.title(), row.id());
    }

    @Override
    public double radius() {
        return numbers.body().radius();
    }

    @Override
    public Unit create(Spawn spawn) {
        return new Fighter(spawn, this);
    }
}
