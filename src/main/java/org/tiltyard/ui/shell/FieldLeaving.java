package org.tiltyard.ui.shell;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;

/** Commits a field's text on a click elsewhere, also where the click is on something that takes no focus. */
final class FieldLeaving {
    private final Parent root;

    private FieldLeaving(Parent root) {
        this.root = root;
    }

    static void listen(Parent root) {
        root.addEventFilter(MouseEvent.MOUSE_PRESSED, new FieldLeaving(root)::press);
    }

    private void press(MouseEvent mouse) {
        if (root.getScene().getFocusOwner() instanceof TextField field
                && !field.contains(field.sceneToLocal(mouse.getSceneX(), mouse.getSceneY()))) {
            fieldUnder(mouse).ifPresentOrElse(clicked -> leaveFor(clicked, mouse), root::requestFocus);
        }
    }

    /** A new name for a key makes the fields round it anew. The click then goes to the one in the old one's place. */
    private void leaveFor(TextField clicked, MouseEvent mouse) {
        List<Node> before = fieldsLike(clicked);
        root.requestFocus();
        if (clicked.getScene() != null) {
            return;
        }
        mouse.consume();
        root.applyCss();
        List<Node> gone =
                before.stream().filter(field -> field.getScene() == null).toList();
        List<Node> made = fieldsLike(clicked).stream()
                .filter(field -> !before.contains(field))
                .toList();
        if (made.size() == gone.size()) {
            made.get(gone.indexOf(clicked)).requestFocus();
        }
    }

    private List<Node> fieldsLike(TextField model) {
        return root.lookupAll(".text-field").stream()
                .filter(field -> field.getClass().equals(model.getClass()))
                .toList();
    }

    static Optional<TextField> fieldUnder(MouseEvent mouse) {
        return Stream.iterate(mouse.getPickResult().getIntersectedNode(), Objects::nonNull, Node::getParent)
                .filter(TextField.class::isInstance)
                .map(TextField.class::cast)
                .findFirst();
    }
}
