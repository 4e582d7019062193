package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.Test;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.InTheWindow;

final class TroopSheetTest extends InTheWindow {
    @Test
    void anAbilitysFieldsFollowItsType() {
        interact(() -> models.selection().row().set(Optional.of(ValuePath.parse("abilities.dash"))));
        await(
                "the dash's fields",
                () -> lookup(fieldOf("abilities.dash.dashDamage")).tryQuery().isPresent());
        ComboBox<?> type = lookup("#abilities_dash_type .combo-box").queryComboBox();
        interact(() -> type.getSelectionModel().select(type.getItems().indexOf("charge")));
        await(
                "the charge's fields",
                () -> lookup(fieldOf("abilities.dash.chargeDamage")).tryQuery().isPresent());
        assertThat(lookup(fieldOf("abilities.dash.dashDamage")).tryQuery()).isEmpty();
        typeInto(fieldOf("abilities.dash.chargeDamage"), "44\n");
        assertThat(edited("abilities.dash.chargeDamage")).isEqualTo(44);
    }
}
