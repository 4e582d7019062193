package org.tiltyard.styles.gunfight.fighter;

import org.jspecify.annotations.Nullable;

/** What a gunfighter may ask of the fight that it is in. */
public interface Fight {
    void enter(Gunfighter fighter);

    /** The turn being played or, between turns, the next. */
    long turnAtHand();

    @Nullable
    Gunfighter named(String name);

    /** Fills in the plan of a fighter that has no order. */
    void choose(Gunfighter fighter, Plan plan);

    /** Logs that an order could not be followed. */
    void refused(Gunfighter fighter, String reason);
}
