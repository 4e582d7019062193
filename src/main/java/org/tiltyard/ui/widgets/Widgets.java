package org.tiltyard.ui.widgets;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.tiltyard.schema.path.ValuePath;

/** Controls as this window makes them. */
public final class Widgets {
    private Widgets() {}

    /** A button with only an icon, so it always has a tooltip and an accessible name. */
    public static Button iconButton(Feather icon, String name, Runnable action) {
        Button button = new Button(null, new FontIcon(icon));
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        button.setOnAction(event -> action.run());
        return named(button, name);
    }

    public static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** The tooltip is made when the mouse first comes, since each one is a window with a scene of its own. */
    public static <C extends Control> C named(C control, String name) {
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, mouse -> {
            if (control.getTooltip() == null && !control.tooltipProperty().isBound()) {
                control.setTooltip(new Tooltip(control.getAccessibleText()));
            }
        });
        control.setAccessibleText(name);
        return control;
    }

    public static Label label(String text, String... styles) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styles);
        return label;
    }

    /** A wrapping line that takes no room while it is empty. */
    public static Label note(String... styles) {
        Label note = label("", styles);
        note.setWrapText(true);
        note.setMinHeight(Region.USE_PREF_SIZE);
        showWhile(note, note.textProperty().isNotEmpty());
        return note;
    }

    public static void showWhile(Node node, ObservableValue<Boolean> shown) {
        node.visibleProperty().bind(shown);
        node.managedProperty().bind(shown);
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /** Where room is short, the fields give way and not the words that name them. */
    public static HBox row(Node... children) {
        for (Node child : children) {
            if (child instanceof Label label
                    && label.getText() != null
                    && !label.getText().isEmpty()) {
                label.setMinWidth(Region.USE_PREF_SIZE);
            }
        }
        HBox row = new HBox(children);
        row.getStyleClass().add("row");
        return row;
    }

    /** Commits on Enter, and on losing the focus to Tab or a click elsewhere. */
    public static void commitOnEnterOrLeave(TextField field, Runnable commit) {
        field.setOnAction(event -> {
            commit.run();
            settle(field);
        });
        field.focusedProperty().addListener((property, was, is) -> {
            if (!is) {
                commit.run();
            }
        });
        selectOnFocus(field);
    }

    /** For text that has been acted on. Setting it clears the field's own history, which frees the undo keys for the edit just made. */
    public static void settle(TextField field) {
        field.setText(field.getText());
        field.selectAll();
    }

    /** So that typing after a first click replaces the text. */
    public static void selectOnFocus(TextField field) {
        field.focusedProperty().addListener((property, was, is) -> {
            if (is) {
                // Later, since the click that gave the focus goes on to place the caret.
                Platform.runLater(field::selectAll);
            }
        });
    }

    /** Shows a list's items through a function, where they have no fitting text of their own. */
    public static <T> StringConverter<T> shownAs(Function<T, String> text) {
        return new StringConverter<>() {
            @Override
            public String toString(@Nullable T item) {
                return item == null ? "" : text.apply(item);
            }

            @Override
            public T fromString(String typed) {
                throw new UnsupportedOperationException("The list is not editable");
            }
        };
    }

    /** A node id that stands for a path. A style sheet would read dots as classes. */
    public static String idOf(ValuePath path) {
        return String.join("_", path.steps());
    }

    /** Makes a list equal to another and touches only what differs, since a node that leaves and comes back is styled afresh. */
    public static <T> void arrange(List<T> shown, List<? extends T> wanted) {
        shown.retainAll(wanted);
        for (int place = 0; place < wanted.size(); place++) {
            T item = wanted.get(place);
            if (place == shown.size() || !shown.get(place).equals(item)) {
                shown.remove(item);
                shown.add(place, item);
            }
        }
    }
}
