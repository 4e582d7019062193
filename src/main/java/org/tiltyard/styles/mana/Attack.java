package org.tiltyard.styles.mana;

import org.tiltyard.combat.ability.TargetType;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.TargetFilter;
import org.tiltyard.combat.targeting.LineOfFire;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.mana.rows.AttackRow;
import org.tiltyard.styles.mana.rows.Measures;

/**
 * An attack, in a match's time and meters.
 *
 * @param busy from its start until any attack can start
 * @param cycle from its start until it can start again
 *
 */
public record Attack(AttackRow row, long warmUp, long busy, long cycle, AttackRange range) implements DamageSource {
    /** The range, in meters, from which an attack flies: it reaches the air, and comes as a shot. */
    private static final double RANGED_FROM = 2;

    /** @param owner the being's row, for naming it where it cannot hit a flyer */
    static Attack of(AttackRow row, ValuePath owner, int size, Clock clock) {
        long warmUp = lasting(row.warmuptime(), clock);
        long end = warmUp + lasting(row.cooldowntime(), clock);
        long busy = Math.max(end, lasting(1, clock));
        long cycle = Math.max(busy, end + lasting(row.reusetime(), clock));
        AttackRange.Furthest furthest = AttackRange.Furthest.centreToCentre(Measures.meters(row.range() + size));
        AttackRange range = isRanged(row)
                ? new AttackRange(furthest, 0, AttackRange.BlockedBy.NOTHING, 0, TargetFilter.ANYONE)
                : AttackRange.melee(
                        furthest, TargetFilter.ANYONE.only(TargetType.GROUND.layers(), owner.child("attack")));
        return new Attack(row, warmUp, busy, cycle, range);
    }

    private static long lasting(int ticks, Clock clock) {
        return clock.duration(Measures.seconds(ticks));
    }

    @Override
    public String name() {
        return row.animation();
    }

    public boolean isRanged() {
        return isRanged(row);
    }

    private static boolean isRanged(AttackRow row) {
        return Measures.meters(row.range()) >= RANGED_FROM;
    }

    /** From the attacker's centre to the target's. */
    public double reach() {
        return range.furthest().centreToCentre();
    }

    boolean reaches(Unit attacker, Unit target) {
        return range.filter().allows(target.body()) && LineOfFire.reaches(attacker, target, range);
    }
}
