package org.tiltyard.ui.shell.bar;

import javafx.scene.control.Button;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.tiltyard.ui.arena.play.Player;
import org.tiltyard.ui.widgets.Widgets;

/** The menus, and beside them the controls of the fight and the things that a designer does most. */
public final class TopBar extends HBox {
    /** In a narrower window, the finder's button is only its icon. */
    private static final double ROOM_FOR_WORDS = 1330;

    private final Menus menus;
    private final Player player;
    private final HBox tools;
    private final Button control;
    private final Button save;

    public TopBar(
            Menus menus, Transport transport, Player player, Runnable find, Runnable saveDeed, Runnable exportDeed) {
        this.menus = menus;
        this.player = player;
        control = button("take-control", "", "Play the selected action fighter by hand", player::toggleControl);
        control.textProperty().bind(player.inControl().map(held -> held ? "Let go" : "Take control"));
        control.managedProperty().bind(control.visibleProperty());
        String findText = "Find    " + KeyCombination.valueOf("Shortcut+K").getDisplayText();
        Button finder = button("find", "", "Find a command, a row or a value", find);
        finder.setGraphic(new FontIcon(Feather.SEARCH));
        finder.textProperty().bind(widthProperty().map(width -> width.doubleValue() < ROOM_FOR_WORDS ? "" : findText));
        save = button("save", "Save", "Write your edits into the pack", saveDeed);
        tools = Widgets.row(
                transport,
                control,
                Widgets.spacer(),
                finder,
                save,
                button("export", "Export…", "Write tables for your game", exportDeed));
        tools.getStyleClass().add("transport");
        setHgrow(tools, Priority.ALWAYS);
        getChildren().addAll(menus, tools);
        getStyleClass().add("row");
        setId("top");
    }

    /** The start screen has no fight to control. */
    public void showTools(boolean shown) {
        tools.setVisible(shown);
        menus.refresh();
    }

    /** @param hasFighters whether the fight has a unit that can be played by hand */
    public void refresh(boolean unsaved, boolean hasFighters) {
        save.setDisable(!unsaved);
        control.setVisible(hasFighters);
        control.setDisable(!player.inControl().get() && !player.canTakeControl());
    }

    private static Button button(String id, String text, String help, Runnable deed) {
        Button button = Widgets.named(Widgets.button(text, deed), help);
        button.setId(id);
        return button;
    }
}
