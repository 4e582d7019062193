package org.tiltyard.lab.batch;

/**
 * The numbers of matches after which a batch may stop to give a verdict. Each is twice the one before. Every look is another
 * chance to be fooled by luck, so the batch's intervals are widened for the number of checkpoints.
 */
public record Checkpoints(int first, int count) {
    /** From 1,000 matches to 128,000, which tells a rate from a band's edge about half a point away. */
    public static final Checkpoints USUAL = new Checkpoints(1000, 8);

    /** Exactly so many matches, and one look. */
    public static Checkpoints only(int matches) {
        return new Checkpoints(matches, 1);
    }

    public int most() {
        return (int) Math.min(MatchCount.MOST_MATCHES, (long) first << (count - 1));
    }

    boolean includes(int matches) {
        return matches % first == 0 && Integer.bitCount(matches / first) == 1;
    }
}
