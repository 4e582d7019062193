package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.ui.arena.board.ArenaView;
import org.tiltyard.ui.arena.board.Arenas;

/** A designer watches a fight, changes a number, compares A with B, and keeps the result. */
final class MainJobTest extends InTheWindow {
    private static final String DAMAGE = "moves.heavy.damage";

    @Test
    void aNerfIsMadeComparedExportedAndSaved() throws IOException {
        String before = Files.readString(packFolder().resolve("moves.json"));
        clickOn("#play");
        await("the fight to play", () -> models.fightPlayer().b().world().tick() > 5);
        pauseAt(1);

        clickOn("Heavy");
        typeInto(fieldOf(DAMAGE), "20");
        push(KeyCode.ENTER);
        assertThat(textOf("#moves_heavy_damage")).contains("Saved: 90", "hits to fell Captain");
        assertThat(read(() -> ((Fighter) models.selection().unit().orElseThrow())
                        .moves()
                        .heavy()
                        .row()
                        .damage()))
                .isEqualTo(20);

        await(
                "the forecast",
                () -> models.forecast()
                        .latest()
                        .get()
                        .filter(result -> result.a().matches() == forecastMatches())
                        .isPresent());
        await(
                "the tiles",
                () -> lookup("#tile-1 .detail").queryLabeled().getText().contains("points"));
        assertThat(read(() ->
                        models.forecast().latest().get().orElseThrow().winRate().value()))
                .isNegative();

        clickOn("#compare");
        await("the parting", () -> !lookup("#parting").query().isDisabled());
        clickOn("#parting");
        await(
                "the jump",
                () -> models.fightPlayer().b().world().now()
                        == models.fightPlayer().preview().parting().orElseThrow());
        assertThat(distinctFights()).isEqualTo(2);
        clickOn("#tick-back");
        await(
                "the step back",
                () -> models.fightPlayer().b().world().now()
                        == models.fightPlayer().time());
        assertThat(distinctFights()).isEqualTo(1);

        clickOn("#export");
        typeInto("#path", scratch.resolve("out").toString());
        clickOn("#confirm");
        awaitNoDialog();
        String after = before.replace("\"damage\": 90", "\"damage\": 20");
        assertThat(scratch.resolve("out/moves.json")).hasContent(after);
        assertThat(packFolder().resolve("moves.json")).hasContent(before);

        clickOn("#save");
        await("the save", () -> !models.draft().isDirty());
        assertThat(packFolder().resolve("moves.json")).hasContent(after);
        assertThat(read(() -> models.draft().isDirty())).isFalse();
    }

    @Test
    void anEditCommitsOnTabAndOnAClickElsewhereAndCanBeUndone() {
        clickOn("Heavy");
        typeInto(fieldOf(DAMAGE), "80");
        push(KeyCode.TAB);
        assertThat(edited(DAMAGE)).isEqualTo(80);

        interact(() -> models.selection().reveal(ValuePath.parse("moves.heavy.startup")));
        typeInto(fieldOf("moves.heavy.startup"), "0,45 s");
        clickOn("#tile-1 .figure");
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.45);

        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.4);
        push(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.Z);
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.45);

        interact(() -> models.selection().scrollTo(ValuePath.parse(DAMAGE)));
        clickOn("#moves_heavy_damage .reset");
        assertThat(edited(DAMAGE)).isEqualTo(90);
    }

    @Test
    void aValueIsSteppedAndDraggedAndADragIsOneStepToUndo() {
        clickOn("Heavy").clickOn(fieldOf(DAMAGE)).push(KeyCode.UP);
        assertThat(edited(DAMAGE)).isEqualTo(91);

        drag("#moves_heavy_damage .drag-handle").moveBy(-20, 0).moveBy(-20, 0).drop();
        assertThat(edited(DAMAGE)).isEqualTo(81);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(edited(DAMAGE)).isEqualTo(91);
    }

    @Test
    void aValueThatTheScenarioOverridesIsMarkedAndEditedThere() {
        interact(() -> models.scenarios().choose("hero-vs-troops"));
        interact(() -> models.selection().row().set(Optional.of(ValuePath.parse("troops.reflector"))));
        assertThat(textOf("#troops_reflector_health")).contains("This scenario overrides it");
        typeInto(fieldOf("troops.reflector.health"), "3000");
        push(KeyCode.ENTER);
        assertThat(edited("scenarios.hero-vs-troops.set.troops.reflector.health"))
                .isEqualTo(3000);

        interact(() -> {
            models.selection().selectUnit(0);
            lookup("#tabs").queryAs(Tabs.class).bringToFront("Table");
        });
        awaitCell("hero", "bot");
        await(
                "the cell's mark",
                () -> cell("hero", "bot")
                        .query()
                        .getPseudoClassStates()
                        .contains(PseudoClass.getPseudoClass("overridden")));
        assertThat(read(() -> cell("hero", "bot").queryLabeled().getText())).isEqualTo("expert");
    }

    @Test
    void aBadValueIsMarkedAndNeverReachesTheMatch() {
        clickOn("Heavy");
        typeInto(fieldOf("moves.heavy.startup"), "-1");
        push(KeyCode.ENTER);

        assertThat(textOf("#moves_heavy_startup")).contains("Expected a number from 0 to 60 s, but found -1.");
        assertThat(read(() -> models.draft().isDirty())).isFalse();
    }

    @Test
    void theTimelineScrubsBothWaysAndAClickOpensAUnitsRow() {
        await("the preview", () -> models.fightPlayer().preview().end() > 0);
        Bounds bar = read(() -> bounds(lookup("#timeline").<Node>query()).query());
        clickOn(bar.getCenterX(), bar.getCenterY());
        await(
                "the middle",
                () -> Math.abs(models.fightPlayer().b().world().now()
                                        / (double) models.fightPlayer().length()
                                - 0.5)
                        < 0.01);
        clickOn(bar.getMinX() + 2, bar.getCenterY());
        assertThat(read(() -> models.fightPlayer().b().world().tick())).isZero();

        interact(() -> lookup("#arenas").queryAs(Arenas.class).showWholeArena());
        clickOn(read(() -> {
            ArenaView view = lookup("#arena-b").query();
            Body captain = models.fightPlayer().b().unit(1).orElseThrow().body();
            return view.localToScreen(view.pixelAt(captain.x(), captain.y()));
        }));
        assertThat(textOf("#row-sheet")).contains("fighters.captain");
        clickOn("Unit");
        await("the inspector", () -> lookup("Captain (red-1)").tryQuery().isPresent());
    }

    @Test
    void quittingWithUnsavedChangesAsks() throws IOException {
        clickOn("Heavy");
        typeInto(fieldOf(DAMAGE), "80");
        push(KeyCode.SHORTCUT, KeyCode.Q);
        clickOn("Cancel");
        assertThat(read(stage::isShowing)).isTrue();

        clickOn("File").clickOn("Quit");
        clickOn(lookup(".dialog-pane").lookup("Save").queryButton());
        await("the window to close", () -> !stage.isShowing());
        assertThat(Files.readString(packFolder().resolve("moves.json"))).contains("\"damage\": 80");
    }

    private long distinctFights() {
        return read(() -> models.fightPlayer().fights().stream()
                .map(fight -> fight.match().checksum())
                .distinct()
                .count());
    }
}
