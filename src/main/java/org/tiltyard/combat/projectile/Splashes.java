package org.tiltyard.combat.projectile;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.Layers;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Mechanism;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;

/** Blows that fall on everyone round a point, from a shot or from an attack at close quarters. */
public final class Splashes extends Mechanism {
    /** A splash that has happened, for showing. */
    public record Burst(double x, double y, double radius, Team team, double time) {}

    private static final int MOST_REMEMBERED = 64;
    private final World world;
    private final List<Unit> touched = new ArrayList<>();
    private final Deque<Burst> recent = new ArrayDeque<>();

    private Splashes(World world) {
        this.world = world;
    }

    public static Splashes in(World world) {
        return world.mechanism(Splashes.class, Splashes::new);
    }
    /** The latest splashes. They are kept only in a match whose events somebody reads. */
    public static List<Burst> recentIn(World world) {
        Splashes splashes = world.mechanismIfAny(Splashes.class);
        return splashes == null ? List.of() : List.copyOf(splashes.recent);
    }
    /**
     * Gives a full copy of a load to every enemy whose circle the splash touches.
     *
     * @param spared one that has had its copy already
     */
    public void burst(Blow load, double x, double y, double radius, Layers layers, @Nullable Unit spared) {
        world.crowd().touching(load.source().team().other(), x, y, radius, touched);
        for (int index = 0; index < touched.size(); index++) {
            Unit unit = touched.get(index);
            if (unit != spared && unit.canBeStruck() && layers.hold(unit.body()) && !isBehindAWall(unit, load)) {
                world.blows()
                        .deliver(load, unit)
                        .reach(Blow.Reach.SPLASH)
                        .along(unit.body().x() - x, unit.body().y() - y);
            }
        }
        if (world.events().areRead()) {
            remember(new Burst(x, y, radius, load.source().team(), world.seconds()));
        }
    }

    /** A wall stops the splash of a melee attack, as it stops the attack. */
    private boolean isBehindAWall(Unit unit, Blow load) {
        return load.reach() == Blow.Reach.MELEE
                && !world.terrain().inView(load.source().body(), unit.body());
    }

    private void remember(Burst burst) {
        if (recent.size() == MOST_REMEMBERED) {
            recent.removeFirst();
        }
        recent.addLast(burst);
    }
}
