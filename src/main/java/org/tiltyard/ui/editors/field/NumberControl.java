package org.tiltyard.ui.editors.field;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.value.Value;
import org.tiltyard.ui.model.editing.ValueFormat;
import org.tiltyard.ui.widgets.Widgets;

/** A number with its unit. It can be typed, stepped with the arrow keys, or dragged by its handle; Shift makes steps ten times as large. */
final class NumberControl implements ValueControl {
    private static final double PIXELS_A_STEP = 4;
    private static final int LARGE_STEP = 10;

    private final Shape.Numeric shape;
    private final Sink sink;
    private final TextControl text;
    private final Label unit = Widgets.label("", Styles.TEXT_MUTED, "unit");
    private final HBox row;
    private ValueFormat format;
    private Object drag = new Object();
    private double draggedFrom;
    private Value valueBeforeDrag = Value.NOTHING;

    NumberControl(Slot slot, Shape.Numeric shape, ValueFormat format, Sink sink) {
        this.shape = shape;
        this.format = format;
        this.sink = sink;
        text = new TextControl(slot, format, sink);
        text.node().addEventFilter(KeyEvent.KEY_PRESSED, this::step);
        Label handle = Widgets.named(Widgets.label("↔", "drag-handle"), "Drag to change " + slot.label());
        handle.setOnMousePressed(this::beginDrag);
        handle.setOnMouseDragged(this::drag);
        // The focus moves the response curve, and so the field too. That must wait until the drag is over.
        handle.setOnMouseReleased(mouse -> text.node().requestFocus());
        HBox.setHgrow(text.node(), Priority.ALWAYS);
        row = Widgets.row(text.node(), unit, handle);
        Widgets.showWhile(handle, text.node().textProperty().map(typed -> !holdsFormula()));
        Widgets.showWhile(unit, handle.visibleProperty());
    }

    @Override
    public Node node() {
        return row;
    }

    @Override
    public void show(Value value, ValueFormat now) {
        format = now;
        text.show(value, format);
        unit.setText(format.symbol(shape));
    }

    @Override
    public Optional<TextControl> numberField() {
        return Optional.of(text);
    }

    private boolean holdsFormula() {
        return text.node().holdsFormula();
    }

    private void step(KeyEvent key) {
        if (!key.isConsumed() && !holdsFormula() && (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)) {
            key.consume();
            offer(text.shown(), key.getCode() == KeyCode.UP ? 1 : -1, key.isShiftDown(), null);
        }
    }

    private void beginDrag(MouseEvent mouse) {
        drag = new Object();
        draggedFrom = mouse.getScreenX();
        valueBeforeDrag = text.shown();
    }

    private void drag(MouseEvent mouse) {
        offer(valueBeforeDrag, (int) ((mouse.getScreenX() - draggedFrom) / PIXELS_A_STEP), mouse.isShiftDown(), drag);
    }

    /** An empty field steps from 0. Anything else that is no plain number is left as it is. */
    private void offer(Value from, int steps, boolean large, @Nullable Object gesture) {
        if (from.isNothing() || from.number().isPresent()) {
            double value = format.stepped(from.number().orElse(0), steps * (large ? LARGE_STEP : 1), shape);
            sink.offer(() -> Value.of(value), gesture);
        }
    }
}
