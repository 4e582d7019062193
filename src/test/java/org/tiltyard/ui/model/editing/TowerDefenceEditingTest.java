package org.tiltyard.ui.model.editing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.breakpoints.ValueBreakpoints;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.edit.scenario.ScenarioEdits;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.damage.RulePreview;
import org.tiltyard.ui.shell.Models;

/** What the editors make of a defence, in which no foe stands in the arena at the start. */
final class TowerDefenceEditingTest {
    private static final ValuePath DAMAGE = ValuePath.parse("troops.tower.damage");
    private static final ValuePath HEALTH = ValuePath.parse("troops.golem.health");

    private final Models models = Models.of(Packs.SHIPPED_FOLDER, 1, report -> {});

    @BeforeEach
    void buildTheDefence() {
        models.draft()
                .edit(Packs.changes(
                        "knobs.power={'value': 1}",
                        "troops.creep={'health': '=50 * level * knob.power'}",
                        "troops.golem={'basedOn': 'creep', 'health': '=value * 2'}",
                        "troops.tower={'damage': 30, 'range': 5, 'movementType': 'building'}",
                        """
                scenarios.keep={'routes': {'road': [{'x': 1, 'y': 2}, {'x': 23, 'y': 2}]}, 'lives': 5,
                'blue': [{'unit': 'troops.tower', 'x': 9, 'y': 5}],
                'waves': [{'after': 3, 'units': [{'unit': 'troops.golem', 'route': 'road', 'level': 2}]}]}"""));
        models.scenarios().choose("keep");
    }

    @AfterEach
    void close() {
        models.close();
    }

    private Matchup b() {
        return models.scenarios().sides().get().b();
    }

    @Test
    void hintsAndTheRulesPreviewGoByTheFirstFoeThatWillCome() {
        // 200 health takes 7 hits of 30.
        assertThat(models.valueEditor().hintsLater(DAMAGE.row()).get())
                .anyMatch(hint -> hint.text().contains("7 hits to fell Golem"));
        assertThat(models.rulePreview().pair()).hasValue(new RulePreview.Pair(DAMAGE.row(), 1, "", HEALTH.row(), 2));
    }

    @Test
    void aDraggedFormulaGoesOnFollowingItsBaseAndItsKnob() {
        Matchup dragged = b().with(b().setting(HEALTH, 150));

        assertThat(dragged.workedCursor(HEALTH).get().number()).hasValue(150);
        assertThat(dragged.with(Packs.changes("knobs.power.value=2"))
                        .workedCursor(HEALTH)
                        .get()
                        .number())
                .hasValue(300);
    }

    @Test
    void aDamageHasBreakpointsThoughItsRangeStartsAtNoAttack() {
        ValueBreakpoints breakpoints =
                ValueBreakpoints.along(b(), DAMAGE, List.of(0.0, 20.0, 30.0, 40.0), RunOptions.on(1));

        assertThat(breakpoints.around(30, 1))
                .extracting(next -> next.crossing().inWords())
                .containsExactly("Tower fells Golem in 10 hits, not 7", "Tower fells Golem in 5 hits, not 7");
        assertThat(breakpoints.around(39, 1))
                .extracting(ValueBreakpoints.Next::value)
                .containsExactly(20.0);
    }

    @Test
    void aUnitThatIsDroppedInTheEastDefends() {
        assertThat(new ScenarioEdits(b().rules(), "keep").teamAt(20)).isEqualTo(Team.BLUE);
        assertThat(new ScenarioEdits(b().rules(), "skirmish").teamAt(19)).isEqualTo(Team.RED);
    }
}
