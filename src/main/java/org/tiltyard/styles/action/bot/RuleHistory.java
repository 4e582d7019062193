package org.tiltyard.styles.action.bot;

import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.rows.Condition;

/** How one of a bot's rules has fared: how often it fired, or the furthest that it ever got. */
final class RuleHistory {
    private static final int NEVER_REACHED = -1;

    private int conditionsMet = NEVER_REACHED;
    private boolean wasPossible;
    private boolean formulaWasFalse;
    private int fired;
    private long rollStandsUntil = Clock.LONG_AGO;
    private boolean remembered;

    void met(int conditions) {
        conditionsMet = Math.max(conditionsMet, conditions);
    }

    /** Takes note of what the rule's formula came to, and returns it. */
    boolean noteFormula(boolean holds) {
        formulaWasFalse |= !holds;
        return holds;
    }

    /** Rolls the rule's chance, unless the last roll still stands. Call it only when the rule could fire. */
    boolean comesToMind(double chance, Dice dice, long now, long rethink) {
        wasPossible = true;
        if (now >= rollStandsUntil) {
            remembered = dice.chance(chance);
            rollStandsUntil = now + rethink;
        }
        return remembered;
    }

    void fire() {
        fired++;
    }

    String describe(BotRow.Rule rule) {
        if (fired > 0) {
            return Numbers.counted(fired, "time");
        }
        if (conditionsMet == NEVER_REACHED) {
            return "never: an earlier rule always fired first";
        }
        if (conditionsMet < rule.when().size()) {
            return "never: “" + spoken(rule.when().get(conditionsMet)) + "” was never true";
        }
        if (formulaWasFalse && !wasPossible) {
            return "never: “" + rule.condition() + "” was never true";
        }
        return wasPossible ? "never: its chance has not come up" : "never: it was busy, or lacked the means";
    }

    private static String spoken(Condition condition) {
        if (condition instanceof Condition.Below below) {
            return words(below.sense()) + " < " + Numbers.plain(below.value());
        }
        if (condition instanceof Condition.Above above) {
            return words(above.sense()) + " > " + Numbers.plain(above.value());
        }
        return condition instanceof Condition.Is is
                ? words(is.cue())
                : "not " + words(((Condition.IsNot) condition).cue());
    }

    private static String words(Enum<?> name) {
        return Names.of(name).replace('-', ' ');
    }
}
