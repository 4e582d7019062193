package org.tiltyard.ui.editors.rows;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.InTheWindow;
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
}
