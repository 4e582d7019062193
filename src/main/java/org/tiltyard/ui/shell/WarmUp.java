package org.tiltyard.ui.shell;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TreeView;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.PropertySheet;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.ui.widgets.Fonts;
import org.tiltyard.ui.widgets.Widgets;

/**
 * Gives JavaFX's thread work while the pack is read. The first control of each kind is many times slower to make than the next,
 * so it makes one of each and throws them away.
 */
final class WarmUp {
    /** Those that the window needs soonest come first. */
    private static final List<Supplier<Node>> CONTROLS = List.of(
            () -> new Label("Tiltyard"),
            () -> Widgets.iconButton(Feather.PLAY, "Play", () -> {}),
            TextField::new,
            ComboBox<String>::new,
            () -> new SplitPane(new ScrollPane(), new TabPane(new Tab("Rows"))),
            CodeArea::new,
            PropertySheet::new,
            TreeView<String>::new,
            MenuButton::new,
            TableView<String>::new);

    private WarmUp() {}

    /** Call it on JavaFX's thread. It stops early once the window can be built. */
    static void until(BooleanSupplier packIsRead) {
        Fonts.load();
        Theme.install();
        step(0, new Scene(new StackPane()), packIsRead);
    }

    private static void step(int next, Scene scene, BooleanSupplier packIsRead) {
        if (next < CONTROLS.size() && !packIsRead.getAsBoolean()) {
            scene.setRoot(new StackPane(CONTROLS.get(next).get()));
            scene.getRoot().applyCss();
            scene.getRoot().autosize();
            scene.getRoot().layout();
            Platform.runLater(() -> step(next + 1, scene, packIsRead));
        }
    }
}
