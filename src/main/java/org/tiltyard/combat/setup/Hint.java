package org.tiltyard.combat.setup;

import java.util.List;
import java.util.Optional;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.path.ValuePath;

/**
 * A figure that follows from a row's numbers.
 *
 * @param field the value that it is shown under
 */
public record Hint(ValuePath field, String text) {
    /**
     * Whose eyes the figures are worked out through.
     *
     * @param units the match's units, the selected one first
     */
    public record Viewpoint(Rulebook rules, List<Unit> units) {
        /** The enemy that a unit's figures are worked out against. */
        public Optional<Unit> enemyOf(Unit own) {
            return units.stream()
                    .filter(unit -> unit.team() != own.team() && unit.canBeHurt())
                    .findFirst();
        }
    }
}
