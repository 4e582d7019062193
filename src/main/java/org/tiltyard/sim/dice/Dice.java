package org.tiltyard.sim.dice;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * One stream of luck, for one unit and one purpose. Streams are apart so that a change which costs one unit an extra
 * roll leaves every other roll of the match as it was: A and B see the same luck.
 */
public final class Dice {
    /** The variance of a sum of three rolls from -1 to 1 is exactly 1. */
    private static final int BELL_ROLLS = 3;

    private final UniformRandomProvider stream;
    private long rolls;

    public Dice(long key, String purpose) {
        stream = new SplitMix64(Checksum.mix(key, purpose.hashCode()));
    }

    /** From 0 up to, but not including, 1. */
    public double share() {
        return share(true);
    }

    public boolean chance(double share) {
        return share(share > 0 && share < 1) < share;
    }

    public double between(double low, double high) {
        return low + (high - low) * share(high != low);
    }

    /** A whole number from 0 to {@code highest}, both included. */
    public int upTo(int highest) {
        count(highest > 0);
        return stream.nextInt(highest + 1);
    }

    /** Both ends are included. */
    public int wholeBetween(int low, int high) {
        count(high != low);
        return (int) stream.nextLong(low, high + 1L);
    }

    /** How many of its rolls could have come out another way. Tosses of a coin are not among them. */
    public long rolls() {
        return rolls;
    }

    /** Either -1 or 1. */
    public int sign() {
        return stream.nextBoolean() ? 1 : -1;
    }

    /** A bell-shaped error round 0, with this standard deviation and never more than three times it. */
    public double error(double deviation) {
        double sum = 0;
        for (int roll = 0; roll < BELL_ROLLS; roll++) {
            sum += -1 + 2 * share(deviation != 0);
        }
        return sum * deviation;
    }

    private double share(boolean matters) {
        count(matters);
        return stream.nextDouble();
    }

    private void count(boolean matters) {
        rolls += matters ? 1 : 0;
    }
}
