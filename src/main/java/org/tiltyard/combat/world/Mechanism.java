package org.tiltyard.combat.world;

import org.tiltyard.sim.dice.Checksum;

/** Something in a match that belongs to no one unit: the shots in flight, an attack token, a turn order. */
public abstract class Mechanism {
    /** Runs after every unit has decided, and before any advances. */
    public void arbitrate() {}

    /** Runs after every unit has struck, and before the blows land. */
    public void strike() {}

    /** Whether something must play out before the match can end. */
    public boolean holdsTheEnd() {
        return false;
    }

    public void addTo(Checksum state) {}
}
