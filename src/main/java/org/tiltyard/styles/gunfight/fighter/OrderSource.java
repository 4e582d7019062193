package org.tiltyard.styles.gunfight.fighter;

import java.util.NavigableMap;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.styles.gunfight.orders.Order;
import org.tiltyard.styles.gunfight.terms.Pace;

/** Where a fighter's declaration comes from: a person, a script, or its own reckoning. */
public final class OrderSource {
    private final Gunfighter fighter;
    private boolean controlled;
    private @Nullable Order ordered;

    OrderSource(Gunfighter fighter) {
        this.fighter = fighter;
    }

    boolean isControlled() {
        return controlled;
    }

    /** With a script, it does only what that says, even in a brawl. */
    public boolean isScripted() {
        return !controlled && fighter.spec().script() != null;
    }

    boolean awaitsOrder() {
        return controlled && ordered == null && Referee.objectionToAnyOrder(fighter) == null;
    }

    /** A refused order changes nothing. A second order for one turn replaces the first. */
    void hear(Press press) {
        if (press.press().equals(Press.TAKE_CONTROL) || press.press().equals(Press.RELEASE_CONTROL)) {
            controlled = press.press().equals(Press.TAKE_CONTROL);
            ordered = null;
            return;
        }
        try {
            Order order = Order.parse(press.press());
            OrderPreview.of(fighter, order).refusal().ifPresentOrElse(this::refuse, () -> ordered = order);
        } catch (BadInput nonsense) {
            refuse(nonsense.reason());
        }
    }

    void declare(Plan plan) {
        plan.moving(fighter, Pace.STILL, false);
        Order order = ordered;
        ordered = null;
        if (fighter.world().tick() == 0 || fighter.isDefeated()) {
            return;
        }
        NavigableMap<Long, Order> script = fighter.spec().script();
        if (script != null && !controlled) {
            if (!tryToFollow(script.get(fighter.world().tick()), plan)) {
                plan.moving(fighter, Pace.STILL, false);
            }
        } else if (!tryToFollow(order, plan)) {
            // An edit can make a recorded order impossible, as in the other side of a comparison.
            fighter.gunfight().choose(fighter, plan);
        }
    }

    private boolean tryToFollow(@Nullable Order order, Plan plan) {
        if (order == null) {
            return false;
        }
        String objection = plan.follow(order, fighter);
        if (objection != null) {
            refuse(objection);
        }
        return objection == null;
    }

    private void refuse(String reason) {
        fighter.gunfight().refused(fighter, reason);
    }
}
