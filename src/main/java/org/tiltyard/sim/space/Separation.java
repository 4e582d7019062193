package org.tiltyard.sim.space;

import java.util.function.BiConsumer;

/** Parts the bodies that overlap, each by the other's share of their mass. */
public final class Separation {
    private final Terrain terrain;
    private final BiConsumer<Body, Body> parting = this::part;
    private boolean anyShoved;

    public Separation(Terrain terrain) {
        this.terrain = terrain;
    }

    /** Returns whether any body moved. Every overlap is measured before any body moves, so their order decides nothing. */
    public boolean partAll(Grid<?> grid) {
        anyShoved = false;
        grid.forEachPair(parting);
        if (anyShoved) {
            for (Body body : grid.bodies()) {
                body.yieldToShoves(terrain);
            }
        }
        return anyShoved;
    }

    private void part(Body first, Body second) {
        double dx = second.x() - first.x();
        double dy = second.y() - first.y();
        double touching = first.radius() + second.radius();
        if (dx * dx + dy * dy >= touching * touching || !meet(first, second)) {
            return;
        }
        double distance = Geometry.length(dx, dy);
        double overlap = touching - distance;
        if (distance < Geometry.HAIR) {
            // On the very same spot there is no way apart, so the dice pick one.
            dx = (double) (int) second.luck() - (int) first.luck();
            dy = (double) (second.luck() >> Integer.SIZE) - (first.luck() >> Integer.SIZE);
            distance = Geometry.length(dx, dy);
        }
        // Most of a crowd is alike, and spares three divisions.
        boolean alike = first.mass() == second.mass() && !first.isRooted() && !second.isRooted();
        double firstShare = -overlap * (alike ? 0.5 : yielding(first, second)) / distance;
        double secondShare = alike ? -firstShare : overlap * yielding(second, first) / distance;
        first.shove(dx * firstShare, dy * firstShare);
        second.shove(dx * secondShare, dy * secondShare);
        anyShoved = true;
    }

    private static boolean meet(Body first, Body second) {
        return first.isSolid() && second.isSolid() && first.flies() == second.flies();
    }

    private static double yielding(Body body, Body other) {
        if (body.isRooted()) {
            return 0;
        }
        return other.isRooted() ? 1 : other.mass() / (body.mass() + other.mass());
    }
}
