package org.tiltyard.ui.widgets;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A list of ids whose choice is held elsewhere. JavaFX changes a list's value with its items, which is no person's pick. */
public final class Picker extends DropDown<String> {
    private static final int ROWS_ON_SHOW = 20;

    private final Supplier<List<String>> choices;
    private final Supplier<String> current;
    private List<String> shownTexts = List.of();
    private boolean following;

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

    private void pressInTheList(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE) {
            setValue(current.get());
        }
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
}
