package org.tiltyard.lab.report;

import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.value.Value;

/** Makes the fights that a study invented into quick matchups, which the arena plays without an edit to the pack. */
public final class StagedFights {
    private StagedFights() {}

    /** @param remark what sets it apart from the scenario, such as "played by Find 1" */
    public static Pick of(Matchup played, String remark, long seed) {
        Variant changes = played.variantToSave();
        Value scenario = played.pack()
                .with(changes)
                .cursor(Scenario.TABLE.path(played.scenarioId()))
                .get();
        Variant newRows = changes.where(path -> path.isRow() && !played.pack().has(path));
        return new Pick.StagedFight(
                played.scenarioId(),
                newRows.then(Variant.of(
                        Scenario.TABLE.path(Duels.ID),
                        scenario.with("title", Value.of(played.title() + ", " + remark))
                                .tree())),
                seed);
    }
}
