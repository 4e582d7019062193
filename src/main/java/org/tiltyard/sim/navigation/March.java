package org.tiltyard.sim.navigation;

import java.util.List;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.space.Terrain;

/**
 * One body's walk through the points of a scenario's route. It goes round what stands between two points. It meets no other
 * body on the way, so a fast walker overtakes a slow one and a crowd cannot jam at a corner.
 */
public final class March {
    private final Body body;
    private final Terrain terrain;
    private final List<RoutePoint> points;
    private final boolean mayStray;
    private final Route way;
    private final Destination destination = new Destination(Destination.Sightline.ANY);

    /** Stands where the walker would at the next point, which is further in where the point is at an edge or in a wall. */
    private final Body goal = new Body(0);

    private int next;
    private double lengthToNext;
    private boolean onRoute;

    /** @param mayStray whether the walker may leave the route on its way */
    public March(Navigator navigator, Terrain terrain, Body body, List<RoutePoint> points, boolean mayStray) {
        this.body = body;
        this.terrain = terrain;
        this.points = points;
        way = new Route(navigator, body);
        this.mayStray = mayStray;
        restart();
        keepToRoute(true);
    }

    public boolean mayStray() {
        return mayStray;
    }

    public RoutePoint start() {
        return points.get(0);
    }

    /** For a body that stands at the first point. */
    public void restart() {
        next = 0;
        lengthToNext = 0;
        passPoint();
    }

    public List<RoutePoint> points() {
        return points;
    }

    /** For a body that joins another walker on the same route. It heads for the point that the other does. */
    public void catchUpWith(March leader) {
        while (next < leader.next) {
            passPoint();
        }
    }

    public boolean hasArrived() {
        return next == points.size();
    }

    /** How many meters of the route lie behind it. */
    public double progress() {
        return hasArrived() ? lengthToNext : lengthToNext - body.distanceTo(goal);
    }

    public boolean isOnRoute() {
        return onRoute;
    }

    /** A body that has stepped off its route, as to fight, meets other bodies again. */
    public void keepToRoute(boolean keeps) {
        if (keeps || onRoute) {
            body.pass(keeps);
        }
        onRoute = keeps;
    }

    /** Asks the body to go this far, past as many points as that takes. */
    public void walk(double meters) {
        if (hasArrived()) {
            return;
        }
        way.plan(destination.set(goal.x(), goal.y(), 0, 0));
        double leg = way.length();
        if (meters < leg - Geometry.HAIR) {
            way.follow(meters, 0);
            return;
        }
        double left = meters;
        while (!hasArrived() && left >= leg - Geometry.HAIR) {
            left -= leg;
            body.moveTo(goal.x(), goal.y());
            passPoint();
            leg = goal.distanceTo(body.nextX(), body.nextY());
        }
        if (!hasArrived()) {
            body.face(goal.x() - body.nextX(), goal.y() - body.nextY(), leg);
            body.step(body.facingX() * left, body.facingY() * left);
        }
    }

    private void passPoint() {
        RoutePoint passed = points.get(next++);
        if (!hasArrived()) {
            RoutePoint point = points.get(next);
            lengthToNext += Geometry.length(point.x() - passed.x(), point.y() - passed.y());
            goal.build(body.flies() ? Body.Footing.FLYING : Body.Footing.WALKING, body.radius(), body.mass());
            goal.place(point.x(), point.y());
            terrain.settle(goal);
        }
    }
}
