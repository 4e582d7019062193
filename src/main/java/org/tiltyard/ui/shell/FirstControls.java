package org.tiltyard.ui.shell;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.collections.FXCollections;
import javafx.scene.Node;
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
import org.controlsfx.control.PropertySheet;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.io.export.Csv;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.ui.editors.xml.XmlPanel;
import org.tiltyard.ui.shell.theme.Theme;
import org.tiltyard.ui.widgets.Fonts;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.WarmUp;
import org.tiltyard.ui.widgets.Widgets;

/** Warms up the controls that the window uses, while its thread has time to spare. Use it on that thread. */
final class FirstControls {
    /** Those that the window needs soonest come first. */
    private static final List<Supplier<Node>> CONTROLS = List.of(
            () -> new Label("Tiltyard"),
            () -> Widgets.iconButton(Feather.PLAY, "Play", () -> {}),
            FirstControls::menu,
            PropertySheet::new,
            TextField::new,
            ComboBox<String>::new,
            () -> new SplitPane(new ScrollPane(), new TabPane(new Tab("Rows"))),
            TreeView<String>::new,
            MenuButton::new,
            DialogPane::new,
            () -> new ProgressBar(0),
            () -> new ListView<>(FXCollections.observableArrayList("Row")),
            TableView<String>::new,
            () -> table(1),
            () -> table(8));

    /** The first formula that is typed and the first cells that are copied each load a library. */
    private static final WarmUp WARM_UP = new WarmUp().showing(CONTROLS).inBackground(() -> {
        Formula.parse("max(1, level * 2)");
        Csv.text(List.of(List.of("Cell")), ',');
    });

    private FirstControls() {}

    /** Takes one step after another while the pack is read. */
    static void until(BooleanSupplier packIsRead) {
        Fonts.load();
        Theme.install();
        SlowWork.inSteps(() -> !packIsRead.getAsBoolean() && step());
    }

    /** Returns whether there was anything left to do. */
    static boolean step() {
        return WARM_UP.step() || XmlPanel.WARM_UP.step();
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
            column.setPrefWidth(WarmUp.SIDE / 2);
            table.getColumns().add(column);
        }
        return table;
    }
}
