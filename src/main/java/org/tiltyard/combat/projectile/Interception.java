package org.tiltyard.combat.projectile;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.pool.Pool;
import org.tiltyard.sim.space.Arc;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;

/** Strikes down shots that have health. All of a tick's damage is done before any shot is removed, so order decides nothing. */
final class Interception {
    private final World world;
    private final List<Shot> spent = new ArrayList<>();

    Interception(World world) {
        this.world = world;
    }

    static void cut(Shot shot, Unit swinger, Arc arc, double reach, double damage, long swing) {
        Body body = swinger.body();
        double dx = shot.x() - body.x();
        double dy = shot.y() - body.y();
        if (isFairGame(shot, swinger)
                && Geometry.length(dx, dy) <= reach + shot.projectile().radius()
                && arc.covers(body, dx, dy)
                && swinger.world().terrain().shotContact(body.x(), body.y(), dx, dy) == Geometry.NO_CONTACT) {
            shot.hull().cut(swinger, swing, damage);
        }
    }
    /** Lets shots meet, then ends those that are broken or spent. */
    void settle(Pool<Shot> shots) {
        spent.clear();
        for (int index = 0; index < shots.count(); index++) {
            if (shots.get(index).hull().isFragile()) {
                meetOthers(shots.get(index), shots);
            }
        }
        for (int index = 0; index < shots.count(); index++) {
            Shot shot = shots.get(index);
            if (shot.hull().isBroken()) {
                shot.end();
                world.events()
                        .tell(
                                Shots.STRUCK_DOWN,
                                shot.owner(),
                                shot.owner(),
                                shot.load().cause().name(),
                                0);
            }
        }
        for (int index = 0; index < spent.size(); index++) {
            spent.get(index).end();
        }
    }

    private void meetOthers(Shot fragile, Pool<Shot> shots) {
        for (int index = 0; index < shots.count(); index++) {
            Shot other = shots.get(index);
            ProjectileRow.Flight flight = other.projectile().row().flight();
            if (flight.isLevel()
                    && other.launchedOnTick() < world.tick()
                    && isFairGame(fragile, other.owner())
                    && runsInto(other, fragile)) {
                fragile.hull().lose(other.load().damage());
                if (!flight.pierces()) {
                    spent.add(other);
                }
            }
        }
    }

    private static boolean isFairGame(Shot shot, Unit attacker) {
        return shot.hull().isFragile()
                && shot.owner().team() != attacker.team()
                && shot.launchedOnTick() < attacker.world().tick();
    }
    /** Only coming into touch counts, so that two shots that overlap for several ticks meet once. */
    private boolean runsInto(Shot one, Shot other) {
        double share = Geometry.contactWithCircle(
                one.headingX() * one.stride() - other.headingX() * other.stride(),
                one.headingY() * one.stride() - other.headingY() * other.stride(),
                other.x() - one.x(),
                other.y() - one.y(),
                one.projectile().radius() + other.projectile().radius());
        return share > 0 && share <= 1 && gets(one, share) && gets(other, share);
    }

    private boolean gets(Shot shot, double share) {
        double meters = shot.stride() * share;
        return meters <= shot.rangeLeft()
                && (!shot.projectile().row().flight().isLevel()
                        || world.terrain()
                                        .shotContact(
                                                shot.x(), shot.y(), shot.headingX() * meters, shot.headingY() * meters)
                                == Geometry.NO_CONTACT);
    }
}
