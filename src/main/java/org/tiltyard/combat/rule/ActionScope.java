package org.tiltyard.combat.rule;

import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.schema.shape.Rows;

/** What an {@code if} or an action's amount may name. To its inputs, {@code self} is the attacker. */
public final class ActionScope extends UnitScope {
    /** @param afterABlow whether it may ask about the blow that set it off */
    public ActionScope(Rows rows, StatSlots stats, boolean afterABlow) {
        super(rows);
        addUnit("self", RuleSlot.ATTACKER, RuleSlot.ATTACKER_STAT, stats);
        addUnit("target", RuleSlot.TARGET, RuleSlot.TARGET_STAT, stats);
        if (afterABlow) {
            addNumber("dealt", RuleSlot.DEALT.at(0));
            addNumber("melee", RuleSlot.MELEE.at(0));
        }
        addNumber("distance", RuleSlot.DISTANCE.at(0));
        addNumber("time", RuleSlot.TIME.at(0));
        addNumber("level", RuleSlot.LEVEL.at(RuleSlot.ATTACKER));
    }
}
