package org.tiltyard.ui.editors.field;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.damage.DamageRules;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.ViewOptions;

/** Makes the editors of single values, so that a value behaves alike in every form that shows it. */
public record FieldEditors(
        ValueEditor valueEditor,
        Selection selection,
        NumberMenu numberMenu,
        DamageRules damageRules,
        ViewOptions options) {
    /** The style sheet that a form of these editors needs. */
    public static String styleSheet() {
        return requireNonNull(FieldEditors.class.getResource("field.css")).toExternalForm();
    }

    /** @param tools buttons to put after its control */
    public FieldEditor editorOf(ValueCursor cursor, List<Node> tools) {
        FieldEditor editor = new FieldEditor(valueEditor, selection, options, cursor, tools);
        numberMenu.installOn(editor.line(), cursor);
        return editor;
    }

    /** Gives the label that names a value the same right click as its editor has. */
    public void name(Label label, FieldEditor editor) {
        numberMenu.installOn(label, editor.cursor());
        label.setOnMouseEntered(mouse -> editor.pointAt());
    }
}
