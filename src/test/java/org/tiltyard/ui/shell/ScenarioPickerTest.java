package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tiltyard.testing.InTheWindow;

final class ScenarioPickerTest extends InTheWindow {
    @Test
    void arrowKeysPickOnlyTheScenarioThatTheListClosesOn() {
        List<String> started = new ArrayList<>();
        interact(() ->
                models.scenarios().onNewFight(sides -> started.add(sides.b().scenarioId())));
        ComboBox<String> picker = lookup("#scenario").queryComboBox();

        passOverTwoScenarios(picker, KeyCode.ESCAPE);
        assertThat(started).isEmpty();
        assertThat(picker.getValue()).isEqualTo("skirmish");

        passOverTwoScenarios(picker, KeyCode.ENTER);
        assertThat(started).containsExactly("mirror-duel");
    }

    private void passOverTwoScenarios(ComboBox<String> picker, KeyCode closingKey) {
        clickOn(picker);
        await("the list", picker::isShowing);
        type(KeyCode.UP, KeyCode.UP, closingKey);
        await("the list to close", () -> !picker.isShowing());
    }
}
