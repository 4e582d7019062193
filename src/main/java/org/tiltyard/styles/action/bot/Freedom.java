package org.tiltyard.styles.action.bot;

import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.rows.BotRow;
import org.tiltyard.styles.action.state.Swing;

/** How far a fighter's move or reel lets a press achieve anything, from the least to the most. */
enum Freedom {
    /** It reels, staggers, or is in an attack's start-up. */
    NONE,
    /** Its move has not reached the chain point. */
    COMMITTED,
    /** It may start its next move. A bot presses no sooner, so that it has not given away a choice that it still has. */
    MAY_CHAIN,
    FREE;

    static Freedom of(Fighter fighter) {
        Swing swing = fighter.swing();
        if (!swing.isUnderWay()) {
            return fighter.status().mayAct() ? FREE : NONE;
        }
        if (swing.isWindingUp()) {
            return NONE;
        }
        return fighter.now() >= swing.times().chainPoint() ? MAY_CHAIN : COMMITTED;
    }

    boolean allows(BotRow.Action action) {
        Freedom needed = switch (action) {
            case WAIT, DODGE, SIDESTEP, GUARD, RECOVER_STAMINA, HEAL, ASSIST -> COMMITTED;
            // Otherwise a chain of attacks would keep the bot in the zone.
            case LEAVE_ZONE -> COMMITTED;
            case LIGHT, HEAVY, SPECIAL -> MAY_CHAIN;
            case APPROACH, RETREAT, CIRCLE, STANCE, JUMP -> FREE;
        };
        return compareTo(needed) >= 0;
    }
}
