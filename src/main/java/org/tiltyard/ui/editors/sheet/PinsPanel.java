package org.tiltyard.ui.editors.sheet;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.editors.field.FieldSheet;
import org.tiltyard.ui.editors.sheet.parts.Fold;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.model.editing.Pins;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.Widgets;

/** The pinned numbers, under the names of their rows. It takes no room while there are none. */
final class PinsPanel extends VBox {
    private final Pins pins;
    private final SheetEditors editors;
    private final ValueEditor valueEditor;
    private final VBox rows = new VBox();
    private final Map<ValuePath, Hyperlink> titles = new HashMap<>();
    private final Fold fold;
    private List<ValuePath> shown = List.of();

    /** @param room the height past which it scrolls */
    PinsPanel(Pins pins, SheetEditors editors, ObservableValue<Number> room) {
        this.pins = pins;
        this.editors = editors;
        valueEditor = editors.fields().valueEditor();
        ScrollPane scroll = new ScrollPane(rows);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setMinHeight(0);
        // The rows' height changes during a layout, in which a request for another would be lost.
        rows.heightProperty()
                .addListener((property, was, is) -> Platform.runLater(() -> scroll.setPrefHeight(rows.getHeight())));
        scroll.maxHeightProperty().bind(room);
        fold = new Fold(Fold.Kind.SECTION, "Pins", List::of, scroll);
        setId("pins");
        getChildren().add(fold);
        managedProperty().bind(visibleProperty());
        refresh();
    }

    void refresh() {
        List<ValuePath> paths = pins.paths();
        if (!paths.equals(shown)) {
            fold.open().set(fold.open().get() || paths.size() > shown.size());
            shown = paths;
            rows.getChildren().clear();
            editors.clear();
            titles.clear();
            paths.stream()
                    .collect(groupingBy(ValuePath::row, LinkedHashMap::new, toList()))
                    .forEach(this::addRow);
            applyCss();
        }
        setVisible(!paths.isEmpty());
        fold.describe(
                Numbers.counted(paths.size(), "number"), paths.stream().anyMatch(valueEditor::hasChangesIn), false);
        titles.forEach((row, title) -> title.setText(valueEditor.edited().titleOf(row)));
        editors.refresh();
    }

    private void addRow(ValuePath row, List<ValuePath> numbers) {
        Hyperlink title = new Hyperlink();
        title.getStyleClass().add("pinned-row");
        title.setOnAction(event -> editors.fields().selection().scrollTo(row));
        titles.put(row, title);
        List<FieldEditor> lines = numbers.stream().map(this::editorOf).toList();
        rows.getChildren().addAll(title, new FieldSheet(editors.fields(), lines, editor -> nameOf(editor.path())));
    }

    private FieldEditor editorOf(ValuePath number) {
        Button unpin = Widgets.iconButton(Feather.X, "Unpin", () -> pins.toggle(number));
        unpin.getStyleClass().add("list-tool");
        unpin.setFocusTraversable(false);
        FieldEditor editor = editors.add(valueEditor.edited().cursor(number), List.of(unpin));
        editor.box().setId("pin_" + Widgets.idOf(number));
        return editor;
    }

    /** With the groups that it lies in, such as "Guard parry window". */
    private String nameOf(ValuePath number) {
        String own = valueEditor
                .edited()
                .cursorIfAny(number)
                .map(cursor -> cursor.slot().label())
                .orElse(number.last());
        return number.isRow() || number.parent().isRow()
                ? own
                : nameOf(number.parent()) + " " + StringUtils.uncapitalize(own);
    }
}
