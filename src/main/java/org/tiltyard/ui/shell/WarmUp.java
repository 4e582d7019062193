package org.tiltyard.ui.shell;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.ContextMenuSkin;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.PropertySheet;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.ui.shell.theme.Theme;
import org.tiltyard.ui.widgets.Fonts;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.Widgets;

/**
 * The first control of each kind is many times slower to make and show than the next. So one of each is made in small steps while
 * JavaFX's thread has time to spare, and is thrown away. Use it on that thread.
 */
final class WarmUp {
    /** Those that the window needs soonest come first. */
    private static final List<Supplier<Node>> CONTROLS = List.of(
            () -> new Label("Tiltyard"),
            () -> Widgets.iconButton(Feather.PLAY, "Play", () -> {}),
            TextField::new,
            ComboBox<String>::new,
            () -> new SplitPane(new ScrollPane(), new TabPane(new Tab("Rows"))),
            PropertySheet::new,
            TreeView<String>::new,
            MenuButton::new,
            WarmUp::menu,
            DialogPane::new,
            () -> new ProgressBar(0),
            () -> new ListView<>(FXCollections.observableArrayList("Row")),
            () -> inBackground(() -> Formula.parse("max(1, level * 2)")),
            TableView<String>::new,
            () -> table(1),
            () -> table(8),
            () -> inBackground(CodeArea::new),
            () -> new CodeArea("<a/>"),
            () -> source(1),
            () -> source(3));

    private static final double WIDTH = 200;
    private static final double HEIGHT = 200;
    private static final Deque<Runnable> STEPS = new ArrayDeque<>();

    private static CompletableFuture<Void> inBackground = CompletableFuture.completedFuture(null);

    static {
        StackPane root = new StackPane();
        STEPS.add(() -> new Scene(root));
        for (Supplier<Node> control : CONTROLS) {
            STEPS.add(() -> root.getChildren().setAll(control.get()));
            STEPS.add(root::applyCss);
            STEPS.add(() -> {
                root.resize(WIDTH, HEIGHT);
                root.layout();
            });
        }
    }

    private WarmUp() {}

    /** Takes one step after another while the pack is read. */
    static void until(BooleanSupplier packIsRead) {
        Fonts.load();
        Theme.install();
        SlowWork.inSteps(() -> {
            if (!packIsRead.getAsBoolean()) {
                step();
            }
            return !STEPS.isEmpty() && !packIsRead.getAsBoolean();
        });
    }

    /** Does nothing once all the steps have been taken. */
    static void step() {
        if (!STEPS.isEmpty() && inBackground.isDone()) {
            STEPS.remove().run();
        }
    }

    /** For what takes too long for a step. A node that is in no scene may be made on any thread. */
    private static Node inBackground(Runnable firstUse) {
        inBackground = CompletableFuture.runAsync(firstUse);
        return new Region();
    }

    private static Node menu() {
        return new ContextMenuSkin(
                        new ContextMenu(new MenuItem("Open"), new SeparatorMenuItem(), new CheckMenuItem("Legend")))
                .getNode();
    }

    private static Node table(int columns) {
        TableView<String> table = new TableView<>(FXCollections.observableArrayList("Row"));
        for (int place = 0; place < columns; place++) {
            TableColumn<String, String> column = new TableColumn<>("Column");
            column.setPrefWidth(WIDTH / 2);
            table.getColumns().add(column);
        }
        return table;
    }

    private static Node source(int lines) {
        CodeArea area = new CodeArea();
        area.setStyle("-fx-font-family: monospace");
        for (int line = 0; line < lines; line++) {
            area.append("<monster ", "tag");
            area.append("id=", "attribute");
            area.append("'1'/>\n", "value");
        }
        return area;
    }
}
