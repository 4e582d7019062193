package org.tiltyard.sim;

import org.jspecify.annotations.Nullable;

/** Finds one unit's way round walls and water. Ask {@link #toward} each tick, then read the heading. */
public final class Route {
    private final Unit walker;
    private @Nullable Waypoints waypoints;
    private double plannedRadius;
    private double[] lastLegs = new double[0];
    private double headingX;
    private double headingY;
    private double legLength;

    public Route(Unit walker) {
        this.walker = walker;
    }

    /** Heads straight for the goal when the way is clear, or when there is no way at all. */
    public void toward(double goalX, double goalY) {
        Body body = walker.body();
        if (!walker.world().terrain().isOpen() && !body.clearsWalls()) {
            Waypoints corners = waypoints();
            int corner = corners.isStraight(body.x(), body.y(), goalX, goalY)
                    ? Waypoints.NONE
                    : corners.firstCorner(body, goalX, goalY, lastLegs, walker.luck());
            if (corner != Waypoints.NONE) {
                headFor(corners.x(corner), corners.y(corner));
                return;
            }
        }
        headFor(goalX, goalY);
    }

    public double headingX() {
        return headingX;
    }

    public double headingY() {
        return headingY;
    }

    /** How far it is to the next turn, or to the goal. */
    public double legLength() {
        return legLength;
    }

    private Waypoints waypoints() {
        if (waypoints == null || plannedRadius != walker.body().radius()) {
            plannedRadius = walker.body().radius();
            waypoints = walker.world().terrain().waypointsFor(plannedRadius);
            lastLegs = new double[waypoints.count()];
        }
        return waypoints;
    }

    private void headFor(double x, double y) {
        Body body = walker.body();
        legLength = body.distanceTo(x, y);
        double scale = legLength > 0 ? 1 / legLength : 0;
        headingX = (x - body.x()) * scale;
        headingY = (y - body.y()) * scale;
    }
}
