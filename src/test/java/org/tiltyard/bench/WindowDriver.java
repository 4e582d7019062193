package org.tiltyard.bench;

import static org.tiltyard.bench.WindowThread.inWindow;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.stage.Window;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.ui.shell.MainWindow;
import org.tiltyard.ui.shell.Models;
import org.tiltyard.ui.widgets.MenuAction;

/** Finds and runs the window's commands for a benchmark. */
final class WindowDriver {
    private final MainWindow window;
    private final Models models;

    WindowDriver(MainWindow window, Models models) {
        this.window = window;
        this.models = models;
    }

    MenuAction commandCalled(String text) {
        return inWindow(() -> window.commands().groups().stream()
                .flatMap(group -> group.shown().stream())
                .filter(action -> action.text().equals(text))
                .findFirst()
                .orElseThrow());
    }

    /** A form that it brings up is confirmed as it stands, and closed if that is refused. */
    void command(Holds holds, String name, Runnable deed) throws InterruptedException {
        PackFolder pack = inWindow(models.draft()::stored);
        holds.time(name, deed);
        for (Window form : inWindow(this::otherWindows)) {
            if (inWindow(() -> form.getScene().lookup("#confirm")) instanceof Button confirm) {
                holds.time("    and confirm it", confirm::fire, this::showsProgress);
            }
        }
        if (!inWindow(this::otherWindows).isEmpty()) {
            holds.time("    and close it", () -> otherWindows().forEach(Window::hide));
        }
        if (!inWindow(models.draft()::stored).location().equals(pack.location())) {
            holds.time("    and open the pack again", () -> models.draft().open(pack));
        }
    }

    /** A node of the form that is on show. Call it on the window's thread. */
    Node inForm(String query) {
        return otherWindows().get(0).getScene().lookup(query);
    }

    private List<Window> otherWindows() {
        return Window.getWindows().stream()
                .filter(other -> !other.equals(window.root().getScene().getWindow()))
                .toList();
    }

    boolean showsProgress() {
        return otherWindows().stream()
                .flatMap(form -> form.getScene().getRoot().lookupAll(".progress-bar").stream())
                .anyMatch(Node::isVisible);
    }
}
