package org.tiltyard.combat.status;

import org.tiltyard.combat.stats.Stats;

/** One stack of an effect on a unit. It remembers who applied it, and their stats at that moment. Stacks are pooled. */
public final class EffectStack {
    private static final double[] NO_STATS = {};

    EffectSpec effect;
    long end;
    long appliedAt;

    /** Settles which of the stacks that arrive together are kept, so that their order does not. */
    long rank;

    /** Marks it for release from its pool. A lambda that compared with the time would be allocated in the tick. */
    boolean hasEnded;

    private int applier;
    private double[] applierStats = NO_STATS;

    EffectStack(EffectSpec effect) {
        this.effect = effect;
    }

    /** As resolved for its applier's level. */
    public EffectSpec effect() {
        return effect;
    }

    /** The applier's place among the match's units. */
    public int applier() {
        return applier;
    }

    /** By slot. The array is shared: read it only. */
    public double[] applierStats() {
        return applierStats;
    }

    void remember(int applierIndex, Stats stats, Modifiers modifiers) {
        applier = applierIndex;
        if (effect.period() > 0) {
            if (applierStats.length != stats.size()) {
                applierStats = new double[stats.size()];
            }
            for (int slot = 0; slot < applierStats.length; slot++) {
                applierStats[slot] = modifiers.ofStat(slot, stats.get(slot));
            }
        }
    }
}
