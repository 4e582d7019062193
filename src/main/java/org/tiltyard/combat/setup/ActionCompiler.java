package org.tiltyard.combat.setup;

import org.tiltyard.combat.status.EffectActions;
import org.tiltyard.combat.status.EffectSpec;
import org.tiltyard.combat.world.ActionList;

/** Compiles actions for the rows that a {@link Rulebook} resolves. Actions fire shots and lay zones, so its code lies above those. */
public interface ActionCompiler {
    /** What an effect does each period, and when its bearer falls. */
    EffectActions ofEffect(EffectSpec effect, Rulebook rules);

    /** What one pulse of a zone does to one unit. */
    ActionList ofPulse(String zone, Rulebook rules);
}
