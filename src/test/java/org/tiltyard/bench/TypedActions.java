package org.tiltyard.bench;

import static org.tiltyard.bench.WindowThread.inWindow;

import java.util.List;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.event.ActionEvent;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.shell.MainWindow;
import org.tiltyard.ui.shell.Models;
import org.tiltyard.ui.shell.finder.Finder;
import org.tiltyard.ui.widgets.Widgets;

/** Types into the window's boxes a letter at a time, as fast as a quick typist does. */
record TypedActions(MainWindow window, Models models) {
    private static final Duration BETWEEN_LETTERS = Duration.millis(80);

    /** @param number one that the sheet can show */
    void time(Holds holds, ValuePath number) throws InterruptedException {
        type(holds, "search the rows", "#search", "skirmish red count");
        holds.time("clear the search", () -> field("#search").clear());
        holds.time("open the finder", ((Finder) inWindow(() -> window.root().lookup("#finder")))::open);
        type(holds, "find by words", "#finder-query", "heavy stamina");
        holds.time(
                "go to the best",
                () -> press("#finder-query", KeyCode.ENTER),
                () -> window.root().lookup("#finder").isVisible());
        holds.time("go to a field", () -> models.selection().reveal(number));
        String field = "#" + Widgets.idOf(number) + " .text-field";
        for (String text : List.of("64", "=max(60, level * 70)")) {
            type(holds, "type " + text, field, text);
            holds.time("    and enter it", () -> field(field).fireEvent(new ActionEvent()));
            holds.time("    and undo it", models.draft()::undo);
        }
    }

    private void type(Holds holds, String name, String query, String text) throws InterruptedException {
        Timeline letters = new Timeline(new KeyFrame(BETWEEN_LETTERS, tick -> {
            TextField field = field(query);
            field.appendText(text.substring(field.getLength(), field.getLength() + 1));
        }));
        letters.setCycleCount(text.length());
        holds.time(
                name,
                () -> {
                    field(query).clear();
                    letters.play();
                },
                () -> letters.getStatus() == Animation.Status.RUNNING);
    }

    private void press(String query, KeyCode key) {
        field(query).fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, false, false, false));
    }

    private TextField field(String query) {
        return (TextField) window.root().lookup(query);
    }
}
