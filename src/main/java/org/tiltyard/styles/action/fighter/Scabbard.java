package org.tiltyard.styles.action.fighter;

import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.time.Clock;

/** Whether the sword is in the hand. No rule depends on it, so a match that nobody watches skips the search. */
public final class Scabbard {
    private final Fighter fighter;
    private long sheathedAt = Clock.LONG_AGO;

    Scabbard(Fighter fighter) {
        this.fighter = fighter;
    }

    public boolean isDrawn() {
        return fighter.now() < sheathedAt;
    }

    /** Looks at other units, so it belongs to the deciding phase. */
    void look() {
        if (!fighter.isFree() || fighter.isGuarding() || foeFightsNearby()) {
            sheathedAt =
                    fighter.now() + fighter.duration(fighter.numbers().aim().sheatheAfter());
        }
    }

    private boolean foeFightsNearby() {
        double range = fighter.numbers().aim().drawRange();
        Unit foe = fighter.world().crowd().nearest(fighter, fighter.team().other(), range, Fighter::fights);
        return foe != null && fighter.body().distanceTo(foe.body()) <= range;
    }
}
