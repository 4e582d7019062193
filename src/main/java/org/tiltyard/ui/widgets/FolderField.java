package org.tiltyard.ui.widgets;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.stage.DirectoryChooser;
import org.tiltyard.schema.BadInput;

/** A folder that can be typed, pasted or browsed for. */
public final class FolderField extends HBox {
    private final TextField text = new TextField();

    public FolderField(Path suggested) {
        text.setId("folder");
        text.setText(suggested.toAbsolutePath().normalize().toString());
        text.setPrefColumnCount(36);
        text.setAccessibleText("Folder");
        HBox.setHgrow(text, Priority.ALWAYS);
        getStyleClass().add("row");
        getChildren().addAll(new Label("Folder"), text, Widgets.button("Browse…", this::browse));
    }

    /** @throws BadInput when the text is no path */
    public Path path() {
        try {
            if (text.getText().isBlank()) {
                throw BadInput.of("Name a folder.");
            }
            return Path.of(text.getText().strip());
        } catch (InvalidPathException invalid) {
            throw BadInput.of("This is not a folder's name: " + invalid.getReason() + ".");
        }
    }

    private void browse() {
        DirectoryChooser chooser = new DirectoryChooser();
        File current = new File(text.getText());
        chooser.setInitialDirectory(current.isDirectory() ? current : null);
        File chosen = chooser.showDialog(getScene().getWindow());
        if (chosen != null) {
            text.setText(chosen.toString());
        }
    }
}
