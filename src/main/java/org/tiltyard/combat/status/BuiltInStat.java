package org.tiltyard.combat.status;

/** What a modifier can change in any unit, beside the pack's own stats. */
public enum BuiltInStat {
    /** The base damage of its swings and shots. */
    DAMAGE("damage", 0),
    /** What a blow on it comes to, after the damage rule. */
    DAMAGE_TAKEN("damageTaken", 0),
    /** In meters a second. */
    SPEED("speed", 0),
    /** A factor, which starts from 1. */
    ATTACK_SPEED("attackSpeed", 0.01);

    /** A pack's stats take the places after these. */
    static final int COUNT = values().length;

    private final String word;
    private final double least;

    BuiltInStat(String word, double least) {
        this.word = word;
        this.least = least;
    }

    /** What a modifier calls it. */
    public String word() {
        return word;
    }

    double least() {
        return least;
    }
}
