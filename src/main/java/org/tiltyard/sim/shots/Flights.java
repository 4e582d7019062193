package org.tiltyard.sim.shots;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.Geometry;
import org.tiltyard.sim.Unit;
import org.tiltyard.sim.World;

/** Moves a shot through one tick. Its whole path is swept, so that no speed carries it through a wall or a body. */
final class Flights {
    private final World world;
    private final List<Unit> nearPath = new ArrayList<>();

    Flights(World world) {
        this.world = world;
    }

    void fly(Shot shot) {
        double seconds = Clock.span(world.tempo().elapsed(shot.owner().team()));
        double meters = Math.min(shot.rangeLeft(), shot.projectile().row().speed() * seconds);
        switch (shot.projectile().row().flight()) {
            case STRAIGHT -> straight(shot, meters);
            case HOMING -> homing(shot, meters);
            case PIERCING -> piercing(shot, meters);
        }
    }

    private void straight(Shot shot, double meters) {
        double open = openWay(shot, meters);
        Unit first = null;
        double nearest = open;
        for (int index = 0; index < nearPath.size(); index++) {
            Unit unit = nearPath.get(index);
            double contact = contact(shot, unit, open);
            boolean tied = Math.abs(contact - nearest) <= Geometry.HAIR;
            if ((first != null && tied) ? shot.owner().prefers(unit, first) : contact <= nearest) {
                first = unit;
                nearest = contact;
            }
        }
        shot.fly(nearest);
        if (first != null) {
            shot.strike(first);
        }
        if (first != null || open < meters) {
            shot.end();
        }
    }

    private void homing(Shot shot, double meters) {
        Unit target = shot.target();
        if (target == null) {
            straight(shot, meters);
        } else if (!target.isStanding()) {
            shot.end();
        } else {
            double gap = target.body().distanceTo(shot.x(), shot.y())
                    - target.body().radius()
                    - shot.projectile().radius()
                    - shot.projectile().overhang();
            shot.at(target).fly(Geometry.clamp(gap, 0, meters));
            if (gap <= meters + Geometry.HAIR) {
                if (shot.projectile().canHit(target)) {
                    shot.strike(target);
                }
                shot.end();
            }
        }
    }

    private void piercing(Shot shot, double meters) {
        double open = openWay(shot, meters);
        for (int index = 0; index < nearPath.size(); index++) {
            Unit unit = nearPath.get(index);
            if (!shot.hasStruck(unit) && contact(shot, unit, open) <= open) {
                shot.strike(unit);
            }
        }
        shot.fly(open);
        if (open < meters) {
            shot.end();
        }
    }

    /** How far the shot can go before a wall. Also finds the enemies near that path. */
    private double openWay(Shot shot, double meters) {
        double dx = shot.headingX() * meters;
        double dy = shot.headingY() * meters;
        double reach =
                meters / 2 + shot.projectile().radius() + shot.projectile().overhang();
        world.crowd().touching(shot.owner().team().other(), shot.x() + dx / 2, shot.y() + dy / 2, reach, nearPath);
        return meters * Math.min(1, world.terrain().shotContact(shot.x(), shot.y(), dx, dy, 0));
    }

    /** How far the shot goes before its hitbox touches a unit. */
    private static double contact(Shot shot, Unit unit, double meters) {
        if (!shot.projectile().canHit(unit)) {
            return Geometry.NO_CONTACT;
        }
        double swept = meters + shot.projectile().overhang();
        Body body = unit.body();
        double share = Geometry.contactWithCircle(
                shot.headingX() * swept,
                shot.headingY() * swept,
                body.x() - shot.x(),
                body.y() - shot.y(),
                body.radius() + shot.projectile().radius());
        return share == Geometry.NO_CONTACT
                ? share
                : Math.max(0, share * swept - shot.projectile().overhang());
    }
}
