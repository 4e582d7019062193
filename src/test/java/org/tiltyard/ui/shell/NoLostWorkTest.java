package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.state.KeptEdits;
import org.tiltyard.io.state.KeptFile;
import org.tiltyard.io.state.StateFolder;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

/** A designer ships a patch while the files change under the window, saves fail and windows die. */
final class NoLostWorkTest extends InTheWindow {
    private static final String DAMAGE = "moves.heavy.damage";
    private static final String REACH = "moves.heavy.reach";
    private static final String ARC = "moves.heavy.arc";

    private void edit(String... assignments) {
        interact(() -> {
            models.fightPlayer().playing().set(false);
            models.draft().edit(Packs.changes(assignments));
        });
    }

    private void setOnDisk(String assignment) {
        assertThat(Terminal.run("set", assignment, "--pack", packFolder()).status())
                .isZero();
    }

    private double onDisk(String path) {
        return PackFolder.open(packFolder())
                .pack()
                .cursor(ValuePath.parse(path))
                .value()
                .asDouble();
    }

    private void answer(String button) {
        await(button, () -> lookup(".dialog-pane").lookup(button).tryQuery().isPresent());
        clickOn(lookup(".dialog-pane").lookup(button).queryButton());
    }

    @Test
    void aFileChangedOnDiskIsMergedAConflictAsksAndABrokenFileChangesNothing() throws IOException {
        edit(DAMAGE + "=80", ARC + "=70");

        setOnDisk(REACH + "=3");
        await(
                "the reload",
                () -> models.draft()
                                .saved()
                                .cursor(ValuePath.parse(REACH))
                                .value()
                                .asInt()
                        == 3);
        assertThat(List.of(edited(DAMAGE), edited(REACH))).containsExactly(80.0, 3.0);
        push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(List.of(edited(DAMAGE), edited(REACH))).containsExactly(90.0, 3.0);
        interact(models.draft()::redo);

        setOnDisk(DAMAGE + "=85");
        await("the question", () -> lookup("Keep mine").tryQuery().isPresent());
        assertThat(textOf(".dialog-pane")).contains("Heavy: damage 85 → 80");
        answer("Take the disk's");
        assertThat(List.of(edited(DAMAGE), edited(ARC))).containsExactly(85.0, 70.0);
        interact(models.draft()::undo);
        assertThat(edited(DAMAGE)).isEqualTo(80);
        interact(models.draft()::redo);

        Path moves = packFolder().resolve("moves.json");
        String sound = Files.readString(moves);
        Files.writeString(moves, "{\n  \"heavy\": ");
        await("the Problems tab", () -> lookup("#problems").tryQuery().isPresent());
        await(
                "the problem",
                () -> lookup("#problems")
                        .lookup((Node node) ->
                                node instanceof Label label && label.getText().startsWith("moves.json:2"))
                        .tryQuery()
                        .isPresent());
        assertThat(edited(DAMAGE)).isEqualTo(85);
        Files.writeString(moves, sound);
        await("the repair", () -> models.disk().problems().get().isEmpty());

        push(KeyCode.SHORTCUT, KeyCode.S);
        await("the save", () -> !models.draft().isDirty());
        assertThat(List.of(onDisk(DAMAGE), onDisk(REACH), onDisk(ARC))).containsExactly(85.0, 3.0, 70.0);
    }

