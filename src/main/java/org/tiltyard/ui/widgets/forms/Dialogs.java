package org.tiltyard.ui.widgets.forms;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.ui.widgets.SlowWork;

/** Questions and refusals. None of them blocks: what follows an answer is passed in. */
public final class Dialogs {
    private static final int MOST_LINES = 14;
    private static final Duration TIME_TO_COME_UP = Duration.millis(300);
    private static final double CORNER = 60;

    private Dialogs() {}

    /** Does something, and shows why if it is refused. Returns whether it was done. */
    public static boolean attempt(Node owner, String refusalTitle, Runnable deed) {
        try {
            deed.run();
            return true;
        } catch (BadInput refusal) {
            showRefusal(owner, refusalTitle, refusal);
            return false;
        }
    }

    /** The same for a job, which the window's keys wait for. */
    public static void attemptSlowly(Node owner, String refusalTitle, SlowJob job) {
        SlowJob guarded = job.finishedBy(rest -> attempt(owner, refusalTitle, rest));
        WaitingKeys.during(guarded, owner, refusal -> showRefusal(owner, refusalTitle, refusal));
    }

    public static void showRefusal(Node owner, String title, BadInput refusal) {
        showDetails(
                owner,
                title,
                refusal.problems().stream().map(Problem::withoutSeverity).collect(joining("\n")));
    }

    /** The details can be selected and copied. */
    public static void showDetails(Node owner, String title, String details) {
        TextArea text = new TextArea(details);
        text.setEditable(false);
        text.setWrapText(true);
        text.setPrefRowCount((int) Math.min(MOST_LINES, 2 * details.lines().count() + 1));
        Alert alert = owned(new Alert(Alert.AlertType.ERROR), owner, title);
        alert.getDialogPane().setContent(text);
        showSoon(alert);
    }

    /** Says something that needs no answer but OK. */
    public static void tell(Node owner, String title, String details) {
        showSoon(owned(new Alert(Alert.AlertType.INFORMATION, details), owner, title));
    }

    /** Offers some choices and Cancel. */
    public static void ask(
            Node owner, String question, String details, List<ButtonType> choices, Consumer<ButtonType> answered) {
        choose(
                owner,
                question,
                details,
                Stream.concat(choices.stream(), Stream.of(ButtonType.CANCEL)).toList(),
                answer -> {
                    if (choices.contains(answer)) {
                        answered.accept(answer);
                    }
                });
    }

    /** Offers only these choices. Closing the question picks the one that is marked as cancelling, and otherwise none. */
    public static void choose(
            Node owner, String question, String details, List<ButtonType> choices, Consumer<ButtonType> answered) {
        Alert alert = owned(new Alert(Alert.AlertType.CONFIRMATION, details), owner, question);
        alert.getButtonTypes().setAll(choices);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        // With no usual answer, JavaFX focuses the first, and a stray key must not give one that drops work.
        if (choices.stream().noneMatch(choice -> choice.getButtonData().isDefaultButton())) {
            choices.stream()
                    .filter(choice -> choice.getButtonData().isCancelButton())
                    .forEach(choice -> Platform.runLater(alert.getDialogPane().lookupButton(choice)::requestFocus));
        }
        alert.setOnHidden(event -> {
            if (alert.getResult() != null) {
                answered.accept(alert.getResult());
            }
        });
        alert.show();
    }

    /** Shows a form that stays open, with the reason, for as long as its deed is refused. Returns the button that does it. */
    public static Node form(Node owner, String title, Node fields, String verb, Runnable deed) {
        FormDialog dialog = owned(new FormDialog(fields, verb), owner, title);
        dialog.confirmWith(deed);
        showSoon(dialog);
        return dialog.confirmButton();
    }

    /**
     * The same for work that takes long, during which the form shows that it is busy.
     *
     * @param prepare reads the fields, on the window's thread
     */
    public static Node slowForm(Node owner, String title, Node fields, String verb, Supplier<SlowJob> prepare) {
        FormDialog dialog = owned(new FormDialog(fields, verb), owner, title);
        dialog.confirmSlowlyWith(prepare);
        showSoon(dialog);
        return dialog.confirmButton();
    }

    /** Shows work under way, with a button that cancels it. Returns what closes it when the work is done. */
    public static Runnable progress(Node owner, String title, Node bar, Runnable cancel) {
        Dialog<ButtonType> dialog = owned(new Dialog<>(), owner, title);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        dialog.getDialogPane().setContent(bar);
        dialog.setOnHidden(event -> cancel.run());
        dialog.show();
        return dialog::close;
    }

    /** Styling the fields, opening a window and starting its text input are each slow, so each gets a step. */
    private static void showSoon(Dialog<?> dialog) {
        Scene scene = dialog.getDialogPane().getScene();
        SlowWork.inAStep(() -> {
            // The buttons take the focus as they are styled, from the field that was given it.
            Optional<Node> first = Optional.ofNullable(scene.getFocusOwner());
            dialog.getDialogPane().applyCss();
            SlowWork.inAStep(() -> {
                if (dialog.getOwner().isShowing()) {
                    dialog.show();
                    SlowWork.inAStep(() -> first.ifPresent(Node::requestFocus));
                }
            });
        });
    }

    private static <D extends Dialog<?>> D owned(D dialog, Node owner, String title) {
        dialog.initOwner(owner.getScene().getWindow());
        standBefore(owner.getScene(), dialog);
        dialog.setResizable(true);
        dialog.setOnShown(
                event -> holdInPlace((Stage) dialog.getDialogPane().getScene().getWindow()));
        dialog.setTitle("Tiltyard");
        dialog.setHeaderText(title);
        dialog.setGraphic(null);
        return dialog;
    }

    /**
     * Keeps the mouse and keys from the window behind a dialog. JavaFX's own modality does so on Linux by pinning that
     * window's size, which throws a maximised one out of shape.
     */
    private static void standBefore(Scene behind, Dialog<?> dialog) {
        EventHandler<InputEvent> barrier = event -> {
            // A release must get through, or a key that was held when the dialog came up would stay held.
            if (event.getEventType() != KeyEvent.KEY_RELEASED && event.getEventType() != MouseEvent.MOUSE_RELEASED) {
                event.consume();
            }
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED) {
                dialog.getDialogPane().getScene().getWindow().requestFocus();
            }
        };
        dialog.initModality(Modality.NONE);
        behind.addEventFilter(InputEvent.ANY, barrier);
        dialog.showingProperty().addListener((property, was, showing) -> {
            if (!showing) {
                behind.removeEventFilter(InputEvent.ANY, barrier);
            }
        });
    }

    /**
     * GTK sometimes puts a new window up in the screen's corner, or at its own default size. It never goes below the
     * window's least size, and it takes a place that is given once the window is up.
     */
    private static void holdInPlace(Stage stage) {
        stage.setMinWidth(stage.getWidth());
        stage.setMinHeight(stage.getHeight());
        Window owner = stage.getOwner();
        PauseTransition up = new PauseTransition(TIME_TO_COME_UP);
        up.setOnFinished(event -> {
            if (Math.hypot(stage.getX(), stage.getY()) < CORNER) {
                stage.setX(owner.getX() + (owner.getWidth() - stage.getWidth()) / 2);
                stage.setY(owner.getY() + (owner.getHeight() - stage.getHeight()) / 2);
            }
        });
        up.play();
    }
}
