package org.tiltyard.combat.ability;

/** Whom an action is done to. */
public enum Recipients {
    TARGET,
    SELF,
    /** Its own side within a radius, which may include itself. */
    ALLIES,
    ENEMIES;

    public boolean isAnArea() {
        return this == ALLIES || this == ENEMIES;
    }
}
