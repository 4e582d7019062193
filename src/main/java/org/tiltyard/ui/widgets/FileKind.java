package org.tiltyard.ui.widgets;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.stage.FileChooser;
import org.tiltyard.io.ReplayFile;

/** A kind of single file, which is chosen in the system's own dialog. */
public record FileKind(String name, String suffix) {
    public static final FileKind MARKDOWN = new FileKind("Markdown", ".md");
    public static final FileKind REPLAY = new FileKind("Replay", ReplayFile.SUFFIX);

    private static final ButtonType REPLACE = new ButtonType("Replace", ButtonBar.ButtonData.OK_DONE);

    public Optional<Path> open(Node owner, Path folder) {
        FileChooser chooser = chooser(folder);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("Every file", "*"));
        return Optional.ofNullable(chooser.showOpenDialog(owner.getScene().getWindow()))
                .map(File::toPath);
    }

    /**
     * Asks where to write, and shows why if the writing is refused.
     *
     * @param suggested without its suffix
     */
    public void save(Node owner, Path suggested, Consumer<Path> write) {
        FileChooser chooser = chooser(suggested.toAbsolutePath().resolveSibling(""));
        chooser.setInitialFileName(suggested.getFileName() + suffix);
        File chosen = chooser.showSaveDialog(owner.getScene().getWindow());
        if (chosen == null) {
            return;
        }
        boolean suffixed = chosen.getName().toLowerCase(Locale.ROOT).endsWith(suffix);
        Path file = suffixed ? chosen.toPath() : Path.of(chosen + suffix);
        Runnable attempt = () -> Dialogs.attempt(owner, "The file was not written", () -> write.accept(file));
        // The system has asked only about the name as it was typed.
        if (!suffixed && Files.exists(file)) {
            Dialogs.ask(
                    owner,
                    "Replace " + file.getFileName() + "?",
                    "It is there already.",
                    List.of(REPLACE),
                    answer -> attempt.run());
        } else {
            attempt.run();
        }
    }

    private FileChooser chooser(Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setInitialDirectory(
                Files.isDirectory(folder) ? folder.toAbsolutePath().toFile() : null);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(name, "*" + suffix));
        return chooser;
    }
}
