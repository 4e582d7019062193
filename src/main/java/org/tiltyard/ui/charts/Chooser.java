package org.tiltyard.ui.charts;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import org.tiltyard.ui.widgets.Widgets;

/** A flat title that opens a list of what could be shown in its place. */
public final class Chooser<T> extends MenuButton {
    /** @param choices is asked each time that the list opens */
    public Chooser(
            String name,
            Supplier<List<T>> choices,
            Function<T, String> titleOf,
            Supplier<T> chosen,
            Consumer<T> choose) {
        Widgets.named(this, name);
        getStyleClass().addAll(Styles.FLAT, "chooser");
        getStylesheets().add(ChartStyles.SHEET);
        setMnemonicParsing(false);
        setMinWidth(0);
        // A menu without items never starts to show.
        getItems().add(new MenuItem());
        setOnShowing(event -> getItems()
                .setAll(choices.get().stream()
                        .map(choice ->
                                item(titleOf.apply(choice), choice.equals(chosen.get()), () -> choose.accept(choice)))
                        .toList()));
    }

    private static MenuItem item(String title, boolean ticked, Runnable choose) {
        RadioMenuItem item = new RadioMenuItem(title);
        item.setMnemonicParsing(false);
        item.setSelected(ticked);
        item.setOnAction(event -> choose.run());
        return item;
    }
}
