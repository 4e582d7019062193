package org.tiltyard.ui.editors.changes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.SaveForm;

/** Patch notes to touch up, and then copy or save. */
final class PatchNotesForm {
    /** A text area lays all of its lines out at once. */
    private static final int MOST_LINES = 200;

    private PatchNotesForm() {}

    static void show(Node owner, String markdown, Draft draft) {
        int cut = StringUtils.ordinalIndexOf(markdown, "\n", MOST_LINES);
        String rest = cut < 0 ? "" : markdown.substring(cut);
        TextArea text = new TextArea(cut < 0 ? markdown : markdown.substring(0, cut));
        Supplier<String> whole = () -> text.getText() + rest;
        text.setId("notes");
        text.setPrefColumnCount(56);
        text.setPrefRowCount(16);
        text.setAccessibleText("Patch notes");
        Label saved = Widgets.note();
        saved.setText(rest.isBlank() ? "" : "The first " + MOST_LINES + " lines are shown. All are copied or saved.");
        Button save = Widgets.button("Save to a file…", () -> {
            byte[] notes = whole.get().getBytes(UTF_8);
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
                () -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, whole.get())));
    }
}
