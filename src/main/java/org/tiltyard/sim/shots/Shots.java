package org.tiltyard.sim.shots;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.tiltyard.sim.Cause;
import org.tiltyard.sim.Checksum;
import org.tiltyard.sim.Mechanism;
import org.tiltyard.sim.Unit;
import org.tiltyard.sim.World;

/** The one factory of shots, and their life cycle: launched, flown from the next tick on, and removed. */
public final class Shots implements Mechanism {
    private final World world;
    private final Flights flights;
    private final List<Shot> pool = new ArrayList<>();
    private int count;

    private Shots(World world) {
        this.world = world;
        flights = new Flights(world);
    }

    /** Launches a shot from its owner's centre, the way that the owner faces. The caller aims and loads it. */
    public static Shot launch(Projectile projectile, Unit owner, Cause cause) {
        return owner.world().mechanism(Shots.class, Shots::new).take(projectile, owner, cause);
    }

    /** The shots in the air, for showing. */
    public static List<Shot> in(World world) {
        Shots shots = world.mechanismIfAny(Shots.class);
        return shots == null ? List.of() : List.copyOf(shots.pool.subList(0, shots.count));
    }

    public int count() {
        return count;
    }

    public Shot get(int index) {
        return pool.get(index);
    }

    @Override
    public void strike() {
        int kept = 0;
        for (int index = 0; index < count; index++) {
            Shot shot = pool.get(index);
            if (shot.launchedOnTick() < world.tick()) {
                flights.fly(shot);
            }
            if (!shot.hasEnded()) {
                Collections.swap(pool, index, kept++);
            }
        }
        count = kept;
    }

    @Override
    public boolean holdsTheEnd(long decidedOnTick) {
        return count > 0 && pool.get(0).launchedOnTick() <= decidedOnTick;
    }

    @Override
    public void addTo(Checksum state) {
        for (int index = 0; index < count; index++) {
            state.add(pool.get(index).x()).add(pool.get(index).y());
        }
    }

    private Shot take(Projectile projectile, Unit owner, Cause cause) {
        if (count == pool.size()) {
            pool.add(new Shot(projectile, owner, cause));
        }
        Shot shot = pool.get(count++);
        shot.launch(projectile, owner, cause);
        return shot;
    }
}
