package org.tiltyard.ui.shell;

import java.io.File;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.shell.files.FileActions;

/** The clicks, keys and dropped files that belong to the whole window and to no one control. */
final class WindowInput {
    private final Draft draft;
    private final FightPlayer fightPlayer;

    private WindowInput(Draft draft, FightPlayer fightPlayer) {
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
        WindowInput input = new WindowInput(draft, fightPlayer);
        FieldLeaving.listen(root);
        root.addEventFilter(KeyEvent.KEY_PRESSED, input::undoPastAnUntouchedField);
        root.addEventFilter(KeyEvent.KEY_PRESSED, WindowInput::openContextMenu);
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

    /** JavaFX hears these keys as a right click only on Windows. */
    private static void openContextMenu(KeyEvent key) {
        boolean asks = key.getCode() == KeyCode.CONTEXT_MENU || (key.getCode() == KeyCode.F10 && key.isShiftDown());
        if (asks && key.getTarget() instanceof Node focused) {
            key.consume();
            Bounds own = focused.getLayoutBounds();
            Point2D inScene = focused.localToScene(own.getCenterX(), own.getCenterY());
            Point2D onScreen = focused.localToScreen(own.getCenterX(), own.getCenterY());
            focused.fireEvent(new ContextMenuEvent(
                    ContextMenuEvent.CONTEXT_MENU_REQUESTED,
                    inScene.getX(),
                    inScene.getY(),
                    onScreen.getX(),
                    onScreen.getY(),
                    true,
                    null));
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
