package org.tiltyard.ui.editors.imports;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

final class ImportFormTest extends InTheWindow {
    @Test
    void aGermanExcelsMoveTableIsShownThenAppliedAsOneStep() throws IOException {
        Path file = Files.writeString(
                scratch.resolve("Moves.csv"),
                "Angriffe;;;;\r\nID;Title;Damage;Start-up;Finishes\r\nheavy;Großer Hieb;1.250;0,45 s;WAHR\r\n",
                Charset.forName("windows-1252"));
        interact(() -> {
            models.fightPlayer().playing().set(false);
            ImportForm.show(stage.getScene().getRoot(), models.draft());
        });
        interact(() -> lookup("#path").queryTextInputControl().setText(file.toString()));
        await(
                "the refusal",
                () -> lookup("#import-problems")
                        .queryTextInputControl()
                        .getText()
                        .contains("Moves.csv:3:10"));
        assertThat(read(() -> lookup("#confirm").queryButton().isDisabled())).isTrue();

        interact(() -> lookup("#import-encoding").<String>queryComboBox().setValue("windows-1252"));
        await("the changes", () -> lookup("Großer Hieb").tryQuery().isPresent());
        assertThat(textOf("#import-preview")).contains("3 changed values", "moves.heavy.damage", "1250");
        assertThat(edited("moves.heavy.damage")).isEqualTo(90);

        clickOn("#confirm");
        assertThat(edited("moves.heavy.damage")).isEqualTo(1250);
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.45);
        interact(() -> models.draft().undo());
        assertThat(read(() -> models.draft().isDirty())).isFalse();
    }

    @Test
    void anOldExportKeepsNewerValuesAndAClashNeedsAChoice() throws IOException {
        Terminal.json("export", "moves", "--out", scratch.resolve("out"), "--pack", packFolder());
        Path file = scratch.resolve("out/moves.json");
        Files.writeString(file, Files.readString(file).replaceFirst("\"damage\": 90", "\"damage\": 70"));
        interact(() -> {
            models.fightPlayer().playing().set(false);
            models.draft().edit(Packs.changes("moves.heavy.damage=80", "moves.heavy.startup=0.75"));
            ImportForm.show(stage.getScene().getRoot(), models.draft());
        });
        interact(() -> lookup("#path").queryTextInputControl().setText(file.toString()));
        await("the clash", () -> lookup("Clash").tryQuery().isPresent());
        assertThat(read(() -> lookup("#confirm").queryButton().isDisabled())).isTrue();

        interact(() -> lookup("#import-clashes").<String>queryComboBox().setValue("Take the file's values"));
        await("the choice", () -> !lookup("#confirm").queryButton().isDisabled());
        clickOn("#confirm");
        assertThat(edited("moves.heavy.damage")).isEqualTo(70);
        assertThat(edited("moves.heavy.startup")).isEqualTo(0.75);
    }
}
