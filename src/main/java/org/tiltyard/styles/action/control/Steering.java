package org.tiltyard.styles.action.control;

import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.targeting.Approach;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.navigation.Destination;
import org.tiltyard.sim.navigation.Retreat;
import org.tiltyard.sim.navigation.Route;
import org.tiltyard.styles.action.fighter.Fighter;

/** The ways of getting about that brains and bots share. */
public final class Steering {
    /** A fighter that backs off looks for room to keep going for this many seconds. */
    private static final double LOOKAHEAD = 2;

    private final Fighter fighter;
    private final Route route;
    private final Destination place = new Destination(Destination.Sightline.ANY);
    private final Approach toContact;
    private final Retreat retreat;

    public Steering(Fighter fighter) {
        this.fighter = fighter;
        route = new Route(fighter.world().navigator(), fighter.body());
        toContact = new Approach(fighter);
        retreat = new Retreat(fighter.world().navigator(), fighter.body());
    }

    public double walk() {
        return fighter.numbers().body().walk();
    }

    public double run() {
        return fighter.numbers().body().run();
    }

    /** Goes round walls, water and buildings. */
    public void goTo(double x, double y, double speed) {
        route.plan(place.set(x, y, 0, fighter.body().radius()));
        steerAlong(route, speed);
    }

    /**
     * Closes on a unit that it believes to be at a point. Where it cannot get to touch it, it goes to where an attack would reach.
     *
     * @return whether it can get to touch it
     */
    public boolean approach(Unit unit, double x, double y, double speed) {
        boolean canTouch = toContact.plan(unit, x, y, AttackRange.CONTACT);
        steerAlong(canTouch ? toContact.route() : fighter.targeting().routeTo(unit), speed);
        return canTouch;
    }

    public void backFrom(double x, double y, double speed) {
        retreat.planFrom(x, y, speed * LOOKAHEAD);
        fighter.controls().steer(retreat.headingX(), retreat.headingY(), speed);
    }

    /**
     * Steps round a point.
     *
     * @param side -1 or 1
     * @param inward how much to close in meanwhile, as a share of the step round; negative backs off
     */
    public void circle(double x, double y, int side, double inward, double speed) {
        double dx = x - fighter.body().x();
        double dy = y - fighter.body().y();
        fighter.controls().steer(dx * inward - dy * side, dy * inward + dx * side, speed);
    }

    public void sidestep(double fromX, double fromY, int side) {
        fighter.controls()
                .dodge(
                        (fighter.body().y() - fromY) * side,
                        (fromX - fighter.body().x()) * side);
    }

    public void leapBack(double fromX, double fromY) {
        fighter.controls().dodge(fighter.body().x() - fromX, fighter.body().y() - fromY);
    }

    /** Whether a point is no further than its own radius: near enough to count as there. */
    public boolean isAt(double x, double y) {
        return fighter.body().distanceTo(x, y) <= fighter.body().radius();
    }

    private void steerAlong(Route way, double speed) {
        fighter.controls().steer(way.headingX(), way.headingY(), speed);
    }
}
