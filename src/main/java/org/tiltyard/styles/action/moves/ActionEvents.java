package org.tiltyard.styles.action.moves;

import org.tiltyard.combat.terms.EventType;

/** What happens to action fighters, beside hits, heals and deaths. */
public final class ActionEvents {
    public static final EventType MOVE = EventType.quiet("move");
    public static final EventType STANCE = EventType.quiet("stance");
    public static final EventType EVADE = EventType.quiet("evade");
    public static final EventType PERFECT_DODGE = EventType.landmark("perfect-dodge", "PERFECT DODGE");
    public static final EventType BLOCK = EventType.shown("block", "BLOCK");
    public static final EventType PARRY = EventType.landmark("parry", "PARRY");
    public static final EventType GUARD_BREAK = EventType.shown("guard-break", "GUARD BREAK");
    public static final EventType PIERCE_BREAK = EventType.landmark("pierce-break", "PIERCE BREAK");
    public static final EventType CRITICAL = EventType.shown("critical", "CRITICAL");
    public static final EventType COUNTER = EventType.shown("counter", "COUNTER");
    public static final EventType FINISHER = EventType.shown("finisher", "FINISHER");
    public static final EventType WINDED = EventType.shown("winded", "WINDED");
    public static final EventType STAGGER = EventType.landmark("stagger", "");
    public static final EventType STAMINA_RECOVERY = EventType.quiet("stamina-recovery");
    public static final EventType SURGE = EventType.landmark("surge", "");
    public static final EventType RAGE = EventType.landmark("rage", "RAGE");
    public static final EventType ASSIST = EventType.quiet("assist");
    public static final EventType STRONG_BLOW = EventType.quiet("strong-blow");
    public static final EventType COINS = EventType.quiet("coins");
    public static final EventType HERB = EventType.shown("herb", "+ HERB");
    public static final EventType LEVEL = EventType.landmark("level", "SWORDPLAY UP");

    private ActionEvents() {}
}
