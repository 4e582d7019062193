package org.tiltyard.combat.status;

import org.tiltyard.sim.time.Clock;

/** The rows of a setup, as far as timing an effect needs them. */
public interface EffectRows {
    Clock clock();

    EffectSpec effect(String id);
}
