package org.tiltyard.sim.shots;

import java.util.List;
import org.tiltyard.sim.Affliction;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.Rulebook;
import org.tiltyard.sim.Unit;

/** A projectile's row, resolved for a match. */
public record Projectile(ProjectileRow row, double range, List<Affliction> afflictions) {
    public static Projectile of(String id, Rulebook rules) {
        ProjectileRow row = rules.row(ProjectileRow.TABLE, id);
        double inItsLifetime = row.speed() * Clock.seconds(rules.clock().duration(row.lifetime()));
        double range = row.travel() > 0 ? Math.min(row.travel(), inItsLifetime) : inItsLifetime;
        return new Projectile(row, range, Affliction.of(row.effects(), rules));
    }

    public double radius() {
        return row.width() / 2;
    }

    /** How far the hitbox reaches past a circle of its radius, at either end. */
    double overhang() {
        return Math.max(0, row.length() - row.width()) / 2;
    }

    boolean canHit(Unit unit) {
        return unit.canBeStruck() && row.layers().contains(ProjectileRow.Layer.of(unit.body()));
    }
}
