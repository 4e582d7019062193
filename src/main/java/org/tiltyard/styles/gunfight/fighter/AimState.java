package org.tiltyard.styles.gunfight.fighter;

import org.jspecify.annotations.Nullable;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.rows.Modifiers;
import org.tiltyard.styles.gunfight.terms.Pace;

/** Whom a fighter has been pointing a gun at, and the aim that it has stored. */
public final class AimState {
    private @Nullable Gunfighter target;
    private Action lastTurn = Action.WAIT;
    private int aim;

    @Nullable
    Gunfighter target() {
        return target;
    }

    int aim() {
        return aim;
    }

    /** The stored aim that would outlast a plan's move and its choice of target. */
    public int aimFor(Plan plan) {
        return plan.pace == Pace.STILL && plan.target.equals(target) ? aim : 0;
    }

    /** The stored aim after one more turn of aiming, with a plan's move and target. */
    public int afterAiming(Plan plan, Modifiers.Hit hit) {
        return Math.min(hit.mostAim(), aimFor(plan) + hit.aim());
    }

    /** Whether it fired or aimed at somebody last turn; {@code WAIT} if it did neither. */
    Action lastTurnOn(Gunfighter other) {
        return other.equals(target) ? lastTurn : Action.WAIT;
    }

    public void store(Plan plan, Modifiers.Hit hit) {
        aim = afterAiming(plan, hit);
        target = plan.target;
        lastTurn = Action.AIM;
    }

    public void firedAt(Gunfighter other) {
        target = other;
        lastTurn = Action.FIRE;
        aim = 0;
    }

    public void lower() {
        lastTurn = Action.WAIT;
    }

    public void loseAim() {
        aim = 0;
    }

    void capAim(int most) {
        aim = Math.min(aim, most);
    }
}
