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
        await("the study", () -> lookup("#run-study").queryButton().getText().equals("Run"));
        assertThat(textOf("#lab-problem")).isEmpty();
        return textOf("#verdict");
    }
}
