package org.tiltyard.ui;

import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.TransferMode;
import org.tiltyard.ui.model.Session;

/** The clicks, keys and dropped files that belong to the whole window and to no one control. */
final class Gestures {
    private final Parent root;
    private final Session session;

    private Gestures(Parent root, Session session) {
        this.root = root;
        this.session = session;
    }

    static void listen(Parent root, Node arenas, Session session, FileActions files) {
        Gestures gestures = new Gestures(root, session);
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, gestures::leaveFieldOnClickElsewhere);
        root.addEventFilter(KeyEvent.KEY_PRESSED, gestures::undoPastAnUntouchedField);
        arenas.addEventHandler(KeyEvent.KEY_PRESSED, gestures::transportKey);
        root.sceneProperty().flatMap(Scene::focusOwnerProperty).addListener((property, was, is) -> {
            // When a focused control goes, JavaFX would pick the window's first, where one stray key changes the
            // scenario.
            if (is == null) {
                Platform.runLater(arenas::requestFocus);
            }
        });
        root.setOnDragOver(drag -> drag.acceptTransferModes(
                drag.getDragboard().hasFiles() ? TransferMode.COPY_OR_MOVE : TransferMode.NONE));
        root.setOnDragDropped(drop ->
                drop.getDragboard().getFiles().stream().findFirst().ifPresent(file -> files.open(file.toPath())));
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
            Runnable travel = key.isShiftDown() ? session.draft()::redo : session.draft()::undo;
            travel.run();
        }
    }

    private void transportKey(KeyEvent key) {
        if (key.isConsumed() || key.isShortcutDown()) {
            return;
        }
        switch (key.getCode()) {
            case SPACE -> session.theatre().togglePlaying();
            case RIGHT -> session.theatre().step(1);
            case LEFT -> session.theatre().step(-1);
            default -> {
                return;
            }
        }
        key.consume();
    }
}
