package org.tiltyard.ui.model.fight;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.draft.Draft;

final class SideBTest {
    private static final ValuePath DAMAGE = ValuePath.parse("moves.heavy.damage");

    @Test
    void aRedoPutsTheScenarioThatAnUndoRemovedBackOn() {
        Draft draft = new Draft(Packs.SHIPPED_FOLDER);
        ScenarioSelection scenarios = new ScenarioSelection(draft);
        draft.edit(
                Packs.changes(
                        "scenarios.mine={'blue': [{'unit': 'troops.archer', 'x': 5, 'y': 5}], 'red': [{'unit': 'troops.archer', 'x': 9, 'y': 5}]}"));
        scenarios.choose("mine");
        draft.undo();
        assertThat(scenarios.scenarioId()).isEqualTo("skirmish");
        draft.redo();
        assertThat(scenarios.scenarioId()).isEqualTo("mine");
    }

    @Test
    void itPlaysAnyScenarioAsASaveWouldLeaveIt() {
        Draft draft = new Draft(Packs.SHIPPED_FOLDER);
        ScenarioSelection scenarios = new ScenarioSelection(draft);
        draft.edit(Packs.changes("scenarios.boss.set={'moves.heavy.damage': 70}", "moves.heavy.damage=83"));

        assertThat(scenarios.sideB().in("boss").workedCursor(DAMAGE).get().text())
                .isEqualTo("70");
        assertThat(scenarios.sideB().in("skirmish").workedCursor(DAMAGE).get().text())
                .isEqualTo("83");
    }
}
