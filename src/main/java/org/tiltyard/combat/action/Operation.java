package org.tiltyard.combat.action;

import org.tiltyard.combat.world.Unit;

/** What one type of action does to one unit. {@link Operations} has them all. */
interface Operation {
    void perform(ActionContext context, Unit recipient, ActionRunner runner);

    /** Whether it may be meant for an enemy. */
    default boolean canHarm() {
        return false;
    }

    /** Whether it may be meant for a friend. */
    default boolean canHelp() {
        return !canHarm();
    }

    /** An operation whose result waits until the wave's blows have landed, so that they are all judged from one state. */
    interface Deferred extends Operation {
        DeferredChanges.Stage stage(double amount);

        void land(Unit source, Unit recipient, double amount);
    }
}
