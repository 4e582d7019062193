package org.tiltyard.combat.trigger;

import org.tiltyard.combat.action.Actions;

/** An attack with a {@code do} list, which runs for each victim that it lands on. */
public interface HasHitActions {

    Actions actions();
}
