package org.tiltyard.bench;

import static org.tiltyard.bench.WindowThread.change;
import static org.tiltyard.bench.WindowThread.inWindow;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.stage.Window;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.shell.MainWindow;
import org.tiltyard.ui.shell.Models;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;

/** Does what a person can do in the window, and times each action from its first use. */
final class WindowActions {
    private static final ValuePath DAMAGE = ValuePath.parse("moves.heavy.damage");

    private final MainWindow window;
    private final Models models;

    WindowActions(MainWindow window, Models models) {
        this.window = window;
        this.models = models;
    }

    /** What is done with the mouse, and is in no menu. */
    void gestures() throws InterruptedException {
        Holds holds = new Holds();
        holds.time("focus a number", () -> models.numberFocus().path().set(Optional.of(DAMAGE)));
        holds.time("compare", () -> models.fightPlayer().comparing().set(true));
        holds.time(
                "seek to the end",
                () -> models.fightPlayer().seek(models.fightPlayer().length()));
        holds.time("drag", () -> models.response().dragTo(40));
        holds.time("undo", models.draft()::undo);
        holds.time("point at the charts", () -> models.timeCursor().pointAt(Clock.moment(9)));
        holds.time("zoom", () -> models.timeCursor().zoom(Clock.moment(9), 120));
        holds.time("enlarge the tabs", () -> window.options().largeTabs().set(true));
        holds.time("show the fight", () -> window.options().largeTabs().set(false));
        holds.time("light theme", () -> window.options().dark().set(false));
        holds.time("dark theme", () -> window.options().dark().set(true));
        TabPane tabs = inWindow(() -> (TabPane) window.root().lookup("#tabs"));
        for (Tab tab : inWindow(() -> List.copyOf(tabs.getTabs()))) {
            holds.time("tab " + tab.getText(), () -> tabs.getSelectionModel().select(tab));
        }
        holds.time("first tab", () -> tabs.getSelectionModel().selectFirst());
        for (String row : List.of("fighters.hero", "bots.expert", "troops.swordsman", "moves.heavy")) {
            holds.time("open " + row, () -> models.selection().row().set(Optional.of(ValuePath.parse(row))));
        }
        for (String scenario : List.of("lane-push", "textbook-duel", "village", "skirmish")) {
            holds.time("choose " + scenario, () -> models.scenarios().choose(scenario));
        }
        holds.printLongest();
        change(() -> models.numberFocus().path().set(Optional.empty()));
        change(models.timeCursor()::leave);
    }

    /** Every menu, and then every command in them but Quit. */
    void commands() throws InterruptedException {
        Holds holds = new Holds();
        for (Menu menu : inWindow(() -> ((MenuBar) window.root().lookup(".menu-bar")).getMenus())) {
            holds.time("menu " + menu.getText(), menu::show);
            change(menu::hide);
        }
        for (Commands.Group group : inWindow(window.commands()::groups)) {
            for (MenuAction action : inWindow(group.actions())) {
                if (!action.text().equals("Quit") && inWindow(action::isAvailable)) {
                    command(holds, String.join(" > ", group.menu()) + " > " + action.text(), action);
                }
            }
        }
        holds.printLongest();
    }

    /** A form that it brings up is closed again. */
    private void command(Holds holds, String name, MenuAction action) throws InterruptedException {
        holds.time(name, action::run);
        if (!inWindow(this::otherWindows).isEmpty()) {
            holds.time("    and close it", () -> otherWindows().forEach(Window::hide));
        }
    }

    private List<Window> otherWindows() {
        return Window.getWindows().stream()
                .filter(other -> !other.equals(window.root().getScene().getWindow()))
                .toList();
    }
}
