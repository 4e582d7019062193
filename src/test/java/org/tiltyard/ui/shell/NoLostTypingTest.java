package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;

/** What a person types goes where they meant it, and stays until they drop it. */
final class NoLostTypingTest extends InTheWindow {
    private static final String DAMAGE = "moves.heavy.damage";

    private void reveal(String path, String field) {
        interact(() -> models.selection().reveal(ValuePath.parse(path)));
        await(path, () -> lookup(field).query().isFocused());
    }

    private String valueAt(String path) {
        return read(() -> models.valueEditor().valueAt(ValuePath.parse(path)).text());
    }

    @Test
    void aNumberTypedAfterAnUndoReplacesTheOldOneAndARefusedFormulaWaits() {
        reveal(DAMAGE, fieldOf(DAMAGE));
        write("60")
                .push(KeyCode.ENTER)
                .push(KeyCode.SHORTCUT, KeyCode.Z)
                .write("70")
                .push(KeyCode.ENTER);
        assertThat(edited(DAMAGE)).isEqualTo(70);

        write("=knob.x * 2").push(KeyCode.SHORTCUT, KeyCode.S);
        await(
                "the notice",
                () -> lookup(".notification")
                        .lookup((Node node) ->
                                node instanceof Text text && text.getText().contains(DAMAGE))
                        .tryQuery()
                        .isPresent());
        reveal("fighters.hero.health", fieldOf("fighters.hero.health"));
        interact(() -> models.draft().edit(Packs.changes("knobs.x={'value': 4}")));
        reveal(DAMAGE, fieldOf(DAMAGE));
        assertThat(valueAt(DAMAGE)).isEqualTo("70");
        push(KeyCode.ENTER);
        assertThat(valueAt(DAMAGE)).isEqualTo("=knob.x * 2");
    }

    @Test
    void aClickAfterANewNameReachesTheFieldThatWasMadeAnew() {
        interact(() ->
                models.draft().edit(Packs.changes("damage-rules.own={'steps': {'step': '1', 'damage': 'base'}}")));
        reveal("damage-rules.own.steps.step", "#damage-rules_own_steps_step .name");
        write("bonus")
                .clickOn("#damage-rules_own_steps_damage .formula")
                .write("base + 7")
                .push(KeyCode.ENTER);
        assertThat(valueAt("damage-rules.own.steps.bonus")).isEqualTo("1");
        assertThat(valueAt("damage-rules.own.steps.damage")).isEqualTo("base + 7");
    }

    @Test
    void aNewRowKeepsItsTypedIdWhenItsTableIsChosenAlsoWithTheLeftColumnHidden() {
        command("Left column");
        command("New row…");
        typeInto("#row-id", "mage");
        interact(() ->
                lookup(".dialog-pane .combo-box").<Table<?>>queryComboBox().setValue(TroopRow.TABLE));
        clickOn("#confirm");
        assertThat(read(() -> models.draft().edited().ids(TroopRow.TABLE))).contains("mage");
    }

    @Test
    void aChangeToEveryRowReachesOneThatTheScenarioOverrides() {
        interact(() -> models.draft().edit(Packs.changes("scenarios.skirmish.set={'moves.heavy.damage': 7}")));
        reveal(DAMAGE, fieldOf(DAMAGE));
        command("Change many rows…");
        typeInto("#many-amount", "2");
        clickOn("#confirm");
        assertThat(edited(DAMAGE)).isEqualTo(180);
        assertThat(valueAt(DAMAGE)).isEqualTo("7");
    }
}
