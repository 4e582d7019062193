package org.tiltyard.ui.editors.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.SaveForm;

/** Patch notes to touch up, and then copy or save. */
final class PatchNotesForm {
    private PatchNotesForm() {}

    static void show(Node owner, String markdown, Draft draft) {
        TextArea text = new TextArea(markdown);
        text.setId("notes");
        text.setPrefColumnCount(56);
        text.setPrefRowCount(16);
        text.setAccessibleText("Patch notes");
        Label saved = Widgets.note();
        Button save = Widgets.button("Save to a file…", () -> {
            byte[] notes = text.getText().getBytes(UTF_8);
            SaveForm.show(
                    text,
                    "Save the patch notes",
                    draft,
                    "patch-notes.md",
                    () -> notes,
                    file -> saved.setText("Saved as " + file.getFileName() + "."));
        });
        Dialogs.form(
                owner,
                "Patch notes, in Markdown",
                new VBox(10, text, Widgets.row(save, saved)),
                "Copy",
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text.getText())));
    }
}
