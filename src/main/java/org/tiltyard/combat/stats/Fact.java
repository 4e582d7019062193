package org.tiltyard.combat.stats;

/**
 * One line of a unit's live state, for the inspector.
 *
 * @param isRule whether it says how one of a bot's rules has fared. Those are many, so they are shown apart
 */
public record Fact(String label, String text, boolean isRule) {
    public Fact(String label, String text) {
        this(label, text, false);
    }

    public static Fact ofRule(String label, String text) {
        return new Fact(label, text, true);
    }
}
