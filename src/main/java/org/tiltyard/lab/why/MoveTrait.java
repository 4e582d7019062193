package org.tiltyard.lab.why;

/** A figure by which fights can differ. Each is a rate, since a longer fight has more of everything. */
public enum MoveTrait {
    USES_A_MINUTE(MoveCount.USES, false),
    DAMAGE_A_MINUTE(MoveCount.DAMAGE, false),
    HIT_RATE(MoveCount.USES_THAT_HIT, true),
    INTERRUPTED_SHARE(MoveCount.INTERRUPTED, true);

    private static final double MINUTE = 60;

    private final MoveCount count;
    private final boolean ofUses;

    MoveTrait(MoveCount count, boolean ofUses) {
        this.count = count;
        this.ofUses = ofUses;
    }

    /** Whether it is a share of the move's uses, from 0 to 1. */
    public boolean isShare() {
        return ofUses;
    }

    /** NaN for a share of no uses. */
    double in(double[] counts, double seconds) {
        double whole = ofUses ? counts[MoveCount.USES.ordinal()] : seconds / MINUTE;
        return whole > 0 ? counts[count.ordinal()] / whole : Double.NaN;
    }
}
