package org.tiltyard.ui.editors.sheet.custom;

import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Value;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.rows.MoveRow;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** A move at a glance: its frames, whose edges can be dragged, beside a picture of what it reaches. */
final class MoveDiagram implements CustomEditor {
    private final ValueEditor valueEditor;
    private final ValuePath row;
    private final FrameStrip strip = new FrameStrip(this::setDuration);
    private final ReachPicture picture = new ReachPicture();
    private final HBox node = new HBox(strip, picture);

    MoveDiagram(ValueEditor valueEditor, ValuePath row) {
        this.valueEditor = valueEditor;
        this.row = row;
        node.getStyleClass().add("move-diagram");
        HBox.setHgrow(strip, Priority.ALWAYS);
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        if (valueEditor.edited().whyUnusable(row).isEmpty()) {
            MoveRow move = valueEditor.edited().row(MoveRow.TABLE, row.id());
            strip.show(move, valueEditor.format().frames());
            picture.show(move);
        }
    }

    /** A drag stops at the field's limits, and a part that must last some time keeps one frame. A formula stays. */
    private void setDuration(String field, double frames, Object gesture) {
        ValuePath path = row.child(field);
        Shape.Numeric shape = valueEditor
                .edited()
                .cursor(path)
                .shape()
                .as(Shape.Numeric.class)
                .orElseThrow();
        double seconds = valueEditor.format().frames().seconds(Math.max(shape.min() > 0 ? 1 : 0, frames));
        Value value = Value.of(Geometry.clamp(seconds, shape.min(), shape.max()));
        Value now = valueEditor.valueAt(path);
        if (now.number().isPresent() && !value.equals(now)) {
            Dialogs.attempt(node, ValueEditor.REFUSAL, () -> valueEditor.edit(value.at(path), gesture));
        }
    }
}
