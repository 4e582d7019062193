package org.tiltyard.ui.model.fight;

import java.util.function.Predicate;
import org.tiltyard.pack.edit.scenario.ScenarioView;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;

/**
 * The rules of side B at one moment, for any scenario. It is immutable, so a study may take it to another thread.
 *
 * @param saved with the quick matchup, if there is one
 * @param picked the variant that has been chosen for B
 * @param changes the unsaved edits
 */
public record SideB(Pack saved, Pack edited, Variant picked, Variant changes) {
    /** Its rows, outside any scenario. */
    public Pack pack() {
        return picked.isEmpty() ? edited : saved.with(picked.then(changes));
    }

    public Matchup in(String scenarioId) {
        // A saved change loses to the scenario's set, so an unsaved one must too, or a save would change the fight.
        Predicate<ValuePath> overridden = new ScenarioView(edited, scenarioId, 0)::isInSet;
        return Matchup.of(
                saved.with(changes.where(overridden)), scenarioId, picked.then(changes.where(overridden.negate())));
    }
}