    @Test
    void editsOutlastAFailedSaveAndAWindowThatDiesAndTheLayoutIsRemembered() throws IOException {
        edit(DAMAGE + "=80");
        // A file where the save needs a folder stops it even for a user who may write anywhere.
        FileUtils.deleteDirectory(packFolder().resolve(".tiltyard").toFile());
        Files.writeString(packFolder().resolve(".tiltyard"), "");

        push(KeyCode.SHORTCUT, KeyCode.S);
        awaitText(".dialog-pane", "The pack was not saved");
        answer("OK");
        assertThat(List.of(edited(DAMAGE), onDisk(DAMAGE))).containsExactly(80.0, 90.0);

        KeptFile.Series kept = KeptEdits.of(StateFolder.path(), models.draft().stored());
        await("the kept edits", () -> !kept.files().isEmpty());
        reopen();
        assertThat(textOf(".dialog-pane")).contains("Heavy: damage 90 → 80");
        answer("Restore");
        assertThat(edited(DAMAGE)).isEqualTo(80);

        interact(() -> {
            window.options().dark().set(false);
            lookup("#tabs").queryAs(Tabs.class).bringToFront("Log");
            lookup("#columns").queryAs(SplitPane.class).setDividerPositions(0.3, 0.8);
        });
        push(KeyCode.SHORTCUT, KeyCode.Q);
        answer("Discard");
        assertThat(kept.files()).isEmpty();
        reopen();
        assertThat(read(() -> window.options().dark().get())).isFalse();
        assertThat(read(() -> lookup("#tabs").queryAs(Tabs.class).front().title()))
                .isEqualTo("Log");
        assertThat(read(() -> lookup("#columns").queryAs(SplitPane.class).getDividerPositions()))
                .containsExactly(new double[] {0.3, 0.8}, within(0.01));
        assertThat(WindowMemory.in(scratch).recentPacks()).containsExactly(packFolder());
    }

    @Test
    void theChangesPanelRevertsWritesNotesAndKeepsAVariant() {
        edit(DAMAGE + "=70", REACH + "=3");
        interact(() -> lookup("#tabs").queryAs(Tabs.class).bringToFront("Changes"));
        await(
                "the changes",
                () -> lookup("#revert-moves_heavy_reach").tryQuery().isPresent());
        assertThat(textOf("#change-table")).contains(DAMAGE, "90", "70", "−22%");

        clickOn("#revert-moves_heavy_reach").clickOn("#patch-notes");
        assertThat(read(() -> lookup("#notes").queryTextInputControl().getText()))
                .endsWith("## Moves\n\n- Heavy: damage 90 → 70, −22%\n");
        answer("Cancel");

        clickOn("#save-variant").clickOn("#variant-name").write("Soft").clickOn("#confirm");
        assertThat(packFolder().resolve("variants/soft.json")).content().contains("\"moves.heavy.damage\": 70");
        interact(models.draft()::revertAll);
        clickOn("#load-variant");
        assertThat(List.of(edited(DAMAGE), onDisk(DAMAGE))).containsExactly(70.0, 90.0);

        interact(() -> lookup("#scenario-a").<String>queryComboBox().setValue("mirror-duel"));
        assertThat(read(() -> models.fightPlayer()
                        .a()
                        .orElseThrow()
                        .playback()
                        .matchup()
                        .scenarioId()))
                .isEqualTo("mirror-duel");
    }

    @Test
    void aFightThatComesBackIsStillInHand() {

        interact(() -> {
            lookup("#take-control").queryButton().fire();
            models.fightPlayer().playing().set(false);
        });
        pauseAt(0.5);

        reopen();

        await("control", () -> lookup("#take-control").queryButton().getText().equals("Let go"));
    }

    @Test
    void anOutputAsksBeforeItReplacesSomebodysFileAndNeverReplacesThePacks() throws IOException {
        Path theirs =
                Files.writeString(Files.createDirectory(scratch.resolve("out")).resolve("fighters.json"), "mine");
        clickOn("#export");
        typeInto("#path", packFolder().toString());
        clickOn("#confirm");
        awaitText(".dialog-pane", "belongs to the pack");
        typeInto("#path", theirs.getParent().toString());
        clickOn("#confirm");
        await("the question", () -> lookup("Replace fighters.json?").tryQuery().isPresent());
        assertThat(theirs).hasContent("mine");
        answer("Replace");
        awaitNoDialog();
        assertThat(theirs).hasSameTextualContentAs(packFolder().resolve("fighters.json"));
    }

    /** The next window remembers in this test's own folder. */
    private void reopen() {
        interact(() -> {
            stage.hide();
            stage = new Stage();
            models = Models.of(PackFolder.open(packFolder()), forecastMatches(), Platform::runLater);
            window = new MainWindow(stage, models, WindowMemory.in(scratch), null);
        });
    }
}
