package org.tiltyard.ui.editors.imports;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.sheets.Import;
import org.tiltyard.io.sheets.TableFile;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.PathField;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** Asks for a file, shows what importing it would change, and applies that as one step to undo. */
public final class ImportForm {
    private static final String BY_NAME = "As the file or sheet is named";
    private static final String KEEP = "Keep the pack's values";
    private static final String TAKE = "Take the file's values";
    /** The usual one first. */
    public static final List<String> ENCODINGS = List.of(
            "UTF-8",
            "windows-1252",
            "windows-1250",
            "windows-1251",
            "windows-1254",
            "x-MacRoman",
            "UTF-16LE",
            "Shift_JIS",
            "GBK",
            "Big5",
            "EUC-KR");

    private static final Duration TYPING_PAUSE = Duration.millis(300);

    private final Draft draft;
    private final BackgroundTask reading;
    private final PathField file = PathField.existingFile("A CSV, XLSX, JSON or XML file");
    private final ComboBox<String> table = new DropDown<>(List.of(BY_NAME));
    private final ComboBox<String> encoding = new DropDown<>(ENCODINGS);
    private final ComboBox<String> onClash = new DropDown<>(List.of(KEEP, TAKE));
    private final ImportPreview preview = new ImportPreview();
    private final PauseTransition typing = new PauseTransition(TYPING_PAUSE);

    /** The draft's text and pack when the file was last read. Another program may change them while the form is open. */
    private List<Object> readInto = List.of();

    private ImportForm(Draft draft) {
        this.draft = draft;
        reading = new BackgroundTask(Platform::runLater);

        HBox.setHgrow(file, Priority.ALWAYS);
        table.setId("import-table");
        table.setAccessibleText("Table");
        Tables.ALL.stream().map(Table::name).forEach(table.getItems()::add);
        table.setValue(BY_NAME);
        encoding.setId("import-encoding");
        Widgets.named(encoding, "The encoding of a text file. Excel's plain CSV is windows-1252 in Western Europe.");
        encoding.getSelectionModel().selectFirst();
        typing.setOnFinished(event -> read());
        Stream.of(file.typed(), table.valueProperty(), encoding.valueProperty())
                .forEach(choice -> choice.addListener((property, was, is) -> readAfresh()));
        onClash.setId("import-clashes");
        onClash.setAccessibleText("Clashes");
        onClash.setPromptText("Choose");
        onClash.valueProperty().addListener((property, was, is) -> readSoon());
    }

    public static void show(Node owner, Draft draft) {
        new ImportForm(draft).open(owner);
    }

    private void open(Node owner) {
        Button again = Widgets.iconButton(Feather.REFRESH_CW, "Read the file again", this::readAfresh);
        Node clashes = Widgets.row(new Label("Where the file and the pack clash"), onClash);
        BooleanBinding clashing = Bindings.createBooleanBinding(
                () -> preview.shown()
                        .get()
                        .filter(read -> !read.clashes().isEmpty())
                        .isPresent(),
                preview.shown());
        Widgets.showWhile(clashes, clashing.or(onClash.valueProperty().isNotNull()));
        // The preview has a fixed height, so the question takes room from its table and not from the buttons.
        preview.getChildren().add(clashes);
        VBox fields = new VBox(
                10,
                Widgets.row(file, again),
                Widgets.row(new Label("Table"), table, Widgets.spacer(), new Label("Encoding"), encoding),
                preview);
        Node confirm = Dialogs.slowForm(
                owner,
                "Import tables",
                fields,
                "Import",
                () -> apply(preview.shown().get().orElseThrow(), owner));
        confirm.setDisable(true);
        Stream.of(preview.shown(), onClash.valueProperty())
                .forEach(input -> input.addListener((property, was, is) -> confirm.setDisable(!canImport())));
        fields.getScene().getWindow().addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> stopReading());
    }

    private boolean canImport() {
        return preview.shown()
                .get()
                .filter(read -> read.clashes().isEmpty() ? !read.differences().isEmpty() : onClash.getValue() != null)
                .isPresent();
    }

    private SlowJob apply(Import read, Node owner) {
        if (!List.of(draft.text(), draft.edited()).equals(readInto)) {
            readAfresh();
            throw BadInput.of("The pack has changed since the file was read. Look over the changes again.");
        }
        Supplier<Runnable> edit =
                read.text().map(draft::replaceTextLater).orElseGet(() -> draft.editLater(read::changes));
        SlowJob job = () -> {
            read.bookkeeping().applied(false);
            return edit.get();
        };
        return job.finishedBy(rest -> Dialogs.attempt(owner, "Nothing was imported", rest));
    }

    /** A choice about one set of clashes does not hold for the next. */
    private void readAfresh() {
        onClash.setValue(null);
        readSoon();
    }

    /** What is on show no longer answers to the choices, so it is withdrawn at once. */
    private void readSoon() {
        stopReading();
        if (file.typed().get().isBlank()) {
            preview.showNothing();
        } else {
            preview.showReading();
            typing.playFromStart();
        }
    }

    private void stopReading() {
        typing.stop();
        reading.cancel();
    }

    private void read() {
        Path path;
        try {
            path = file.path();
        } catch (BadInput refusal) {
            preview.show(refusal);
            return;
        }
        Table<?> chosen = Tables.find(table.getValue()).orElse(null);
        String charset = encoding.getValue();
        PackFolder stored = draft.stored();
        PackSource text = draft.text();
        Pack pack = draft.edited();
        Import.OnClash choice =
                TAKE.equals(onClash.getValue()) ? Import.OnClash.TAKE_THE_FILES : Import.OnClash.KEEP_THE_PACKS;
        readInto = List.of(text, pack);
        reading.start((cancelled, window) -> {
            try {
                TableFile source = new TableFile(
                        path, chosen, charset.equals(ENCODINGS.get(0)) ? null : EncodedText.charsetNamed(charset));
                Import read = Import.of(List.of(source), stored, text, pack, choice);
                window.execute(() -> preview.show(read));
            } catch (BadInput refusal) {
                window.execute(() -> preview.show(refusal));
            }
        });
    }
}
