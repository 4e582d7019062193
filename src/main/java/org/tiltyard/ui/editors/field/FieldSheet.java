package org.tiltyard.ui.editors.field;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;
import org.jspecify.annotations.Nullable;

/** Lines editors up in a property sheet that is as tall as they are, so that several can scroll together. */
public final class FieldSheet extends StackPane {
    private final PropertySheet sheet = new PropertySheet();
    /** JavaFX remembers no height that depends on the width, and each box around this one asks several times in a layout. */
    private final Map<Double, Double> heightsByWidth = new HashMap<>();

    private @Nullable GridPane lines;

    /** The sheet only lays an editor out. Values go through the draft, which can refuse them. */
    private record Line(FieldEditor editor, String name) implements PropertySheet.Item, PropertyEditor<Object> {
        @Override
        public Node getEditor() {
            return editor.box();
        }

        @Override
        public Class<?> getType() {
            return Object.class;
        }

        @Override
        public String getCategory() {
            return "";
        }

        @Override
        public String getName() {
            return name;
        }

        @Override
        public String getDescription() {
            // The sheet's own line of help says it, and a tooltip for every line is slow to make.
            return "";
        }

        @Override
        public Object getValue() {
            return editor.path();
        }

        @Override
        public void setValue(Object value) {}

        @Override
        public Optional<ObservableValue<?>> getObservableValue() {
            return Optional.empty();
        }
    }

    public FieldSheet(FieldEditors fields, List<FieldEditor> editors, Function<FieldEditor, String> name) {
        sheet.setModeSwitcherVisible(false);
        sheet.setSearchBoxVisible(false);
        sheet.setPropertyEditorFactory(Line.class::cast);
        editors.forEach(editor -> sheet.getItems().add(new Line(editor, name.apply(editor))));
        sheet.setMinSize(0, 0);
        sheet.setPrefWidth(0);
        sheet.setFocusTraversable(false);
        sheet.skinProperty().addListener((property, was, is) -> unscroll(fields, editors));
        getChildren().add(sheet);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return lines == null
                ? 0
                : heightsByWidth.computeIfAbsent(width, lines::prefHeight)
                        + getInsets().getTop();
    }

    @Override
    public void requestLayout() {
        // JavaFX asks for a layout while the superclass is still being made.
        if (lines != null) {
            heightsByWidth.clear();
        }
        super.requestLayout();
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    /** Takes the lines out of the scroll pane that the sheet's skin has put them in. */
    private void unscroll(FieldEditors fields, List<FieldEditor> editors) {
        if (sheet.lookup("BorderPane") instanceof BorderPane frame
                && frame.getCenter() instanceof ScrollPane scroll
                && scroll.getContent() instanceof GridPane grid) {
            lines = grid;
            scroll.setContent(null);
            frame.setTop(null);
            frame.setCenter(grid);
            for (Node cell : grid.getChildren()) {
                GridPane.setValignment(cell, VPos.TOP);
                if (cell instanceof Label label) {
                    FieldEditor editor = editors.get(GridPane.getRowIndex(label));
                    // A formula's field stands under its name, which must then keep to one line.
                    label.wrapTextProperty().bind(editor.holdsFormula().map(formula -> !formula));
                    label.setMinHeight(USE_PREF_SIZE);

                    fields.name(label, editor);
                }
            }
        }
    }
}
