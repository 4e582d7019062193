package org.tiltyard.lab.run;

import org.tiltyard.sim.dice.Checksum;

/** The seeds of a batch's matches. */
public final class Seeds {
    /** Few enough bits to type, and to survive a spreadsheet or JavaScript as a whole number. */
    private static final int BITS = 48;

    private Seeds() {}

    /** Depends only on the batch's seed and the match's index. The first match is the one that {@code run} plays. */
    public static long ofMatch(long batchSeed, int index) {
        return index == 0 ? batchSeed : Checksum.mix(Checksum.mix(0, batchSeed), index) >>> (Long.SIZE - BITS);
    }

    /** The seed of a batch whose matches are none of those of another, such as the one that confirms what a search found. */
    public static long apartFrom(long batchSeed, String purpose) {
        return Checksum.mix(batchSeed, purpose.hashCode()) >>> (Long.SIZE - BITS);
    }
}
