package org.tiltyard.ui.widgets;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.ComboBoxListViewSkin;

/** A list of ids whose choice is held elsewhere. JavaFX changes a list's value with its items, which is no person's pick. */
public final class Picker extends ComboBox<String> {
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
        setOnShown(event -> scrollToChoice());
        valueProperty().addListener((property, was, chosen) -> {
            if (!following && chosen != null && !pick.test(chosen)) {
                Platform.runLater(this::follow);
            }
        });
    }

    /** Shows the choices and the choice as they are now. */
    public void follow() {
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
        if (getSkin() instanceof ComboBoxListViewSkin<?> skin && skin.getPopupContent() instanceof ListView<?> list) {
            list.scrollTo(Math.max(0, getItems().indexOf(getValue()) - ROWS_ON_SHOW / 2));
        }
    }
}
