package org.tiltyard.ui.lab;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import org.tiltyard.testing.InTheWindow;

/** Works the Lab tab as a designer does. */
abstract class InTheLab extends InTheWindow {
    final void choose(String box, String item) {
        clickOn(box);
        clickOn(lookup(".combo-box-popup").lookup(item).match(Node::isVisible).<Node>query());
    }

    final void openStudy(String name) {
        pauseAt(0);
        clickOn(lookup("#tabs").lookup("Lab").<Node>query());
        choose("#study", name);
    }

    /** Returns the verdict. */
    final String runStudy() {
        clickOn("#run-study");
        awaitStudy();
        assertThat(textOf("#lab-problem")).isEmpty();
        // A result may take more room, and then arranges itself to suit that room. A click must wait for both.
        interact(() -> stage.getScene().getRoot().layout());
        interact(() -> stage.getScene().getRoot().layout());
        return textOf("#verdict");
    }

    /** A study takes as long as the machine needs. The test gives up only when no more matches are being played. */
    final void awaitStudy() {
        while (!read(this::isIdle)) {
            long played = models.sharedMatches().played();
            await("the study", () -> isIdle() || models.sharedMatches().played() > played);
            sleep(100);
        }
    }

    private boolean isIdle() {
        return lookup("#run-study").queryButton().getText().equals("Run");
    }
}
