package org.tiltyard.bench;

import static org.tiltyard.bench.WindowThread.change;
import static org.tiltyard.bench.WindowThread.inWindow;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.fxmisc.richtext.CodeArea;
import org.tiltyard.io.packs.PackFolder;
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

    WindowActions(MainWindow window, Models models) {
        this.window = window;
        this.models = models;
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
        command(
                holds,
                "right-click it",
                () -> field.fireEvent(
                        new ContextMenuEvent(ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, 500, 300, false, null)));
        holds.time("pin it", () -> models.pins().toggle(DAMAGE));
        holds.time("unpin it", () -> models.pins().toggle(DAMAGE));
        for (String list : List.of("#moves_heavy_basedOn .combo-box", "#scenario")) {
            command(
                    holds,
                    "drop down " + list,
                    () -> ((ComboBox<?>) window.root().lookup(list)).show());
        }
    }

    private void typeXml(Holds holds) throws InterruptedException {
        holds.time("open a monster", () -> models.selection().reveal(ValuePath.parse("monsters.1")));
        holds.time("show its XML", commandCalled("XML")::run);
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
        change(commandCalled("Charts")::run);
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
                    command(holds, String.join(" > ", group.menu()) + " > " + action.text(), action::run);
                }
            }
        }
        holds.printLongest();
    }

    /** The first row of each table: in the grid and in the sheet, with each fold opened and the first list made longer. */
    void sheets() throws InterruptedException {
        Holds holds = new Holds();
        change(commandCalled("Table")::run);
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
            command(holds, "    " + add.get().getAccessibleText(), add.get()::fire);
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
        holds.time("open the Lab", commandCalled("Lab")::run);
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

    /** What grows with a pack's rows, in a table of as many as a large game has. */
    void largeTable(PackFolder pack) throws InterruptedException {
        Holds holds = new Holds();
        ValuePath number = ValuePath.parse("moves.m0.damage");
        change(commandCalled("Table")::run);
        holds.time("open a large pack", () -> models.draft().open(pack));
        holds.time("go to a row", () -> models.selection().reveal(number));
        holds.time("edit a number", () -> models.draft().edit(Variant.of(number, 7)));
        TableView<?> grid = inWindow(() -> (TableView<?>) window.root().lookup("#grid"));
        TextField filter = inWindow(() -> (TextField) window.root().lookup("#filter"));
        TextField amount = inWindow(() -> (TextField) window.root().lookup("#amount"));
        holds.time("filter the rows", () -> filter.setText("damage>50"));
        holds.time("show them all", filter::clear);
        holds.time("sort them", () -> GridBenchmark.sortByDamage(grid, true));
        change(() -> Stream.of(KeyCode.HOME, KeyCode.RIGHT, KeyCode.RIGHT)
                .forEach(key -> grid.fireEvent(press(key, false))));
        holds.time("select a column", () -> grid.fireEvent(press(KeyCode.SPACE, true)));
        holds.time("copy it", () -> grid.fireEvent(press(KeyCode.C, true)));
        change(() -> amount.setText("3"));
        holds.time(
                "set it",
                () -> amount.fireEvent(new ActionEvent()),
                () -> models.draft().changes().size() < 2);
        holds.time("edit a number again", () -> models.draft().edit(Variant.of(number, 8)));
        holds.time("undo", models.draft()::undo);
        holds.time("undo the column", models.draft()::undo);
        holds.time("redo it", models.draft()::redo);
        new TypedActions(window, models).time(holds, number);
        command(
                holds,
                "drop down its bases",
                () -> ((ComboBox<?>) window.root().lookup("#moves_m0_basedOn .combo-box")).show());
        holds.time("scroll the table", () -> grid.scrollTo(2500));
        holds.time("list the changes", commandCalled("Changes")::run);
        command(holds, "Patch notes…", commandCalled("Patch notes…")::run);
        holds.time("revert all", models.draft()::revertAll);
        holds.time("undo that", models.draft()::undo);
        holds.time("save", commandCalled("Save")::run, models.draft()::isDirty);
        for (String text : List.of(
                "Rename row…",
                "Duplicate row…",
                "Delete row…",
                "New stat…",
                "Change many rows…",
                "Rename a tag or a choice…",
                "Load the chosen variant",
                "Add a wave")) {
            command(holds, text, commandCalled(text)::run);
        }
        holds.printLongest();
    }

    private static KeyEvent press(KeyCode key, boolean withControl) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", "", key, false, withControl, false, false);
    }

    private MenuAction commandCalled(String text) {
        return inWindow(() -> window.commands().groups().stream()
                .flatMap(group -> group.shown().stream())
                .filter(action -> action.text().equals(text))
                .findFirst()
                .orElseThrow());
    }

    /** A form that it brings up is confirmed as it stands, and closed if that is refused. */
    private void command(Holds holds, String name, Runnable deed) throws InterruptedException {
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

    private List<Window> otherWindows() {
        return Window.getWindows().stream()
                .filter(other -> !other.equals(window.root().getScene().getWindow()))
                .toList();
    }

    private boolean showsProgress() {
        return otherWindows().stream()
                .flatMap(form -> form.getScene().getRoot().lookupAll(".progress-bar").stream())
                .anyMatch(Node::isVisible);
    }
}
