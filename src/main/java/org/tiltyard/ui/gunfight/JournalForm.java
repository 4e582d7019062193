package org.tiltyard.ui.gunfight;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.Disk;
import org.tiltyard.schema.BadInput;
import org.tiltyard.ui.widgets.Dialogs;
import org.tiltyard.ui.widgets.Widgets;

/** Asks where a journal should go, and writes it there. */
final class JournalForm {
    private JournalForm() {}

    /** @param pack the pack's folder, beside which the file is proposed */
    static void show(Node owner, String name, @Nullable Path pack, byte[] journal) {
        TextField file = Widgets.named(
                new TextField((pack == null
                                ? Path.of(name).toAbsolutePath()
                                : pack.toAbsolutePath().resolveSibling(name))
                        .toString()),
                "The journal's file");
        file.setId("journal-file");
        file.setPrefColumnCount(40);
        CheckBox replaces = new CheckBox("Replace the file if it exists");
        HBox place = Widgets.row(file, Widgets.button("Browse…", () -> browse(file, name, replaces)));
        Dialogs.form(owner, "Export the journal as Markdown", new VBox(10, place, replaces), "Export", () -> {
            Path path = pathOf(file.getText());
            if (Files.exists(path) && !replaces.isSelected()) {
                throw BadInput.of("This exists already. Choose another name, or tick the box to replace it.")
                        .at(path.toString());
            }
            Disk.write(path, journal);
        });
    }

    /** The system's chooser asks before it picks a file that exists. */
    private static void browse(TextField file, String name, CheckBox replaces) {
        FileChooser chooser = new FileChooser();
        chooser.setInitialFileName(name);
        File chosen = chooser.showSaveDialog(file.getScene().getWindow());
        if (chosen != null) {
            file.setText(chosen.toString());
            replaces.setSelected(true);
        }
    }

    private static Path pathOf(String typed) {
        if (typed.isBlank()) {
            throw BadInput.of("Type the name of a file.");
        }
        try {
            return Path.of(typed.strip()).toAbsolutePath();
        } catch (InvalidPathException unusable) {
            throw BadInput.of("This cannot be a file's name: " + unusable.getReason() + ".");
        }
    }
}
