package org.tiltyard.ui.widgets.forms;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import org.tiltyard.io.store.Outputs;
import org.tiltyard.ui.model.draft.Draft;

/** Asks where to write one file. Its bytes are worked out off the window's thread. */
public final class SaveForm {
    private SaveForm() {}

    /** @param name is suggested beside the pack, and its suffix is added to a typed name that lacks it */
    public static void show(Node owner, String title, Draft draft, String name, Supplier<byte[]> bytes) {
        show(owner, title, draft, name, bytes, file -> {});
    }

    /** @param saved is told where the file has been written */
    public static void show(
            Node owner, String title, Draft draft, String name, Supplier<byte[]> bytes, Consumer<Path> saved) {
        Set<Path> confirmed = new HashSet<>();
        PathField field = PathField.newFile(draft.beside(name), confirmed::add);
        String suffix = name.substring(name.lastIndexOf('.'));
        OutputForm.show(owner, title, field, "Save", overwrite -> {
            Path typed = field.path();
            Path file = typed.toString().toLowerCase(Locale.ROOT).endsWith(suffix) ? typed : Path.of(typed + suffix);
            Outputs outputs = draft.stored().outputs();
            Outputs allowed = overwrite || confirmed.contains(file) ? outputs.overwriting() : outputs;

            return () -> {
                allowed.write(file, bytes.get());
                return () -> saved.accept(file);
            };
        });
    }
}
