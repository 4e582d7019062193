package org.tiltyard.ui.editors.link;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** Names the files outside a pack before this window first saves into them, since a pack may come from somebody else. */
public final class OutsideFiles {
    private static final int MOST_LINES = 12;

    private OutsideFiles() {}

    /** @param edited the pack that is about to be saved */
    public static void before(Node owner, Draft draft, Pack edited, Runnable save) {
        List<Path> files = draft.stored().outsideFilesChangedBy(edited).stream()
                .filter(file -> !draft.allowedFiles().contains(file))
                .toList();
        if (files.isEmpty()) {
            save.run();
            return;
        }
        TextArea list = new TextArea(files.stream().map(Path::toString).collect(joining("\n")));
        list.setId("outside-files");
        list.setAccessibleText("Files");
        list.setEditable(false);
        list.setPrefRowCount(Math.min(files.size() + 1, MOST_LINES));
        Dialogs.form(
                owner,
                "This saves into " + Numbers.counted(files.size(), "file") + " outside the pack",
                new VBox(
                        8,
                        new Label(
                                "Only the values that you have changed are written. You are asked once for each file."),
                        list),
                "Save",
                () -> {
                    draft.allowedFiles().addAll(files);
                    Platform.runLater(save);
                });
    }
}
