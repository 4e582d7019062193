package org.tiltyard.bench;

import static org.tiltyard.bench.WindowThread.change;
import static org.tiltyard.bench.WindowThread.inWindow;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.ContextMenuEvent;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.editors.sheet.parts.Fold;
import org.tiltyard.ui.lab.forms.Study;
import org.tiltyard.ui.shell.MainWindow;
import org.tiltyard.ui.shell.Models;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;

/** Does what a person can do in the window, and times each action from its first use. */
final class WindowActions {
    private static final ValuePath DAMAGE = ValuePath.parse("moves.heavy.damage");
    private static final int FOLDS_OPENED = 8;

    private final MainWindow window;
    private final Models models;
    private final WindowDriver driver;

    WindowActions(MainWindow window, Models models) {
        this.window = window;
        this.models = models;
        driver = new WindowDriver(window, models);
    }

    /** What is done with the mouse, and is in no menu. */
    void gestures() throws InterruptedException {
        Holds holds = new Holds();
        holds.time("go to a number", () -> models.selection().reveal(DAMAGE));
        change(() -> models.numberFocus().path().set(Optional.of(DAMAGE)));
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
        typeXml(holds);
        popUp(holds);
        new TypedActions(window, models).time(holds, DAMAGE);
        Stage stage = (Stage) window.root().getScene().getWindow();
        holds.time("restore the window", () -> stage.setMaximized(false));
        holds.time("make it small", () -> {
            stage.setWidth(1366);
            stage.setHeight(768);
        });
        holds.time("maximise it", () -> stage.setMaximized(true));
        holds.printLongest();
        change(() -> models.numberFocus().path().set(Optional.empty()));
        change(models.timeCursor()::leave);
    }

    private void popUp(Holds holds) throws InterruptedException {
        holds.time("find a value", () -> models.selection().reveal(DAMAGE));
        Node field = inWindow(() -> window.root().lookup("#moves_heavy_damage .text-field"));
        driver.command(
                holds,
                "right-click it",
                () -> field.fireEvent(
                        new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 500, 300, false, null)));
        holds.time("pin it", () -> models.pins().toggle(DAMAGE));
        holds.time("unpin it", () -> models.pins().toggle(DAMAGE));
        for (String list : List.of("#moves_heavy_basedOn .combo-box", "#scenario")) {
            driver.command(
                    holds,
                    "drop down " + list,
                    () -> ((ComboBox<?>) window.root().lookup(list)).show());
        }
    }

    private void typeXml(Holds holds) throws InterruptedException {
        holds.time("open a monster", () -> models.selection().reveal(ValuePath.parse("monsters.1")));
        holds.time("show its XML", driver.commandCalled("XML")::run);
        holds.time("rename it", () -> models.draft().edit(Variant.of(ValuePath.parse("monsters.1.name"), "Grub")));
        CodeArea source = inWindow(() -> (CodeArea) window.root().lookup("#xml-source"));
        holds.time(
                "type in its XML",
                () -> source.insertText(source.getText().indexOf("Grub"), "Big "),
                () -> !models.draft()
                        .edited()
                        .titleOf(ValuePath.parse("monsters.1"))
                        .equals("Big Grub"));
        holds.time("revert all", models.draft()::revertAll);
        change(driver.commandCalled("Charts")::run);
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
                    driver.command(holds, String.join(" > ", group.menu()) + " > " + action.text(), action::run);
                }
            }
        }
        holds.printLongest();
    }

    /** The first row of each table: in the grid and in the sheet, with each fold opened and the first list made longer. */
    void sheets() throws InterruptedException {
        Holds holds = new Holds();
        change(driver.commandCalled("Table")::run);
        Pack pack = inWindow(models.draft()::edited);
        for (Table<?> table : Tables.ALL) {
            for (String id : pack.ids(table).stream().limit(1).toList()) {
                sheet(holds, table.path(id));
            }
        }
        holds.printLongest();
    }

    private void sheet(Holds holds, ValuePath row) throws InterruptedException {
        holds.time("open " + row, () -> models.selection().reveal(row));
        for (Fold fold : inWindow(() -> inSheet(Fold.class)
                .filter(each -> !each.open().get())
                .limit(FOLDS_OPENED)
                .toList())) {
            holds.time("    unfold " + fold.getId(), () -> fold.open().set(true));
        }
        Optional<Button> add = inWindow(() -> inSheet(Button.class)
                .filter(button -> String.valueOf(button.getAccessibleText()).startsWith("Add "))
                .findFirst());
        if (add.isPresent()) {
            driver.command(holds, "    " + add.get().getAccessibleText(), add.get()::fire);
            holds.time("    undo", models.draft()::undo);
        }
    }

    private <T> Stream<T> inSheet(Class<T> kind) {
        return window.root().lookup("#row-sheet").lookupAll("*").stream()
                .filter(kind::isInstance)
                .map(kind::cast);
    }

    /** Each study of the Lab, from its start until its result is on show. */
    void studies() throws InterruptedException {
        Holds holds = new Holds();
        holds.time("choose a duel", () -> models.scenarios().choose("mirror-duel"));
        holds.time("edit a number", () -> models.draft().edit(Variant.of(DAMAGE, 80)));
        holds.time("open the Lab", driver.commandCalled("Lab")::run);
        ComboBox<?> studies = inWindow(() -> (ComboBox<?>) window.root().lookup("#study"));
        Button run = inWindow(() -> (Button) window.root().lookup("#run-study"));
        for (int place = 0; place < studies.getItems().size(); place++) {
            int chosen = place;
            holds.time("choose a study", () -> studies.getSelectionModel().select(chosen));
            holds.time(
                    "    run " + ((Study) studies.getValue()).name(),
                    run::fire,
                    () -> run.getText().equals("Cancel"));
        }
        holds.printLongest();
    }
}
