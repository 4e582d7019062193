package org.tiltyard.styles.troop.unit;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.targeting.Targeting;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.navigation.Route;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;

/** A troop's walking. The way is chosen while all units decide, and taken once its abilities have had their say. */
final class TroopMovement {
    private final Troop troop;
    private final Targeting targeting;
    private @Nullable Route route;
    private double touching;
    private double speed;
    private boolean planned;

    TroopMovement(Troop troop, Targeting targeting) {
        this.troop = troop;
        this.targeting = targeting;
    }

    boolean isPlanned() {
        return planned;
    }

    void halt() {
        planned = false;
    }

    void plan(Unit goal, double pace) {
        route = targeting.routeTo(goal);
        touching = troop.body().radius() + goal.body().radius();
        setPace(pace);
    }

    void planAlongRoute(double pace) {
        route = null;
        setPace(pace);
    }

    void walk(long time) {
        if (route == null) {
            troop.walkRoute(speed * Clock.span(time));
        } else {
            route.follow(speed * Clock.span(time), touching);
        }
    }
    /** Closes on a target at walking speed, as far as contact. */
    void lunge(Unit target, long time) {
        Body body = troop.body();
        double stride = Geometry.clamp(
                body.gapTo(target.body()),
                0,
                troop.effects().speed(troop.numbers().speed()) * Clock.span(time));
        body.step(body.facingX() * stride, body.facingY() * stride);
    }

    private void setPace(double pace) {
        speed = troop.effects().speed(troop.numbers().speed()) * pace;
        planned = speed > 0;
    }
}
