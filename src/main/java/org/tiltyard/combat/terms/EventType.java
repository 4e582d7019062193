package org.tiltyard.combat.terms;

/**
 * A kind of thing that happens in a match. Each style declares its own beside these.
 *
 * @param name its {@code type} in JSON
 * @param word what rises over the unit in the arena, or empty
 * @param landmark whether the timeline marks it
 */
public record EventType(String name, String word, boolean landmark) {
    public static final EventType HIT = quiet("hit");
    public static final EventType MISS = shown("miss", "MISS");
    public static final EventType CRIT = shown("crit", "CRIT");
    public static final EventType HEAL = quiet("heal");
    public static final EventType SHIELD = quiet("shield");
    public static final EventType DEATH = landmark("death", "");
    public static final EventType ENTER = quiet("enter");
    public static final EventType LEAK = landmark("leak", "LEAK");
    public static final EventType COMEBACK = quiet("comeback");

    public static final EventType SUMMON = shown("summon", "SUMMONED");

    /** An effect has taken hold, or gained a stack. Its amount is the stacks that there now are. */
    public static final EventType EFFECT = quiet("effect");

    public static final EventType IMMUNE = shown("immune", "IMMUNE");

    /** Something in the rules ran away, and the match cut it short. Its detail is the message. */
    public static final EventType WARNING = landmark("warning", "");

    public static EventType quiet(String name) {
        return new EventType(name, "", false);
    }

    public static EventType shown(String name, String word) {
        return new EventType(name, word, false);
    }

    public static EventType landmark(String name, String word) {
        return new EventType(name, word, true);
    }
}
