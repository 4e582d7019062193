package org.tiltyard.combat.ability;

/** What sets a trigger off. */
public enum TriggerEvent {
    START("it enters"),
    HIT("it lands a hit"),
    CRIT("it lands a critical hit"),
    HURT("it is hit"),
    KILL("it kills"),
    DEATH("it dies"),
    PARRY("it parries"),
    EVADE("it evades");

    private final String clause;

    TriggerEvent(String clause) {
        this.clause = clause;
    }

    String clause() {
        return clause;
    }
}
