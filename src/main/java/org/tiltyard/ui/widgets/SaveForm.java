package org.tiltyard.ui.widgets;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tiltyard.io.Disk;
import org.tiltyard.schema.BadInput;

/** Asks where to write one file. */
public final class SaveForm {
    private SaveForm() {}

    public static void show(Node owner, String title, String suggestedName, Supplier<byte[]> bytes) {
        FolderField folder = new FolderField(Path.of(""));
        TextField name = new TextField(suggestedName);
        name.setId("file-name");
        name.setAccessibleText("Name");
        HBox.setHgrow(name, Priority.ALWAYS);
        CheckBox replace = new CheckBox("Replace a file of that name");
        Dialogs.form(owner, title, new VBox(10, folder, Widgets.row(new Label("Name"), name), replace), "Save", () -> {
            Path file = fileIn(folder.path(), name.getText().strip());
            if (Files.exists(file) && !replace.isSelected()) {
                throw BadInput.of(
                        "There is already a file of that name. Choose another, or tick the box to replace it.");
            }
            Disk.write(file, bytes.get());
        });
    }

    private static Path fileIn(Path folder, String name) {
        try {
            return folder.resolve(name);
        } catch (InvalidPathException invalid) {
            throw BadInput.of("This is not a file's name: " + invalid.getReason() + ".");
        }
    }
}
