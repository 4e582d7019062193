package org.tiltyard.ui.shell;

import java.io.File;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.shell.files.FileActions;

/** The clicks, keys and dropped files that belong to the whole window and to no one control. */
final class WindowInput {
    private final Parent root;
    private final Draft draft;
    private final FightPlayer fightPlayer;

    private WindowInput(Parent root, Draft draft, FightPlayer fightPlayer) {
        this.root = root;
        this.draft = draft;
        this.fightPlayer = fightPlayer;
    }

    static void listen(
            Parent root,
            Node arenas,
            Runnable focusTheMiddle,
            Draft draft,
            FightPlayer fightPlayer,
            FileActions files) {
        WindowInput input = new WindowInput(root, draft, fightPlayer);
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, input::leaveFieldOnClickElsewhere);
        root.addEventFilter(KeyEvent.KEY_PRESSED, input::undoPastAnUntouchedField);
        arenas.addEventHandler(KeyEvent.KEY_PRESSED, input::transportKey);
        root.sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((property, was, is) -> {
            // When a focused control goes, JavaFX would pick the window's first, where one stray key changes the
            // scenario.
            if (is == null) {
                Platform.runLater(focusTheMiddle);
            }
        });
        // After a move, a file manager may delete the file that was dropped.
        root.setOnDragOver(drag -> drag.acceptTransferModes(
                drag.getDragboard().hasFiles() ? new TransferMode[] {TransferMode.COPY} : TransferMode.NONE));
        root.setOnDragDropped(drop -> files.open(
                drop.getDragboard().getFiles().stream().map(File::toPath).toList()));
    }

    /** A click on something that takes no focus would otherwise leave a field's text uncommitted. */
    private void leaveFieldOnClickElsewhere(MouseEvent mouse) {
        if (root.getScene().getFocusOwner() instanceof TextField field
                && !field.contains(field.sceneToLocal(mouse.getSceneX(), mouse.getSceneY()))) {
            root.requestFocus();
        }
    }

    /** A text field keeps the undo keys to itself, though after Enter it is the edit that a person means to undo. */
    private void undoPastAnUntouchedField(KeyEvent key) {
        if (key.isShortcutDown()
                && key.getCode() == KeyCode.Z
                && key.getTarget() instanceof TextField field
                && !field.isUndoable()) {
            key.consume();
            Runnable travel = key.isShiftDown() ? draft::redo : draft::undo;
            travel.run();
        }
    }

    private void transportKey(KeyEvent key) {
        if (key.isConsumed() || key.isShortcutDown()) {
            return;
        }
        switch (key.getCode()) {
            case SPACE -> fightPlayer.togglePlaying();
            case RIGHT -> fightPlayer.step(1);
            case LEFT -> fightPlayer.step(-1);
            default -> {
                return;
            }
        }
        key.consume();
    }
}
