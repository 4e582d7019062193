package org.tiltyard.ui.widgets;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ComboBoxListViewSkin;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.apache.commons.lang3.Strings;

/** A list of ids whose choice is held elsewhere. JavaFX changes a list's value with its items, which is no person's pick. */
public final class Picker extends ComboBox<String> {
    private static final int ROWS_ON_SHOW = 20;
    private static final long TYPING_PAUSE_NANOS = 1_000_000_000;

    private final Supplier<List<String>> choices;
    private final Supplier<String> current;
    private List<String> shownTexts = List.of();
    private boolean following;
    private String typed = "";
    private long typedAt;

    /** @param pick returns whether the pick was taken */
    public Picker(
            String name,
            Supplier<List<String>> choices,
            Function<String, String> text,
            Supplier<String> current,
            Predicate<String> pick) {
        this.choices = choices;
        this.current = current;
        Widgets.named(this, name);
        setVisibleRowCount(ROWS_ON_SHOW);
        setConverter(Widgets.shownAs(text));
        setOnShowing(event -> follow());
        setOnShown(event -> scrollToChoice());
        addEventHandler(KeyEvent.KEY_TYPED, this::findTyped);
        // The arrow keys pass over many choices in an open list, so only the one that it closes on is picked.
        valueProperty().addListener((property, was, is) -> {
            if (!following && !isShowing()) {
                offer(pick);
            }
        });
        setOnHidden(event -> {
            if (!current.get().equals(getValue())) {
                offer(pick);
            }
        });
        skinProperty()
                .addListener((property, was, is) ->
                        list().ifPresent(list -> list.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInTheList)));
    }

    private void offer(Predicate<String> pick) {
        if (getValue() != null && !pick.test(getValue())) {
            Platform.runLater(this::follow);
        }
    }

    /** Letters that are typed in quick succession go to the first choice that starts with them, or else has them. */
    private void findTyped(KeyEvent key) {
        if (!isShowing() || key.isShortcutDown() || key.getCharacter().chars().anyMatch(Character::isISOControl)) {
            return;
        }
        typed = (isTyping() ? typed : "") + key.getCharacter();
        typedAt = System.nanoTime();
        Stream.concat(
                        shownTexts.stream().filter(text -> Strings.CI.startsWith(text, typed)),
                        shownTexts.stream().filter(text -> Strings.CI.contains(text, typed)))
                .findFirst()
                .ifPresent(text -> setValue(getItems().get(shownTexts.indexOf(text))));
        scrollToChoice();
    }

    private void pressInTheList(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE) {
            setValue(current.get());
        } else if (key.getCode() == KeyCode.SPACE && isTyping()) {
            // It is part of a name, where the list would take it for a pick.
            key.consume();
        }
    }

    private boolean isTyping() {
        return !typed.isEmpty() && System.nanoTime() - typedAt < TYPING_PAUSE_NANOS;
    }

    /** Shows the choices and the choice as they are now, unless a person is looking through them. */
    public void follow() {
        if (isShowing()) {
            return;
        }
        following = true;
        List<String> now = choices.get();
        List<String> texts = now.stream().map(getConverter()::toString).toList();
        if (!getItems().equals(now) || !texts.equals(shownTexts)) {
            shownTexts = texts;
            // A value that stays the same is not drawn again, though its text has changed.
            setValue(null);
            getItems().setAll(now);
        }
        setValue(current.get());
        following = false;
    }

    private void scrollToChoice() {
        list().ifPresent(list -> list.scrollTo(Math.max(0, getItems().indexOf(getValue()) - ROWS_ON_SHOW / 2)));
    }

    private Optional<ListView<?>> list() {
        return getSkin() instanceof ComboBoxListViewSkin<?> skin && skin.getPopupContent() instanceof ListView<?> list
                ? Optional.of(list)
                : Optional.empty();
    }
}
