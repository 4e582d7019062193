package org.tiltyard.styles.troop.abilities;

import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.trigger.Triggers;
import org.tiltyard.styles.troop.unit.Ability;
import org.tiltyard.styles.troop.unit.AbilitySpec;
import org.tiltyard.styles.troop.unit.Troop;

/** Stands in a troop's list for a trigger, a cast or a reflect. Those work alike in every style, so {@link Triggers} runs them. */
public final class SharedHandler extends Ability<AbilityRow> {
    public enum State {
        READY
    }

    SharedHandler(Troop troop, AbilitySpec abilitySpec) {
        super(troop, abilitySpec, AbilityRow.class);
    }

    @Override
    public State state() {
        return State.READY;
    }
}
