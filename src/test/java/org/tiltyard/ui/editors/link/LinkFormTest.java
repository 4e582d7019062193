package org.tiltyard.ui.editors.link;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;

final class LinkFormTest extends InTheWindow {
    @Test
    void aColumnOfClassesIsOfferedAsAStat() throws IOException {
        Path file = Files.writeString(
                scratch.resolve("units.csv"),
                "name,hp,atk,Armour class\na,9,1,light\nb,9,1,heavy\nc,9,1,light\nd,9,1,heavy\n");
        interact(() -> window.open(file));
        await("the offer", () -> lookup("#offer-stats-armourClass").tryQuery().isPresent());
        clickOn("#offer-stats-armourClass");
        awaitText("#link-stats-armourClass-outcome", "heavy");
        clickOn("#confirm");
        await("the link", () -> models.draft().edited().has(ValuePath.parse("stats.armourClass")));
        assertThat(read(() -> models.draft()
                        .edited()
                        .row(StatRow.TABLE, "armourClass")
                        .choices()))
                .containsExactly("light", "heavy");
    }

    @Test
    void aSheetLeadsToAFightAMatrixASavedNerfAndAnExport() throws IOException {
        Path file = Files.writeString(
                scratch.resolve("units.csv"), "name,hp,atk,reload,flies\nKnight,100,10,1800,0\nImp,30,4,2000,1\n");
        interact(() -> window.open(file));
        await(
                "the question",
                () -> lookup("#link-warnings").queryTextInputControl().getText().contains("milliseconds?"));
        interact(() -> {
            lookup("#link-attackCooldown-scale").queryTextInputControl().setText("0.001");
            lookup("#link-another").queryComboBox().getEditor().setText("movementType");
            lookup("#link-add").queryButton().fire();
            lookup("#link-movementType-from").queryComboBox().getEditor().setText("flies");
            lookup("#link-movementType-words").queryTextInputControl().setText("0=ground, 1=air");
        });
        awaitText("#link-attackCooldown-outcome", "2000  →  2 s");
        awaitText("#link-movementType-outcome", "air");
        clickOn("#confirm");
        awaitText("#tabs", "Imp");
        assertThat(read(() -> models.scenarios().scenarioId())).isEqualTo("units");
        assertThat(read(() -> window.options().largeTabs().get())).isFalse();

        interact(() -> {
            models.fightPlayer().playing().set(false);
            models.draft().edit(Packs.changes("troops.Knight.attackCooldown=2.5"));
        });
        command("Save");
        await(
                "the list",
                () -> lookup("#outside-files").queryTextInputControl().getText().endsWith("units.csv"));
        assertThat(Files.readString(file)).contains("1800");
        clickOn("#confirm");
        await("the save", () -> !models.draft().isDirty());
        assertThat(file).hasContent("name,hp,atk,reload,flies\nKnight,100,10,2500,0\nImp,30,4,2000,1\n");

        interact(() -> models.draft().edit(Packs.changes("troops.Imp.shield='=10 * level'")));
        command("Export…");
        interact(() -> {
            lookup("#format").queryComboBox().getSelectionModel().selectLast();
            lookup("#level").queryTextInputControl().setText("7");
            lookup("#path")
                    .queryTextInputControl()
                    .setText(scratch.resolve("out").toString());
        });
        clickOn("#confirm");
        awaitNoDialog();
        assertThat(Files.readString(scratch.resolve("out/troops.json"))).contains("\"shield\": 70");
        assertThat(scratch.resolve("out/tiltyard_tables.gd")).exists();
    }
}
