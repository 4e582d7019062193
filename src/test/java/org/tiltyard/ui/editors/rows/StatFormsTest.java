package org.tiltyard.ui.editors.rows;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.RuleBouts;

final class StatFormsTest extends InTheWindow {
    @Test
    void aChoiceIsRenamedByTypingOverItAndAStatThatARuleNeedsIsNotDeleted() {
        pauseAt(0);
        interact(() -> models.draft().edit(RuleBouts.FOUR_STEPS));
        interact(() -> models.selection().reveal(ValuePath.parse("stats.material")));

        typeInto(fieldOf("stats.material.choices"), "flesh, timber");
        type(KeyCode.ENTER);
        assertThat(edited("lookups.type-chart.values.fire.timber")).isEqualTo(2);

        command("Delete row…");
        clickOn("#confirm");
        awaitText(".dialog-pane", "damage-rules.default.steps.damage: It needs stats.material");
        assertThat(read(() -> models.draft().edited().has(ValuePath.parse("stats.material"))))
                .isTrue();
    }

    @Test
    void aSaveHardOnTheEnterOfAFormSavesWhatTheFormDid() {
        command("New knob…");
        Button confirm = lookup("#confirm").queryButton();

        interact(() -> {
            confirm.fire();
            confirm.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.S, false, true, false, false));
        });

        await("the save", () -> models.draft().saved().has(ValuePath.parse("knobs.untitled")));
        assertThat(read(models.draft()::isDirty)).isFalse();
    }

    @Test
    void aRefusalFadesOnceItsFieldIsChangedAndComesBackWithTheNext() {
        interact(() -> models.draft().edit(Packs.changes("knobs.a={'value': 1}", "knobs.ab={'value': 2}")));
        command("New knob…");
        typeInto(".dialog-pane .text-field", "a");
        clickOn("#confirm");
        awaitText(".dialog-pane .problem", "knobs.a: There is already");
        Node refusal = lookup(".dialog-pane .problem").query();
        assertThat(read(refusal::isDisabled)).isFalse();

        clickOn(".dialog-pane .text-field").push(KeyCode.END).write("b");
        assertThat(read(refusal::isDisabled)).isTrue();

        clickOn("#confirm");
        awaitText(".dialog-pane .problem", "knobs.ab: There is already");
        assertThat(read(refusal::isDisabled)).isFalse();
    }

    @Test
    void aMistakeThatSpoilsEveryRowIsNamedOnce() {
        interact(() -> models.selection().reveal(ValuePath.parse("moves.heavy.damage")));
        command("Change many rows…");
        typeInto("#many-amount", "abc");
        clickOn("#confirm");

        awaitText(".dialog-pane .problem", " more.");
        assertThat(textOf(".dialog-pane .problem")).containsOnlyOnce("There is no \"abc\" here.");
    }
}
