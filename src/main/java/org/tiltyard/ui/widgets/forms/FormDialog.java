package org.tiltyard.ui.widgets.forms;

import atlantafx.base.theme.Styles;
import java.util.function.Supplier;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.RadioButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.TypeAhead;

/** Some fields, with a button that acts on them. It stays open, with the reason, for as long as that is refused. */
final class FormDialog extends Dialog<ButtonType> {
    private final Node fields;
    private final RefusalNote reason;
    private final ProgressBar progress = new ProgressBar();
    private final ButtonType confirm;

    FormDialog(Node fields, String verb) {
        this.fields = fields;
        reason = new RefusalNote(fields);
        confirm = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        progress.getStyleClass().add(Styles.SMALL);
        progress.setMaxWidth(Double.MAX_VALUE);
        progress.setVisible(false);
        DialogPane pane = getDialogPane();
        pane.getButtonTypes().addAll(confirm, ButtonType.CANCEL);
        pane.setContent(new VBox(10, fields, reason.node(), progress));
        pane.lookupButton(confirm).setId("confirm");
        // A radio button would take Enter for a click on itself.
        pane.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER
                    && (key.getTarget() instanceof RadioButton || key.getTarget() instanceof CheckBox)) {
                key.consume();
                ((Button) pane.lookupButton(confirm)).fire();
            }
        });
        setOnCloseRequest(request -> {
            if (progress.isVisible()) {
                request.consume();
            }
        });
    }

    Node confirmButton() {
        return getDialogPane().lookupButton(confirm);
    }

    void confirmWith(Runnable deed) {
        confirmButton().addEventFilter(ActionEvent.ACTION, event -> {
            try {
                deed.run();
            } catch (BadInput refusal) {
                explain(refusal);
                event.consume();
            }
            if (progress.isVisible()) {
                event.consume();
            }
        });
    }

    void confirmSlowlyWith(Supplier<SlowJob> prepare) {
        confirmWith(() -> {
            SlowJob job = prepare.get();
            TypeAhead typeAhead = new TypeAhead();
            Scene behind = getOwner() == null ? null : getOwner().getScene();
            SlowJob thenClose = job.finishedBy(next -> {
                close();
                next.run();
                // A save or an undo that came hard on the Enter was meant for the window.
                SlowWork.inAStep(() -> typeAhead.releaseInto(behind));
            });
            setBusy(true);
            typeAhead.hold(getDialogPane().getScene());
            thenClose.start(() -> setBusy(false), refusal -> {
                typeAhead.drop();
                explain(refusal);
            });
        });
    }

    private void setBusy(boolean busy) {
        progress.setVisible(busy);
        getDialogPane()
                .getButtonTypes()
                .forEach(type -> getDialogPane().lookupButton(type).setDisable(busy));
    }

    private void explain(BadInput refusal) {
        reason.show(refusal);
        reason.node().setMaxWidth(fields.getLayoutBounds().getWidth());
        getDialogPane().getScene().getWindow().sizeToScene();
    }
}
