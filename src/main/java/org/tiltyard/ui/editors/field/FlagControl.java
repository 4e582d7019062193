package org.tiltyard.ui.editors.field;

import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import org.tiltyard.schema.shape.Slot;
import org.tiltyard.schema.value.Value;
import org.tiltyard.ui.model.editing.ValueFormat;

final class FlagControl implements ValueControl {
    private final CheckBox box = new CheckBox();

    FlagControl(Slot slot, Sink sink) {
        box.setAccessibleText(slot.label());
        box.setMaxWidth(Double.MAX_VALUE);
        box.setOnAction(event -> {
            if (!sink.offer(() -> Value.of(box.isSelected()), null)) {
                box.setSelected(!box.isSelected());
            }
        });
    }

    @Override
    public Node node() {
        return box;
    }

    @Override
    public void show(Value value, ValueFormat format) {
        box.setSelected(value.isTrue());
    }
}
