package org.tiltyard.ui.lab;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableRow;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.action.fighter.Phase;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.fight.FrameHistory;

final class LabTest extends InTheLab {
    @Test
    void aStudyGoesOnBehindAnotherAndATuningLeavesNewerEditsAlone() {
        openStudy("Tune");
        typeInto("#lab-matches", "24");
        TextField path = lookup("#knob-1-path").query();
        interact(() -> path.setText("fighters.hero.health"));
        typeInto("#knob-1-low", "100");
        typeInto("#knob-1-high", "3000");
        clickOn("#goal-1-low").write("0.9").type(KeyCode.TAB).write("1");
        ComboBox<?> studies = lookup("#study").query();
        int tune = read(() -> studies.getSelectionModel().getSelectedIndex());
        interact(() -> {
            lookup("#run-study").queryButton().fire();
            studies.getSelectionModel().selectFirst();
            models.draft().edit(Packs.changes("fighters.hero.health=501"));
        });
        awaitStudy();
        interact(() -> studies.getSelectionModel().select(tune));
        assertThat(textOf("#verdict")).contains("B has changed since this began");
        assertThat(edited("fighters.hero.health")).isEqualTo(501);
    }

    @Test
    void aNerfIsJudgedAndAFightWhoseWinnerFlippedIsReplayed() {
        clickOn("Heavy");
        typeInto(fieldOf("moves.heavy.damage"), "80");
        openStudy("Compare");
        typeInto("#lab-precision", "9");
        assertThat(runStudy()).containsPattern("± (9\\.0|[0-8]\\.\\d) points");

        clickOn("#lab-grids").type(KeyCode.DOWN, KeyCode.ENTER);
        clickOn(lookup("#lab-table .table-row-cell")
                .match((TableRow<?> row) -> row.getIndex() == 0)
                .<Node>query());
        pauseAt(999);
        await("both fights", models.fightPlayer()::isOver);
        assertThat(read(() -> models.fightPlayer().fights().stream()
                        .map(fight -> fight.match().winner())
                        .toList()))
                .hasSize(2)
                .doesNotHaveDuplicates();

        clickOn("Edit").clickOn("Revert all changes");
        assertThat(edited("moves.heavy.damage")).isEqualTo(90);
        await(
                "the result to be marked as old",
                () -> lookup("#lab-stale").query().isVisible());
    }

    @Test
    void aBossIsTunedForANoviceAndAnExpertAndTheAnswerBecomesB() {
        interact(() -> models.scenarios().choose("boss"));
        openStudy("Tune");
        typeInto("#lab-matches", "24");
        List<String> knobs = List.of("health 300 2000", "might 0.5 4", "stamina 60 200");
        for (int line = 1; line <= knobs.size(); line++) {
            List<String> words = List.of(knobs.get(line - 1).split(" ", -1));
            TextField path = lookup("#knob-" + line + "-path").query();
            interact(() -> path.setText("fighters.captain." + words.get(0)));
            typeInto("#knob-" + line + "-low", words.get(1));
            typeInto("#knob-" + line + "-high", words.get(2));
        }
        choose("#goal-1-bot", "novice");
        clickOn("#goal-1-low").write("15").type(KeyCode.TAB).write("45%");
        choose("#goal-2-bot", "expert");
        clickOn("#goal-2-low").write("0.9").type(KeyCode.TAB).write("1");
        choose("#goal-3-measure", "Length");
        clickOn("#goal-3-low").write("5").type(KeyCode.TAB).write("30");

        assertThat(runStudy()).startsWith("Reached");
        Matchup b = read(() -> models.scenarios().sides().get().b());
        assertThat(b.variant().isEmpty()).isFalse();
        assertThat(Batch.run(MatchSeries.of(Rosters.withBot(b, "novice").setup(), 99), 400, RunOptions.on(2))
                        .winRate()
                        .value())
                .isBetween(0.1, 0.5);
    }

    @Test
    void theWorstLockdownOfABatchLeadsToItsFrames() {
        openStudy("Batch");
        typeInto("#lab-matches", "20");
        runStudy();
        clickOn("#enlarge");
        clickOn("#lab-grids").type(KeyCode.DOWN, KeyCode.ENTER);
        clickOn("Blue's longest lock-down");
        assertThat(read(() -> lookup("#arenas").query().getLayoutBounds().getHeight()))
                .as("the fight is on show again")
                .isGreaterThan(100);

        double worst = Batch.run(
                        MatchSeries.inDetail(
                                read(() -> models.scenarios().sides().get().b()).setup(), 1),
                        20,
                        RunOptions.on(2))
                .spreads()
                .get(Measure.LONGEST_LOCKDOWN)
                .highest()
                .value();
        clickOn(lookup("#tabs").lookup("Frames").<Node>query());
        await(
                "the lock-down",
                () -> lookup("#lockdown-blue")
                        .queryButton()
                        .getText()
                        .equals("Blue " + Numbers.fixed(worst, 2) + " s"));
        clickOn("#lockdown-blue");
        await("the seek", () -> !models.fightPlayer().isCatchingUp());
        List<FrameHistory.Run> runs =
                read(() -> models.fightPlayer().b().frames().runs(0));
        assertThat(runs.get(runs.size() - 1).phase()).isIn(Phase.REEL, Phase.STAGGER);
    }

    @Test
    void aTargetMayHaveOnlyAnUpperLimit() {
        openStudy("Batch");
        clickOn("#new-target");
        clickOn("#target-high").write("45,5%");
        clickOn("#confirm");
        assertThat(read(() -> models.draft().edited().row(Target.TABLE, "skirmish-win-rate")))
                .isEqualTo(new Target("", "skirmish", null, null, Measure.WIN_RATE, 0, 0.455, false, false, null));
    }

    @Test
    void aClickOnASweepMakesThatPointB() {
        clickOn("Heavy");
        openStudy("Sweep");
        await(
                "the suggested value",
                () -> lookup("#sweep-1-high").queryTextInputControl().getText().equals("135"));
        typeInto("#lab-matches", "4");
        runStudy();
        Bounds chart = read(() -> bounds(lookup("#lab-chart").<Node>query()).query());
        clickOn(chart.getMaxX() - 20, chart.getMinY() + 50);
        assertThat(edited("moves.heavy.damage")).isEqualTo(135);
    }

    @Test
    void aStudyFromTheMenuHasTheKeyboard() {
        pauseAt(0);
        command("Batch…");
        write("24\n");
        awaitStudy();

        assertThat(lookup("#lab-matches").queryTextInputControl().getText()).isEqualTo("24");
        assertThat(textOf("#verdict")).startsWith("Blue's win rate is");
    }

    @Test
    void aTuningThatChangesNothingSaysSoAndACancelledOneDisownsThatResult() {
        openStudy("Tune");
        typeInto("#lab-matches", "24");
        interact(() -> lookup("#knob-1-path").queryTextInputControl().setText("moves.heavy.damage"));
        interact(() -> Stream.of("#knob-1-low", "#knob-1-high")
                .forEach(end -> lookup(end).queryTextInputControl().setText("90")));

        assertThat(runStudy()).endsWith("B is like that already, so nothing was changed.");
        assertThat(read(models.draft()::canUndo)).isFalse();

        Button run = lookup("#run-study").queryButton();
        interact(() -> {
            run.fire();
            run.fire();
        });
        awaitText("#lab-stale", "The last run did not finish");
    }
}
