package org.tiltyard.combat.damage;

import java.util.List;

/** What follows the blows of a {@link DamageTrial} as it would in a fight: triggers, actions and the periods of effects. */
public interface Aftermath {
    /** Runs what the blows that have just landed set off. */
    void afterBlows();

    /** Makes the blows of the periods that end within a time. Call it before the units' clocks move on. */
    void payPeriods(long time);

    /** Whether anything has been set off so far. */
    boolean hasActed();

    /** What a fight would go on to play and a trial does not, as sentences. */
    List<String> omissions();
}
