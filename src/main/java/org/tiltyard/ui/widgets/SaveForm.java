package org.tiltyard.ui.widgets;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;
import org.tiltyard.io.Disk;
import org.tiltyard.schema.BadInput;

/** Asks where to write one file. */
public final class SaveForm {
    private SaveForm() {}

    /** @param suggested its suffix is added to a name that lacks it */
    public static void show(Node owner, String title, Path suggested, Supplier<byte[]> bytes) {
        ask(owner, title, suggested, file -> Disk.write(file, bytes.get()));
    }

    public static void ask(Node owner, String title, Path suggested, Consumer<Path> write) {
        CheckBox replace = new CheckBox("Replace a file of that name");
        PathField field = PathField.newFile(suggested, () -> replace.setSelected(true));
        String suffix = suggested.getFileName().toString().replaceFirst("^[^.]*", "");
        Dialogs.form(owner, title, new VBox(10, field, replace), "Save", () -> {
            Path typed = field.path();
            boolean suffixed = typed.toString().toLowerCase(Locale.ROOT).endsWith(suffix);
            Path file = suffixed ? typed : Path.of(typed + suffix);
            // What was said of replacing the typed name does not hold for another.
            if (Files.exists(file) && !(suffixed && replace.isSelected())) {
                field.typed().set(file.toString());
                replace.setSelected(false);
                throw BadInput.of(
                        "There is already a file of that name. Choose another, or tick the box to replace it.");
            }
            write.accept(file);
        });
    }
}
