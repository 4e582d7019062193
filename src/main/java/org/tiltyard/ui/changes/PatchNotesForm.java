package org.tiltyard.ui.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.tiltyard.ui.widgets.Dialogs;
import org.tiltyard.ui.widgets.SaveForm;
import org.tiltyard.ui.widgets.Widgets;

/** Patch notes to touch up, and then copy or save. */
final class PatchNotesForm {
    private PatchNotesForm() {}

    static void show(Node owner, String markdown, Path suggested) {
        TextArea text = new TextArea(markdown);
        text.setId("notes");
        text.setPrefColumnCount(56);
        text.setPrefRowCount(16);
        text.setAccessibleText("Patch notes");
        Button save = Widgets.button(
                "Save to a file…",
                () -> SaveForm.show(
                        text,
                        "Save the patch notes",
                        suggested,
                        () -> text.getText().getBytes(UTF_8)));
        Dialogs.form(
                owner,
                "Patch notes, in Markdown",
                new VBox(10, text, save),
                "Copy",
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text.getText())));
    }
}
