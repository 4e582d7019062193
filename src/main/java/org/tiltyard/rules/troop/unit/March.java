package org.tiltyard.rules.troop.unit;

import org.tiltyard.sim.Body;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.Geometry;
import org.tiltyard.sim.Route;
import org.tiltyard.sim.Unit;

/** A troop's walking. The way is chosen while all units decide, and taken once its abilities have had their say. */
final class March {
    private final Troop troop;
    private final Route route;
    private double room;
    private double speed;
    private boolean planned;

    March(Troop troop) {
        this.troop = troop;
        route = new Route(troop);
    }

    boolean isPlanned() {
        return planned;
    }

    void halt() {
        planned = false;
    }

    void plan(Unit goal, double pace) {
        route.toward(goal);
        room = Geometry.clamp(troop.body().gapTo(goal.body()), 0, route.legLength());
        speed = troop.numbers().speed() * troop.effects().moveFactor() * pace;
        planned = speed > 0;
    }

    void walk(long time) {
        route.follow(Math.min(room, speed * Clock.span(time)));
    }
    /** Closes on a target at walking speed, as far as contact. */
    void lunge(Unit target, long time) {
        Body body = troop.body();
        double stride = Geometry.clamp(
                body.gapTo(target.body()),
                0,
                troop.numbers().speed() * troop.effects().moveFactor() * Clock.span(time));
        body.step(body.facingX() * stride, body.facingY() * stride);
    }
}
