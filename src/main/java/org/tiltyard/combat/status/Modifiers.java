package org.tiltyard.combat.status;

import java.util.Arrays;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.sim.space.Geometry;

/** What all the modifiers on one unit come to: (base + Σ add) × (1 + Σ percent / 100) × Π times, then set, then the limits. */
public final class Modifiers {
    private static final double PERCENT = 100;

    private static final class Sum {
        private boolean used;
        private double add;
        private double percent;
        private double times;
        private double set;
        private double least;
        private double most;
    }

    private static final Sum[] NONE = {};

    private Sum[] sums = NONE;

    /** How many of the sums may be in use. It is 0 for most units on most ticks. */
    private int reach;

    public double of(BuiltInStat builtIn, double base) {
        return reach == 0 ? base : at(builtIn.ordinal(), base);
    }

    /** @param slot from the setup's {@link StatSlots} */
    public double ofStat(int slot, double base) {
        return at(BuiltInStat.COUNT + slot, base);
    }

    void clear() {
        for (int place = 0; place < reach; place++) {
            sums[place].used = false;
        }
        reach = 0;
    }

    void add(Modifier modifier) {
        Sum sum = sumAt(modifier.place());
        if (!sum.used) {
            sum.used = true;
            sum.add = 0;
            sum.percent = 0;
            sum.times = 1;
            sum.set = Modifier.UNSET;
            sum.least = modifier.least();
            sum.most = modifier.most();
        }
        sum.add += modifier.add();
        sum.percent += modifier.percent();
        // Many stacks of a large factor must not reach infinity, since zero times that is no number.
        sum.times = Math.min(Double.MAX_VALUE, sum.times * modifier.times());
        sum.set = Math.min(sum.set, modifier.set());
    }

    private double at(int place, double base) {
        if (place >= reach || !sums[place].used) {
            return base;
        }
        Sum sum = sums[place];
        double value = sum.set == Modifier.UNSET
                ? (base + sum.add) * ((PERCENT + sum.percent) / PERCENT) * sum.times
                : sum.set;
        return Geometry.clamp(value, sum.least, sum.most);
    }

    private Sum sumAt(int place) {
        if (place >= sums.length) {
            int known = sums.length;
            sums = Arrays.copyOf(sums, place + 1);
            for (int added = known; added <= place; added++) {
                sums[added] = new Sum();
            }
        }
        reach = Math.max(reach, place + 1);
        return sums[place];
    }
}
