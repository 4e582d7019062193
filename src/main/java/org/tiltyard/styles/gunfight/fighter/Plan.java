package org.tiltyard.styles.gunfight.fighter;

import org.jspecify.annotations.Nullable;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.orders.Order;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.terms.Pace;

/** A declaration with its target found. Plans are filled in again and again, so that weighing them costs no memory. */
public final class Plan {
    public Action action = Action.WAIT;
    public Gunfighter target;
    public Pace pace = Pace.STILL;
    public boolean away;
    public Grip grip = Grip.USUAL;
    /** As {@link Order#count()}. */
    public int count;

    public Plan(Gunfighter target) {
        this.target = target;
    }

    public Plan moving(Gunfighter newTarget, Pace newPace, boolean leadsAway) {
        target = newTarget;
        pace = newPace;
        away = leadsAway;
        return doing(Action.WAIT, Grip.USUAL, 0);
    }

    public Plan doing(Action newAction, Grip newGrip, int newCount) {
        action = newAction;
        grip = newGrip;
        count = newCount;
        return this;
    }

    public void copy(Plan other) {
        moving(other.target, other.pace, other.away).doing(other.action, other.grip, other.count);
    }

    /** Takes on an order. Returns why the fighter cannot carry it out, or null when it can. */
    @Nullable
    String follow(Order order, Gunfighter fighter) {
        Gunfighter named = order.target().isEmpty()
                ? fighter.usualTarget()
                : fighter.gunfight().named(order.target());
        if (named == null) {
            return "There is nobody called " + order.target() + ".";
        }
        moving(named, order.pace(), order.away()).doing(order.action(), order.grip(), order.count());
        return Referee.objection(fighter, this);
    }

    /** The grip of an order to fire is the gun's, and says nothing of the punches that follow. */
    public boolean brawlsOffHand() {
        return action.isBrawling() && grip == Grip.OFF_HAND;
    }

    /** How many shots it takes from a gun. */
    public int shotsFrom(Gun gun) {
        return count == 0 ? gun.shotsReady() : Math.min(count, gun.shotsReady());
    }
}
