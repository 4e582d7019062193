package org.tiltyard.styles.action.fighter;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.styles.action.moves.Command;

/** Who works a fighter's controls: its own mind, or a person who has taken it over. */
final class Controller {
    private final Fighter fighter;
    private Driver mind;
    private @Nullable CommandDriver player;

    Controller(Fighter fighter, Mind own) {
        this.fighter = fighter;
        mind = own.drive(fighter, null);
    }

    Driver holder() {
        return player == null ? mind : player;
    }

    boolean isPlayed() {
        return player != null;
    }

    void decide() {
        if (player != null) {
            fighter.controls().dateFreshPressNow();
        }
        holder().decide();
    }

    /** A person's press counts only while they are in control. */
    void press(Press press) {
        boolean takes = press.press().equals(Press.TAKE_CONTROL);
        if (takes || press.press().equals(Press.RELEASE_CONTROL)) {
            standDown();
            fighter.controls().release();
            player = takes ? new CommandDriver(fighter) : null;
        } else if (player != null) {
            Command.of(press, fighter.moves()).ifPresent(player::obey);
        }
    }

    void standDown() {
        mind.standDown();
    }

    void retune(Mind edited) {
        mind = edited.drive(fighter, mind);
    }
}
