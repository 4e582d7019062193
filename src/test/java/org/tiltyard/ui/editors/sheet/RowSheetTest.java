package org.tiltyard.ui.editors.sheet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxRobot;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;

final class RowSheetTest extends InTheWindow {
    private void reveal(String path) {
        interact(() -> models.selection().reveal(ValuePath.parse(path)));
    }

    /** The headless platform makes no menu event of a right click. */
    private FxRobot openMenuOn(Node node) {
        rightClickOn(node);
        return interact(() -> node.fireEvent(
                new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 500, 300, false, null)));
    }

    @Test
    void aMovesFramesAreDraggedTypedAndPinnedUnderTheirCurve() {
        interact(() -> models.draft()
                .edit(Packs.changes("moves.heavy.startup=0.2", "moves.heavy.active=0.1", "moves.heavy.recovery=0.5")));
        reveal("moves.heavy");
        // The strip spans 60 frames, so a tenth of it is 6.
        double tenth =
                read(() -> lookup(".frame-strip .track").queryAs(Region.class).getWidth()) / 10;
        drag(".frame-strip .grip.startup").moveBy(tenth, 0).moveBy(tenth, 0).drop();
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.4);
        interact(models.draft()::undo);
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.2);

        typeInto(fieldOf("moves.heavy.startup"), "27f\n");
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.45);
        assertThat(lookup("#moves_heavy_startup #response-curve").tryQuery()).isPresent();

        openMenuOn(lookup(fieldOf("moves.heavy.startup")).query()).clickOn("Pin");
        reveal("stances.middle");
        await(
                "the curve to go with its row",
                () -> models.numberFocus().path().get().isEmpty());
        interact(() -> models.valueEditor().timesAsFrames().set(true));
        assertThat(lookup("#pin_moves_heavy_startup .text-field")
                        .queryTextInputControl()
                        .getText())
                .isEqualTo("27");
        typeInto(fieldOf("stances.low.damage"), "3\n");
        assertThat(edited("stances.low.damage")).isEqualTo(3);
        typeInto("#pin_moves_heavy_startup .text-field", "30\n");
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.5);
    }

    @Test
    void aPlacementsBotIsMarkedAndEditedThereAndAMechanicHasOneSwitch() {
        reveal("fighters.hero");
        assertThat(textOf("#fighters_hero_bot")).contains("This scenario overrides it");
        interact(() ->
                lookup("#fighters_hero_bot .combo-box").<String>queryComboBox().setValue("expert"));
        assertThat(read(() -> models.scenarios()
                        .sides()
                        .get()
                        .b()
                        .scenario()
                        .blue()
                        .get(0)
                        .bot()))
                .isEqualTo("expert");

        reveal("fighters.hero.limit");
        clickOn("#fighters_hero_limit .toggle-switch");
        assertThat(edited("fighters.hero.limit.capacity")).isZero();
        assertThat(textOf("#fighters_hero_limit")).contains("Off");
        interact(models.draft()::undo);
        assertThat(textOf("#fighters_hero_limit")).doesNotContain("Off");
        assertThat(read(models.draft()::canRedo)).isTrue();

        interact(lookup("#fighters_hero_limit .toggle-switch").query()::requestFocus)
                .push(KeyCode.SPACE);
        assertThat(edited("fighters.hero.limit.capacity")).isZero();
    }

    @Test
    void theTableOpensOnARowThatIsFarDown() {
        String last = read(() -> models.draft().edited().ids(TroopRow.TABLE).stream()
                .reduce((one, next) -> next)
                .orElseThrow());
        reveal("troops." + last);
        clickOn("Table");
        await(
                "the row's cell",
                () -> cell(last, "id").queryAll().stream()
                        .anyMatch(cell -> cell.getParent().isVisible()));
        openMenuOn(cellNode(last, "health")).clickOn("Pin");
        assertThat(read(models.pins()::paths)).containsExactly(ValuePath.of("troops", last, "health"));
    }

    @Test
    void twoQuickPressesAddTwoEntriesAndAnUndoComesAfterThem() {
        ValuePath list = ValuePath.parse("scenarios.skirmish.red");
        reveal(list.row().toString());
        int before = read(() -> models.valueEditor().valueAt(list).elements().size());
        Button add = lookup((Node node) -> "Add to Red".equals(node.getAccessibleText()))
                .queryButton();

        interact(() -> {
            add.fire();
            add.fire();
            add.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.Z, false, true, false, false));
        });
        await("the undo", models.draft()::canRedo);

        assertThat(read(() -> models.valueEditor().valueAt(list).elements())).hasSize(before + 1);
    }

    @Test
    void aFieldStaysUnderThePointerWhenTheCurveLeavesFromAboveIt() {
        reveal("moves.heavy.damage");
        ScrollPane sheet = lookup("#row-sheet .scroll-pane").query();
        awaitText("#response-status", "Blue");
        interact(() -> sheet.setVvalue(0.6));
        Node field = lookup(fieldOf("moves.heavy.staminaDamage")).query();
        double before = read(() -> field.localToScene(0, 0).getY());

        double after = read(() -> {
            field.requestFocus();
            stage.getScene().getRoot().layout();
            return field.localToScene(0, 0).getY();
        });

        assertThat(lookup("#moves_heavy_staminaDamage #response-curve").tryQuery())
                .isPresent();
        assertThat(after).isCloseTo(before, within(2.0));
    }

    @Test
    void aFieldThatWasSavedEmptySaysSo() {
        interact(() -> models.draft().edit(Packs.changes("troops.swordsman.tags=['foot']")));
        reveal("troops.swordsman.tags");
        assertThat(textOf("#troops_swordsman_tags")).contains("Saved: none. Reset");
    }

    @Test
    void theFootForgetsAValueThatHasGone() {
        interact(() -> models.draft().edit(Packs.changes("stats.luck={}")));
        reveal("fighters.hero.stats.luck");
        awaitText("#row-sheet .help", "fighters.hero.stats.luck");

        interact(models.draft()::undo);

        assertThat(textOf("#row-sheet .help")).doesNotContain("luck");
    }
}
