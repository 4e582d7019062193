package org.tiltyard.ui.widgets;

import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** One command of the window. It is listed in {@link Commands}, or in a context menu. */
public final class MenuAction {
    private final String text;
    private final @Nullable KeyCombination keys;
    private final Runnable deed;
    private BooleanSupplier enabled = () -> true;
    private BooleanSupplier shown = () -> true;
    private @Nullable BooleanSupplier ticked;
    private @Nullable BooleanProperty toggled;
    private @Nullable String memoryKey;

    /** @param keys its shortcut, such as {@code Shortcut+S}, or empty */
    public MenuAction(String text, String keys, Runnable deed) {
        this.text = text;
        this.keys = keys.isEmpty() ? null : KeyCombination.valueOf(keys);
        this.deed = deed;
    }

    public MenuAction(String text, Runnable deed) {
        this(text, "", deed);
    }

    /** Does what a panel's button does, and nothing while that is disabled. */
    public static MenuAction pressing(String text, ButtonBase button) {
        return new MenuAction(text, button::fire);
    }

    /** Turns a switch on and off, and has a tick while it is on. */
    public static MenuAction toggle(String text, String keys, BooleanProperty property) {
        MenuAction action = new MenuAction(text, keys, () -> property.set(!property.get()));
        action.toggled = property;
        return action.tickedWhen(property::get);
    }

    /** At other times it is greyed, and does nothing. */
    public MenuAction enabledWhen(BooleanSupplier condition) {
        BooleanSupplier earlier = enabled;
        enabled = () -> earlier.getAsBoolean() && condition.getAsBoolean();
        return this;
    }

    /** At other times it is not offered at all. The condition is tested often, so it must be quick. */
    public MenuAction shownWhen(BooleanSupplier condition) {
        BooleanSupplier earlier = shown;
        shown = () -> earlier.getAsBoolean() && condition.getAsBoolean();
        return this;
    }

    public MenuAction tickedWhen(BooleanSupplier condition) {
        ticked = condition;
        return this;
    }

    /** Keeps the state of a {@link #toggle} for the next window, under this key. */
    public MenuAction remembered(String key) {
        memoryKey = key;
        return this;
    }

    /** The same command, with something done before it. */
    public MenuAction after(Runnable preparation) {
        return doneBy(own -> {
            preparation.run();
            own.run();
        });
    }

    /** The same command, whose deed is handed to something that decides when to do it. */
    public MenuAction doneBy(Consumer<Runnable> doer) {
        MenuAction prepared = new MenuAction(text, keys == null ? "" : keys.getName(), () -> doer.accept(deed));
        prepared.enabled = enabled;
        prepared.shown = shown;
        prepared.ticked = ticked;
        prepared.toggled = toggled;
        prepared.memoryKey = memoryKey;
        return prepared;
    }

    public String text() {
        return text;
    }

    /** The shortcut as this system writes it, or empty. */
    public String keysText() {
        return keys == null ? "" : keys.getDisplayText();
    }

    public boolean isShown() {
        return shown.getAsBoolean();
    }

    public boolean isAvailable() {
        return isShown() && enabled.getAsBoolean();
    }

    public boolean isTicked() {
        return ticked != null && ticked.getAsBoolean();
    }

    /** Does nothing unless it is available. */
    public void run() {
        if (isAvailable()) {
            deed.run();
        }
    }

    /** An item that is greyed and ticked as the command is at this moment. */
    public MenuItem menuItem() {
        MenuItem item = ticked == null ? new MenuItem(text) : new CheckMenuItem(text);
        item.setMnemonicParsing(false);
        return showIn(item);
    }

    /** Brings an item up to date that was made for this command, or for an earlier one with its text. */
    public MenuItem showIn(MenuItem item) {
        if (item instanceof CheckMenuItem check) {
            check.setSelected(isTicked());
        }
        item.setDisable(!isAvailable());
        item.setOnAction(event -> run());
        item.setAccelerator(keys);
        return item;
    }

    boolean matches(KeyEvent key) {
        return keys != null && keys.match(key);
    }

    void addSwitchTo(Map<String, BooleanProperty> switches) {
        if (memoryKey != null && toggled != null) {
            switches.put(memoryKey, toggled);
        }
    }
}
