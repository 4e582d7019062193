package org.tiltyard.ui.editors.field;

import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.Value;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** Asks for the id of a new row, adds the row, and puts it in the field that is to name it. That is one step to undo. */
record NamedRowForm(Table<?> table, ValueEditor valueEditor, ValueControl.Sink sink) {
    void show(Node owner) {
        TextField id = Widgets.named(new TextField(RowEdits.freeId(valueEditor.edited(), table, "untitled")), "Id");
        id.setId("row-id");
        Dialogs.form(
                owner,
                "New row in " + table.title(),
                Widgets.row(new Label("Id"), id),
                "Add",
                () -> add(Names.kebab(id.getText())));
        id.requestFocus();
        id.selectAll();
    }

    private void add(String id) {
        Object gesture = new Object();
        valueEditor.edit(RowEdits.add(valueEditor.edited(), table.path(id)), gesture);
        sink.offer(() -> Value.of(id), gesture);
    }
}
