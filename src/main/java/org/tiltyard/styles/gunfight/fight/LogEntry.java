package org.tiltyard.styles.gunfight.fight;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.state.Modifier;
import org.tiltyard.styles.gunfight.terms.Occasion;

/**
 * One line of a gunfight's log. A number is null where the line has none.
 *
 * @param target the fighter again, for what it does by itself
 * @param targetNumber what the modified roll must not exceed; in a brawl, what it must reach
 * @param modifiers what the chance or the throw was made of
 */
public record LogEntry(
        long turn,
        Occasion occasion,
        Gunfighter fighter,
        Gunfighter target,
        @Nullable Integer roll,
        @Nullable Integer modifiedRoll,
        @Nullable Integer targetNumber,
        String result,
        String narration,
        List<Modifier> modifiers) {

    /** The line without its narration. */
    public String summary() {
        if (roll == null) {
            return result;
        }
        return result + " [roll " + roll
                + (targetNumber == null ? "" : ", modified " + modifiedRoll + ", target " + targetNumber) + "]";
    }
}
