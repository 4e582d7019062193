package org.tiltyard.styles.troop.unit;

import org.tiltyard.combat.terms.EventType;

/** What happens to troops, beside hits, heals and deaths. */
public final class TroopEvents {
    public static final EventType ATTACK = EventType.quiet("attack");
    public static final EventType WAKE = EventType.landmark("wake", "AWAKE");
    public static final EventType CHARGE = EventType.shown("charge", "CHARGE");
    public static final EventType RAMP = EventType.quiet("ramp");
    public static final EventType DASH = EventType.shown("dash", "DASH");
    public static final EventType HOOK = EventType.shown("hook", "HOOK");
    public static final EventType EMERGE = EventType.quiet("emerge");
    public static final EventType VANISH = EventType.quiet("vanish");
    public static final EventType APPEAR = EventType.quiet("appear");
    public static final EventType BUFF = EventType.quiet("buff");

    private TroopEvents() {}
}
