package org.tiltyard.ui.shell.bar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.tiltyard.ui.widgets.Commands;

/** Shows the {@link Commands} as menus. A menu is filled as it opens, so it always says what can be done now. */
public final class Menus extends MenuBar {
    private static final List<String> TITLES = List.of("File", "Edit", "Match", "Lab", "View", "Help");

    private final Commands commands;

    public Menus(Commands commands) {
        this.commands = commands;
        for (String title : TITLES) {
            // JavaFX does not open a menu that has no items.
            Menu menu = new Menu("_" + title, null, new MenuItem());
            menu.setOnShowing(event -> {
                if (menu.equals(event.getTarget())) {
                    menu.getItems().setAll(itemsOf(List.of(title), commands.groups()));
                }
            });
            getMenus().add(menu);
        }
        setMinWidth(USE_PREF_SIZE);
    }

    /** Hides each menu that has no commands. */
    void refresh() {
        for (int place = 0; place < TITLES.size(); place++) {
            String title = TITLES.get(place);
            getMenus()
                    .get(place)
                    .setVisible(commands.groups().stream()
                            .anyMatch(group -> group.menu().get(0).equals(title)));
        }
    }

    /** A line sets each group off. A submenu stands where it is first named, with what came before it. */
    private static List<MenuItem> itemsOf(List<String> menu, List<Commands.Group> groups) {
        List<MenuItem> items = new ArrayList<>();
        Set<String> submenus = new HashSet<>();
        for (Commands.Group group : groups) {
            if (Collections.indexOfSubList(group.menu(), menu) != 0
                    || group.shown().isEmpty()) {
                continue;
            }
            if (group.menu().equals(menu)) {
                if (!items.isEmpty()) {
                    items.add(new SeparatorMenuItem());
                }
                group.shown().forEach(action -> items.add(action.menuItem()));
            } else if (submenus.add(group.menu().get(menu.size()))) {
                Menu submenu = new Menu(group.menu().get(menu.size()));
                submenu.getItems().setAll(itemsOf(group.menu().subList(0, menu.size() + 1), groups));
                items.add(submenu);
            }
        }
        return items;
    }
}
