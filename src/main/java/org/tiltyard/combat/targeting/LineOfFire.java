package org.tiltyard.combat.targeting;

import java.util.List;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.stats.Layers;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;

/** Whether walls or buildings stand between an attacker and its target. */
public final class LineOfFire {
    private LineOfFire() {}

    /** Whether an attack can be made on a target from where the attacker stands. */
    public static boolean reaches(Unit attacker, Unit target, AttackRange range) {
        return range.covers(attacker.body(), target.body()) && isClear(attacker, target, range);
    }

    public static boolean isClear(Unit attacker, Unit target, AttackRange range) {
        return isClearFrom(attacker.body().x(), attacker.body().y(), attacker, target, range);
    }

    /** Whether no wall, and no building that would stop any of its shots, stands between an attacker and a target. */
    public static boolean isClearForAll(Unit attacker, Unit target) {
        if (attacker.world().navigator().isOpen()) {
            return true;
        }
        List<AttackRange> ranges = attacker.attackRanges();
        boolean clear = isClear(attacker, target, AttackRange.CONTACT);
        for (int index = 0; clear && index < ranges.size(); index++) {
            clear = isClear(attacker, target, ranges.get(index));
        }
        return clear;
    }

    /** Whether a unit stops a straight shot, unharmed: a building of the shooter's side, or one that the shot cannot hit. */
    public static boolean stopsShots(Unit unit, Unit shooter, Layers hitLayers) {
        return unit.body().isBuilding()
                && unit != shooter
                && unit.canBeStruck()
                && (unit.team() == shooter.team() || !hitLayers.buildings());
    }

    static boolean isClearFrom(double x, double y, Unit attacker, Unit target, AttackRange range) {
        if (range.blockedBy() == AttackRange.BlockedBy.NOTHING
                || attacker.world().navigator().isOpen()) {
            return true;
        }
        return attacker.world()
                        .terrain()
                        .inView(x, y, target.body().x(), target.body().y())
                && (range.blockedBy() == AttackRange.BlockedBy.WALLS
                        || !isBuildingBetween(x, y, attacker, target, range));
    }

    private static boolean isBuildingBetween(double x, double y, Unit attacker, Unit target, AttackRange range) {
        double dx = target.body().x() - x;
        double dy = target.body().y() - y;
        double untilHit =
                Geometry.contactWithCircle(dx, dy, dx, dy, target.body().radius() + range.shotRadius());
        List<Unit> rooted = attacker.world().crowd().rooted();
        for (int index = 0; index < rooted.size(); index++) {
            Body body = rooted.get(index).body();
            // The margin keeps a shot from grazing a building that this test has only just cleared.
            double width = body.radius() + range.shotRadius() + 2 * Geometry.HAIR;
            if (stopsShots(rooted.get(index), attacker, range.filter().layers())
                    && (body.x() - x) * dx + (body.y() - y) * dy > 0
                    && Geometry.contactWithCircle(dx, dy, body.x() - x, body.y() - y, width) < untilHit) {
                return true;
            }
        }
        return false;
    }
}
