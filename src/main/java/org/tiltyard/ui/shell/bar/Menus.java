package org.tiltyard.ui.shell.bar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.SlowWork;

/** Shows the {@link Commands} as menus. A menu is filled as it opens, so it always says what can be done now. */
public final class Menus extends MenuBar {
    private static final List<String> TITLES = List.of("File", "Edit", "Match", "Lab", "View", "Help");

    private final Commands commands;

    public Menus(Commands commands) {
        this.commands = commands;
        for (String title : TITLES) {
            Menu menu = menuOf(List.of(title));
            menu.setText("_" + title);
            getMenus().add(menu);
            SlowWork.inAStep(() -> prepare(menu, List.of(title)));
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

    /** @param place the titles of the menu and of those that it lies in */
    private Menu menuOf(List<String> place) {
        // JavaFX does not open a menu that has no items.
        Menu menu = new Menu(place.get(place.size() - 1), null, new MenuItem());
        menu.setOnShowing(event -> {
            if (menu.equals(event.getTarget())) {
                fill(menu, place);
            }
        });
        return menu;
    }

    /** Making and styling a menu's lines would double the time that it takes to open. */
    private void prepare(Menu menu, List<String> place) {
        fill(menu, place);
        menu.getItems().stream()
                .map(MenuItem::getParentPopup)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(popup -> popup.getScene().getRoot().applyCss());
    }

    /** A line sets each group off. A submenu stands where it is first named, with what came before it. */
    private void fill(Menu menu, List<String> place) {
        Items items = new Items(menu);
        Set<String> submenus = new HashSet<>();
        for (Commands.Group group : commands.groups()) {
            if (Collections.indexOfSubList(group.menu(), place) != 0
                    || group.shown().isEmpty()) {
                continue;
            }
            if (group.menu().equals(place)) {
                items.addSeparator();
                group.shown().forEach(action -> action.showIn(items.add(action.text(), action::menuItem)));
            } else if (submenus.add(group.menu().get(place.size()))) {
                List<String> inner = group.menu().subList(0, place.size() + 1);
                items.add(inner, () -> menuOf(inner));
            }
        }
        items.show();
    }

    /** A menu's next items. Those that it has already are used again, since they are styled. */
    private static final class Items {
        private static final Object SEPARATOR = new Object();

        private final Menu menu;
        private final List<MenuItem> next = new ArrayList<>();

        Items(Menu menu) {
            this.menu = menu;
        }

        MenuItem add(Object key, Supplier<MenuItem> making) {
            MenuItem item = menu.getItems().stream()
                    .filter(old -> key.equals(old.getUserData()) && !next.contains(old))
                    .findFirst()
                    .orElseGet(making);
            item.setUserData(key);
            next.add(item);
            return item;
        }

        void addSeparator() {
            if (!next.isEmpty()) {
                add(SEPARATOR, SeparatorMenuItem::new);
            }
        }

        void show() {
            if (!next.isEmpty() && !next.equals(menu.getItems())) {
                menu.getItems().setAll(next);
            }
        }
    }
}
