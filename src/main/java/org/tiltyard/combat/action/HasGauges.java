package org.tiltyard.combat.action;

import org.tiltyard.combat.ability.GaugeKind;

/** A unit with gauges that an action can fill or drain. On any other, that action does nothing. */
public interface HasGauges {
    /** @param points below 0 to drain it */
    void changeGauge(GaugeKind gauge, double points);
}
