package org.tiltyard.ui.widgets;

import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/**
 * Something that the menus offer.
 *
 * @param keys its shortcut, or empty
 */
public record MenuAction(String text, String keys, Runnable deed) {
    public MenuAction(String text, Runnable deed) {
        this(text, "", deed);
    }

    /** Does what a panel's button does, and nothing while that is disabled. */
    public static MenuAction pressing(String text, ButtonBase button) {
        return new MenuAction(text, button::fire);
    }

    public MenuItem menuItem() {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> deed.run());
        item.setAccelerator(keys.isEmpty() ? null : KeyCombination.valueOf(keys));
        return item;
    }
}
