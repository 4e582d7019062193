package org.tiltyard.combat.projectile;

import java.util.List;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.pool.Pool;
import org.tiltyard.sim.space.Arc;

/** The one factory of shots, and their life cycle: launched, flown from the next tick on, and removed. */
public final class Shots extends Mechanism {
    /** A chain shot leaps from the event's source to its target. */
    public static final EventType CHAIN = EventType.quiet("chain");

    public static final EventType STRUCK_DOWN = EventType.quiet("struck-down");

    private final World world;
    private final Interception interception;
    private final Flights flights;
    private final Pool<Shot> pool = new Pool<>();
    private boolean anyFragile;

    private Shots(World world) {
        this.world = world;
        flights = new Flights(world);
        interception = new Interception(world);
    }

    /** Launches a shot from its owner's centre, the way that the owner faces. The caller aims and loads it. */
    public static Shot launch(Projectile projectile, Unit owner, DamageSource cause) {
        return of(owner.world()).take(projectile, owner, cause);
    }

    public static Shots of(World world) {
        return world.mechanism(Shots.class, Shots::new);
    }

    /** The shots in the air, for showing. */
    public static List<Shot> in(World world) {
        Shots shots = world.mechanismIfAny(Shots.class);
        return shots == null ? List.of() : shots.pool.copyOfThoseInUse();
    }

    /**
     * Lets a swing damage the enemy shots with health that lie within its arc and reach. Call it on each active tick.
     *
     * @param swing any number that tells this swing from the swinger's last, since each counts once on a shot
     */
    public static void cut(Unit swinger, Arc arc, double reach, double damage, long swing) {
        Shots shots = swinger.world().mechanismIfAny(Shots.class);
        for (int index = 0; shots != null && shots.anyFragile && index < shots.pool.count(); index++) {
            Interception.cut(shots.get(index), swinger, arc, reach, damage, swing);
        }
    }

    public int count() {
        return pool.count();
    }

    public Shot get(int index) {
        return pool.get(index);
    }

    @Override
    public void strike() {
        if (pool.count() == 0) {
            return;
        }
        if (anyFragile) {
            interception.settle(pool);
        }
        for (int index = 0; index < pool.count(); index++) {
            Shot shot = pool.get(index);
            if (shot.launchedOnTick() == world.tick()) {
                release(shot);
            } else if (!shot.hasEnded()) {
                flights.fly(shot);
            }
        }
        pool.releaseIf(Shot::hasEnded);
    }

    @Override
    public boolean holdsTheEnd() {
        for (int index = 0; index < pool.count(); index++) {
            for (Unit enemy : world.crowd().standing(get(index).owner().team().other())) {
                if (get(index).mayYetHit(enemy)) {
                    return true;
                }
            }
        }
        return false;
    }

    @Override
    public void addTo(Checksum state) {
        for (int index = 0; index < pool.count(); index++) {
            state.add(pool.get(index).x()).add(pool.get(index).y());
        }
    }

    /**
     * The attacker has aimed and loaded it by now, so a scatter shot can part into its pellets. The tick does this for the shots
     * that are launched before the blows land. Call it for any other.
     */
    public void release(Shot shot) {
        if (shot.isReleased()) {
            return;
        }
        shot.release();
        List<Projectile.Slant> fan = shot.projectile().fan();
        if (fan.size() > 1) {
            for (int pellet = 1; pellet < fan.size(); pellet++) {
                take(shot.projectile(), shot.owner(), shot.load().cause()).splitFrom(shot, fan.get(pellet));
            }
            shot.splitFrom(shot, fan.get(0));
        }
    }

    private Shot take(Projectile projectile, Unit owner, DamageSource cause) {
        if (pool.isExhausted()) {
            pool.grow(new Shot(projectile, owner, cause));
        }
        Shot shot = pool.take();
        shot.launch(projectile, owner, cause);
        anyFragile |= shot.hull().isFragile();
        return shot;
    }
}
