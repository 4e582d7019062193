package org.tiltyard.combat.rule;

/** What a damage rule or an action can read. A formula knows each value by one number, which holds a kind and an index within that kind. */
public enum RuleSlot {
    BASE,
    DISTANCE,
    TIME,
    /** An earlier step, by its place in the rule. */
    STEP,
    /** This and the next three are of the {@link #ATTACKER} or the {@link #TARGET}. */
    HEALTH,
    MAX_HEALTH,
    SHIELD,
    LEVEL,
    /** This and the next two go by the stat's slot. */
    ATTACKER_STAT,
    TARGET_STAT,
    ATTACK_STAT,
    /** This and the next are of the blow that set a trigger off. */
    DEALT,
    MELEE;

    public static final int ATTACKER = 0;
    public static final int TARGET = 1;
    public static final int ATTACK = 2;

    private static final int KIND_BITS = 4;
    private static final RuleSlot[] KINDS = values();

    public static RuleSlot kindOf(int slot) {
        return KINDS[slot & ((1 << KIND_BITS) - 1)];
    }

    public static int indexOf(int slot) {
        return slot >> KIND_BITS;
    }

    int at(int index) {
        return index << KIND_BITS | ordinal();
    }
}
