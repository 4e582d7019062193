package org.tiltyard.styles.action.state;

import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.rows.FighterRow;

/** The rage of a badly hurt fighter, which quickens its attacks. Healing ends it. */
public final class Rage {
    private final Unit fighter;
    private FighterRow numbers;
    private double below;
    private boolean on;

    public Rage(Unit fighter, FighterRow numbers) {
        this.numbers = numbers;
        this.fighter = fighter;
    }

    public boolean isOn() {
        return on;
    }

    public double timeFactor() {
        return on ? numbers.rage().time() : 1;
    }

    public void advance() {
        boolean rages = below > 0
                && fighter.vitals().health() < below * fighter.vitals().maxHealth();
        if (rages && !on) {
            fighter.tell(ActionEvents.RAGE);
        }
        on = rages;
    }

    public void retune(FighterRow edited) {
        numbers = edited;
        below = edited.rage().below();
    }
}
