package org.tiltyard.lab.why;

import org.jspecify.annotations.Nullable;

/** A figure by which fights can differ. Each is a rate, since a longer fight has more of everything. */
public enum MoveTrait {
    USES_A_MINUTE(MoveCount.USES, null),
    DAMAGE_A_MINUTE(MoveCount.DAMAGE, null),
    HIT_RATE(MoveCount.USES_THAT_HIT, MoveCount.ATTEMPTS),
    INTERRUPTED_SHARE(MoveCount.INTERRUPTED, MoveCount.USES);

    private static final double MINUTE = 60;

    private final MoveCount count;
    private final @Nullable MoveCount shareOf;

    MoveTrait(MoveCount count, @Nullable MoveCount shareOf) {
        this.count = count;
        this.shareOf = shareOf;
    }

    /** Whether it is a share of the move's uses, from 0 to 1. */
    public boolean isShare() {
        return shareOf != null;
    }

    double countIn(double[] counts) {
        return counts[count.ordinal()];
    }

    /** NaN for a share of no uses. */
    double in(double[] counts, double seconds) {
        double whole = shareOf == null ? seconds / MINUTE : counts[shareOf.ordinal()];
        return whole > 0 ? counts[count.ordinal()] / whole : Double.NaN;
    }
}
