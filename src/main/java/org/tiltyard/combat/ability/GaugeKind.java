package org.tiltyard.combat.ability;

/** A fighter's gauges, which an action can fill or drain. */
public enum GaugeKind {
    STAMINA,
    SPECIAL,
    LIMIT
}
