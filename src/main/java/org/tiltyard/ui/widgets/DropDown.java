package org.tiltyard.ui.widgets;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import javafx.collections.FXCollections;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.apache.commons.lang3.Strings;

/** A list of choices. While it is open, typing the start of a name finds one. */
public class DropDown<T> extends ComboBox<T> {
    private static final long TYPING_PAUSE_NANOS = 1_000_000_000;
    private static final int MOST_MEASURED = 100;

    private String typed = "";
    private long typedAt;

    public DropDown() {
        this(List.of());
    }

    public DropDown(Collection<? extends T> choices) {
        super(FXCollections.observableArrayList(choices));
        // JavaFX would make and style a line for every choice, to find the widest.
        getProperties().put("comboBoxRowsToMeasureWidth", MOST_MEASURED);
        addEventHandler(ON_SHOWN, event -> scrollToChoice());
        addEventHandler(KeyEvent.KEY_TYPED, this::findTyped);
        skinProperty()
                .addListener((property, was, is) ->
                        list().ifPresent(list -> list.addEventFilter(KeyEvent.KEY_PRESSED, this::keepSpace)));
    }

    /** What drops down, once the box has its skin. */
    protected final Optional<ListView<?>> list() {
        return getSkin() instanceof ComboBoxListViewSkin<?> skin && skin.getPopupContent() instanceof ListView<?> list
                ? Optional.of(list)
                : Optional.empty();
    }

    /** Letters that are typed in quick succession go to the first choice that starts with them, or else has them. */
    private void findTyped(KeyEvent key) {
        if (!isShowing()
                || isEditable()
                || key.isShortcutDown()
                || key.getCharacter().chars().anyMatch(Character::isISOControl)) {
            return;
        }
        typed = (isTyping() ? typed : "") + key.getCharacter();
        typedAt = System.nanoTime();
        firstWhere(Strings.CI::startsWith)
                .or(() -> firstWhere(Strings.CI::contains))
                .ifPresent(this::setValue);
        scrollToChoice();
    }

    private Optional<T> firstWhere(BiPredicate<String, String> fits) {
        return getItems().stream()
                .filter(choice -> fits.test(getConverter().toString(choice), typed))
                .findFirst();
    }

    /** A space is part of a name, where the list would take it for a pick. */
    private void keepSpace(KeyEvent key) {
        if (key.getCode() == KeyCode.SPACE && isTyping()) {
            key.consume();
        }
    }

    private boolean isTyping() {
        return !typed.isEmpty() && System.nanoTime() - typedAt < TYPING_PAUSE_NANOS;
    }

    private void scrollToChoice() {
        list().ifPresent(list -> list.scrollTo(Math.max(0, getItems().indexOf(getValue()) - getVisibleRowCount() / 2)));
    }
}
