package org.tiltyard.lab.breakpoints;

import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.odds.Effort;
import org.tiltyard.combat.odds.Encounter;
import org.tiltyard.combat.odds.HitCount;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.sim.time.Clock;

/**
 * What one attack, made again and again, takes to fell a target that stands and takes it. Misses are counted.
 *
 * @param hits the mean number of attacks; empty where the target may outlast the count
 * @param usual the fewest attacks that are enough at least half of the time, or {@link #NEVER}
 * @param exact false for figures that were sampled
 */
public record HitsToFell(OptionalDouble hits, OptionalDouble seconds, int usual, boolean exact) {
    public static final int NEVER = Integer.MAX_VALUE;

    private static final double HALF = 0.5;

    static HitsToFell of(RepeatedAttack attack, UnitSpec target, Clock clock, Effort effort) {
        HitCount count = HitCount.toFell(Encounter.of(attack, target, clock), effort);
        return new HitsToFell(
                count.meanAttacks(attack.blowsPerAttack()),
                count.meanSeconds(),
                medianOf(count.byAttacks(attack.blowsPerAttack())),
                count.method().isExact());
    }

    private static int medianOf(NavigableMap<Integer, Double> chances) {
        double soFar = 0;
        for (Map.Entry<Integer, Double> chance : chances.entrySet()) {
            soFar += chance.getValue();
            if (soFar >= HALF) {
                return chance.getKey();
            }
        }
        return NEVER;
    }
}
