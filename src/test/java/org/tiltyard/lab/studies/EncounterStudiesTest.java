package org.tiltyard.lab.studies;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.Encounters;

/** What the studies make of waves, general bots and rules that run away. */
final class EncounterStudiesTest {
    private static final StudySettings SETTINGS = new StudySettings(1, 2, RunOptions.on(1));

    @Test
    void sensitivityScalesAWavesCountFromItsLargest() {
        Matchup leaks = Encounters.rows("troops.runner={'speed': 20, 'deployTime': 0}")
                .with("'tickRate': 10, 'lives': 100, 'routes': {'road': [{'x': 1, 'y': 1}, {'x': 3, 'y': 1}]}")
                .with(
                        "'waves': [{'repeat': 3, 'units': [{'unit': 'troops.runner', 'route': 'road', 'count': '=10 * (wave - 1)'}]}]")
                .blue(Encounters.POST, 20, 15)
                .matchup();
        ValuePath count = ValuePath.parse("scenarios.bout.waves.1.units.1.count");
        Sensitivity.Nudge nudge = Sensitivity.run(
                        leaks, new Sensitivity.Scope(Measure.LIVES_LEFT, 0.1, List.of(count), false), SETTINGS)
                .nudges()
                .get(0);

        // Waves of 0, 10 and 20 become 0, 9 and 18, or 0, 11 and 22. All of them leak.
        assertThat(List.of(nudge.lowered(), nudge.raised())).containsExactly(18.0, 22.0);
        assertThat(nudge.whenLowered().change().value()).isEqualTo(3);
        assertThat(nudge.whenRaised().change().value()).isEqualTo(-3);
    }

    @Test
    void aBatchSaysWhichRowRanAway() {
        Matchup loop = Encounters.strikerAndPost(Encounters.trigger(
                        Encounters.POST,
                        "hurt",
                        "'do': [{'type': 'damage', 'amount': 50, 'chains': true}]",
                        "troops.striker.abilities=['hurt']"))
                .matchup();
        Batch batch = SETTINGS.batch(loop);
        assertThat(batch.endings().note()).contains("2 matches had a rule that ran away. abilities.hurt: ");
        assertThat(ResultJson.of(batch).get("cutShort").asInt()).isEqualTo(2);
    }

    @Test
    void aStudyCanNameTheGeneralBotAtASkillInPlaceOfAnyBot() {
        Matchup general = Encounters.rows(
                        "moves.cut={'damage': 5, 'reach': 2}",
                        "fighters.knight={'moves': {'lights': ['cut']}}",
                        "bots.own={}")
                .blue("fighters.knight", 5, 5)
                .red(Encounters.POST, 9, 5)
                .matchup();
        assertThat(Rosters.botsFor(general))
                .containsExactly("own", "general-novice", "general-average", "general-expert");

        Matchup own = Rosters.withBot(general, "own");
        assertThat(Rosters.botsFor(own)).containsExactly("own");
        Placement expert =
                Rosters.withBot(own, "general-expert").scenario().blue().get(0);
        assertThat(expert.bot()).isNull();
        assertThat(expert.skill()).isEqualTo(Skill.EXPERT);
    }
}
