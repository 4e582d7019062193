package org.tiltyard.ui.editors.field;

import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.value.Value;
import org.tiltyard.ui.editors.formula.FormulaField;
import org.tiltyard.ui.model.editing.SheetLayout;
import org.tiltyard.ui.model.editing.ValueFormat;
import org.tiltyard.ui.widgets.Widgets;

/** Any value, as text. It commits on Enter, Tab or a click elsewhere; refused text stays to be mended, and Escape drops it. */
final class TextControl implements ValueControl {
    private final FormulaField field = new FormulaField();
    private final Shape shape;
    private final Sink sink;
    private Value shown = Value.NOTHING;
    private ValueFormat format;

    /** As the field holds it, which is without line breaks and tabs. */
    private String shownText = "";

    TextControl(Slot slot, ValueFormat format, Sink sink) {
        this.format = format;
        this.sink = sink;
        shape = slot.shape();
        field.setPrefColumnCount(4);
        field.setAccessibleText(slot.label());
        field.setPromptText(slot.optional() ? "none" : SheetLayout.isWords(shape) ? "words, with commas" : "");
        Widgets.commitOnEnterOrLeave(field, this::commit);
        field.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                putShownText();
                commit();
            }
        });
    }

    @Override
    public FormulaField node() {
        return field;
    }

    @Override
    public void show(Value value, ValueFormat now) {
        if (!value.equals(shown) || !now.equals(format)) {
            shown = value;
            format = now;
            shownText = format.text(value, shape).replaceAll("\\p{Cntrl}", "");
            putShownText();
        }
    }

    Value shown() {
        return shown;
    }

    /** Whether the field holds text that has not been committed. */
    boolean isBeingTyped() {
        return !field.getText().equals(shownText);
    }

    /** It is left selected, or the next number typed would run into it. */
    private void putShownText() {
        field.setText(shownText);
        if (field.isFocused()) {
            field.selectAll();
        }
    }

    private void commit() {
        String typed = field.getText();
        if (sink.offer(() -> typed.equals(shownText) ? shown : read(typed), null)
                && !field.getText().equals(shownText)) {
            putShownText();
        }
    }

    private Value read(String typed) {
        return typed.isBlank() && field.getPromptText().equals("none") ? Value.NOTHING : format.parse(typed, shape);
    }
}
