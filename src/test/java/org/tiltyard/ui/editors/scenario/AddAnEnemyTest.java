package org.tiltyard.ui.editors.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TreeCell;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.match.Match;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.space.Wall;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.ui.arena.board.ArenaView;

final class AddAnEnemyTest extends InTheWindow {
    @Test
    void aSlowingThrowerIsMadeAndPlacedBehindAWallAndARuleThatNeverFiresSaysWhy() {
        pauseAt(0);
        search("thrower");
        clickOn(fighterCalled("Thrower"));
        // The headless platform makes no menu event of a right click.
        interact(() -> lookup("#rows").queryAs(Control.class).getContextMenu().show(stage, 100, 100));
        clickOn("#row-duplicate");
        fill("#row-id", "Frost");
        clickOn("#copy-projectiles_knife").clickOn("#confirm");

        search("projectiles.frost-knife.effects");
        clickOn("#projectiles_frost-knife_effects .list-tool");
        search("projectiles.frost-knife.effects.1.effect");
        type(KeyCode.DOWN, 2);

        search("frost");
        clickOn("Scenario");
        await("the pieces", () -> lookup("Bandit × 2").tryQuery().isPresent());
        drag(fighterCalled("Frost")).moveBy(30, 0).dropTo(ground(18, 11));
        assertThat(scenario().red()).hasSize(4);
        await(
                "the placement's values",
                () -> lookup("#piece .text-field").tryQuery().isPresent());
        typeInto("#piece " + fieldOf("scenarios.skirmish.red.4.count"), "3");
        clickOn("#piece #scenarios_skirmish_red_4_formation .combo-box")
                .type(KeyCode.DOWN, 2)
                .type(KeyCode.ENTER);
        clickOn("#tool-wall").drag(ground(15, 9)).dropTo(ground(16, 12));
        drag(ground(18, 11)).moveTo(ground(16, 5)).dropTo(ground(17, 10));
        assertThat(scenario().red().get(3).points())
                .containsExactly(
                        new Placement.Point(17, 8.5), new Placement.Point(17, 10), new Placement.Point(17, 11.5));
        interact(models.draft()::undo);
        assertThat(scenario().red().get(3))
                .extracting(Placement::unit, Placement::x, Placement::y)
                .containsExactly("fighters.frost", 18.0, 11.0);
        assertThat(scenario().walls()).containsExactly(new Wall(15, 9, 1, 3, Wall.Kind.WALL));
        assertThat(read(this::ticksOfTheHeroSlowed)).isPositive();
        assertThat(read(() -> models.draft()
                        .edited()
                        .cursor(ValuePath.parse("projectiles.knife.effects"))
                        .value()))
                .isEmpty();

        clickOn(ground(5, 7)).clickOn(lookup("#left").lookup("Unit").<Node>query());
        pauseAt(8);
        await("the link", () -> lookup("#bot-rules").query().isVisible());
        interact(() -> lookup("#bot-rules").queryAs(Hyperlink.class).fire());
        await(
                "the reason",
                () -> lookup("#inspector .fact").queryAllAs(Label.class).stream()
                        .anyMatch(line -> line.getText().equals("never: “target flies” was never true")));
    }

    @Test
    void aNewScenarioIsPutOnAndStaysOn() {
        clickOn("Scenario").clickOn("#new-scenario");
        typeInto("#row-id", "aaa");
        clickOn("#confirm");
        await(
                "the picker",
                () -> "aaa".equals(lookup("#scenario").queryComboBox().getValue()));
        assertThat(read(models.scenarios()::scenarioId)).isEqualTo("aaa");
    }

    private int ticksOfTheHeroSlowed() {
        Match match = new Match(models.scenarios().sides().get().b().setup(), 1);
        int ticks = 0;
        while (!match.isOver()) {
            match.step();
            ticks += match.units().get(0).effects().active().stream()
                            .anyMatch(effect -> effect.effect().id().equals("slow"))
                    ? 1
                    : 0;
        }
        return ticks;
    }

    private Scenario scenario() {
        return read(() -> models.draft().edited().row(Scenario.TABLE, "skirmish"));
    }

    private void search(String words) {
        fill("#search", words);
        interact(() -> lookup("#search").query().fireEvent(new ActionEvent()));
    }

    /** As a paste does, which spares the wait after each key. */
    private void fill(String field, String text) {

        interact(() -> lookup(field).queryTextInputControl().setText(text));
    }

    private Node fighterCalled(String title) {
        return read(() -> lookup("#rows .tree-cell").queryAllAs(Labeled.class).stream()
                .filter(cell -> cell.getParent().isVisible()
                        && cell.isVisible()
                        && cell instanceof TreeCell<?> row
                        && row.getItem() instanceof ValuePath path
                        && path.isRow()
                        && path.table().equals("fighters")
                        && cell.getText().startsWith(title))
                .findFirst()
                .orElseThrow());
    }

    private Point2D ground(double x, double y) {
        return read(() -> {
            ArenaView view = lookup("#arena-b").queryAs(ArenaView.class);
            return view.localToScreen(view.pixelAt(x, y));
        });
    }
}
