package org.tiltyard.ui.widgets.forms;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.widgets.Widgets;

/** A file or folder that can be typed, pasted or browsed for. */
public final class PathField extends HBox {
    private final TextField text = new TextField();

    private PathField(String label, String suggested) {
        text.setId("path");
        text.setText(suggested);
        text.setPrefColumnCount(36);
        text.setAccessibleText(label);
        HBox.setHgrow(text, Priority.ALWAYS);
        getStyleClass().add("row");
        Label name = new Label(label);
        name.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(name, text);
        // So that a person can type or paste as soon as the form is up.
        sceneProperty().addListener((property, was, is) -> Platform.runLater(text::requestFocus));
    }

    public static PathField folder(Path suggested) {
        return folder("Folder", suggested);
    }

    public static PathField folder(String label, Path suggested) {
        PathField field = new PathField(label, whole(suggested));
        return field.browsing("Browse…", field::chooseFolder);
    }

    /** The system has no one dialog for both. */
    public static PathField folderOrFile(Path suggested) {
        PathField field = new PathField("Path", whole(suggested));
        return field.browsing("Folder…", field::chooseFolder).browsing("File…", field::chooseFile);
    }

    public static PathField existingFile(String prompt) {
        PathField field = new PathField("File", "");
        field.text.setPromptText(prompt);
        return field.browsing("Browse…", field::chooseFile);
    }

    /** @param browsed hears that the system's dialog chose the file, which it does only after asking about replacing it */
    static PathField newFile(Path suggested, Consumer<Path> browsed) {
        PathField field = new PathField("File", whole(suggested));
        return field.browsing("Browse…", () -> {
            File chosen = field.fileChooser().showSaveDialog(field.getScene().getWindow());
            Optional.ofNullable(chosen).map(File::toPath).ifPresent(browsed);
            return chosen;
        });
    }

    public StringProperty typed() {
        return text.textProperty();
    }

    /** @throws BadInput when the text is no path */
    public Path path() {
        // A path copied from Windows's Explorer comes in quotes.
        String bare = text.getText().strip().replaceAll("^\"|\"$", "");
        if (bare.isEmpty()) {
            throw BadInput.of("Type a path, or browse for one.");
        }
        try {
            return Path.of(bare);
        } catch (InvalidPathException invalid) {
            throw BadInput.of("This cannot be a path: " + invalid.getReason() + ".");
        }
    }

    private PathField browsing(String label, Supplier<@Nullable File> chooser) {
        getChildren()
                .add(Widgets.button(
                        label,
                        () -> Optional.ofNullable(chooser.get())
                                .map(File::toString)
                                .ifPresent(text::setText)));
        return this;
    }

    private @Nullable File chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setInitialDirectory(nearestFolder());
        return chooser.showDialog(getScene().getWindow());
    }

    private @Nullable File chooseFile() {
        return fileChooser().showOpenDialog(getScene().getWindow());
    }

    private FileChooser fileChooser() {
        FileChooser chooser = new FileChooser();
        chooser.setInitialDirectory(nearestFolder());
        chooser.setInitialFileName(new File(text.getText()).getName());
        return chooser;
    }

    private @Nullable File nearestFolder() {
        File folder = new File(text.getText()).getAbsoluteFile();
        while (folder != null && !folder.isDirectory()) {
            folder = folder.getParentFile();
        }
        return folder;
    }

    private static String whole(Path path) {
        return path.toAbsolutePath().normalize().toString();
    }
}
