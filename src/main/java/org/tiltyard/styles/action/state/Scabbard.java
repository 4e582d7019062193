package org.tiltyard.styles.action.state;

import java.util.function.Predicate;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.rows.Traits;

/** Whether the sword is in the hand. No rule depends on it, so a match that nobody watches skips the search. */
public final class Scabbard {
    private final Unit fighter;
    private long sheathedAt = Clock.LONG_AGO;

    public Scabbard(Unit fighter) {
        this.fighter = fighter;
    }

    public boolean isDrawn() {
        return fighter.now() < sheathedAt;
    }

    /** Looks at other units, so it belongs to the deciding phase. */
    public void look(Traits.Aim aim, boolean busy, Predicate<Unit> fights) {
        if (busy || foeFightsWithin(aim.drawRange(), fights)) {
            sheathedAt = fighter.now() + fighter.duration(aim.sheatheAfter());
        }
    }

    private boolean foeFightsWithin(double range, Predicate<Unit> fights) {
        Unit foe = fighter.world().crowd().nearest(fighter, fighter.team().other(), range, fights);
        return foe != null && fighter.body().distanceTo(foe.body()) <= range;
    }
}
