package org.tiltyard.combat.projectile;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.sim.pool.Pool;

/** The zones that lie on the ground. */
public final class Zones extends Mechanism {
    /** One zone where it lies. Patches are pooled. */
    public static final class Patch {
        private Zone zone;
        private Unit owner;
        private double x;
        private double y;
        private long laidOnTick;
        private long age;
        private long nextPulse;

        private Patch(Zone zone, Unit owner) {
            this.zone = zone;
            this.owner = owner;
        }

        public Zone zone() {
            return zone;
        }

        public Unit owner() {
            return owner;
        }

        public double x() {
            return x;
        }

        public double y() {
            return y;
        }

        public long age() {
            return age;
        }
    }

    private final World world;
    private final Pool<Patch> pool = new Pool<>();
    private final List<Unit> inside = new ArrayList<>();

    private Zones(World world) {
        this.world = world;
    }

    public static Zones of(World world) {
        return world.mechanism(Zones.class, Zones::new);
    }

    public static void lay(Zone zone, Unit owner, double x, double y) {
        Zones zones = of(owner.world());
        if (zones.pool.isExhausted()) {
            zones.pool.grow(new Patch(zone, owner));
        }
        Patch patch = zones.pool.take();
        patch.zone = zone;
        patch.owner = owner;
        patch.x = x;
        patch.y = y;
        patch.laidOnTick = owner.world().tick();
        patch.age = 0;
        patch.nextPulse = zone.pulse();
    }
    /** For showing. */
    public static List<Patch> in(World world) {
        Zones zones = world.mechanismIfAny(Zones.class);
        return zones == null ? List.of() : zones.pool.copyOfThoseInUse();
    }

    /** How many lie on the ground. */
    public int count() {
        return pool.count();
    }

    public Patch get(int index) {
        return pool.get(index);
    }

    @Override
    public void strike() {
        if (world.isDecided()) {
            return;
        }
        for (int index = 0; index < pool.count(); index++) {
            Patch patch = pool.get(index);
            if (patch.laidOnTick < world.tick()) {
                patch.age += world.timeScale().elapsed(patch.owner.team());
            }
            while (patch.nextPulse <= Math.min(patch.age, patch.zone.duration())) {
                patch.nextPulse += patch.zone.pulse();
                pulse(patch);
            }
        }
        pool.releaseIf(patch -> patch.age >= patch.zone.duration());
    }

    @Override
    public void addTo(Checksum state) {
        for (int index = 0; index < pool.count(); index++) {
            state.add(pool.get(index).x).add(pool.get(index).y).add(pool.get(index).age);
        }
    }

    private void pulse(Patch patch) {
        Zone zone = patch.zone;
        Team team = zone.isFriendly() ? patch.owner.team() : patch.owner.team().other();
        world.crowd().touching(team, patch.x, patch.y, zone.row().radius(), inside);
        for (int index = 0; index < inside.size(); index++) {
            Unit unit = inside.get(index);
            if (unit.canBeStruck() && zone.layers().hold(unit.body())) {
                zone.onPulse().run(patch.owner, unit);
            }
        }
    }
}
