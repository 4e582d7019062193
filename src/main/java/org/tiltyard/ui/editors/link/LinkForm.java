package org.tiltyard.ui.editors.link;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.WindowEvent;
import javafx.util.Duration;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.packs.NewLink;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.sources.DataFormats;
import org.tiltyard.io.sources.Source;
import org.tiltyard.io.sources.proposal.LinkRequest;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.ui.editors.imports.ImportForm;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.PathField;

/** Proposes a source for a game's file, shows what each choice makes of its rows, and saves it. */
public final class LinkForm {
    private static final Duration TYPING_PAUSE = Duration.millis(300);
    private static final double WIDTH = 1100;
    private static final double CHOICE_WIDTH = 150;
    private static final int LONGEST_OFFER = 30;

    private final PathField file =
            PathField.existingFile("A CSV, XLSX, JSON, XML, YAML, Unity or Godot file, a glob, or a folder");
    private final CheckBox neighbours = new CheckBox("And the others like it");
    private final ComboBox<String> table = new DropDown<>();
    private final ComboBox<String> rows =
            editable("link-row-place", "Where the rows are: a JSON Pointer, an XPath or a sheet's name.");
    private final ComboBox<String> key = editable("link-key", "The value that names a row. Join several with +.");
    private final ComboBox<String> encoding = new DropDown<>(ImportForm.ENCODINGS);
    private final ComboBox<String> another = editable("link-another", "A field of ours, or stats.NAME for a new stat.");
    private final FlowPane offers = new FlowPane(8, 4);
    private final PathField folder;
    private final LinkChoices choices = new LinkChoices();
    private final MappingGrid mappings = new MappingGrid(this::take);
    private final LinkPreview preview = new LinkPreview();
    private final PauseTransition typing = new PauseTransition(TYPING_PAUSE);
    private final BackgroundTask reading = new BackgroundTask(Platform::runLater);
    private final ObjectProperty<Optional<NewLink>> shown = new SimpleObjectProperty<>(Optional.empty());

    private LinkForm(Path pack) {
        folder = PathField.folder("The pack's folder", pack);
        folder.lookup("#path").setId("link-pack");
        HBox.setHgrow(file, Priority.ALWAYS);
        HBox.setHgrow(folder, Priority.ALWAYS);
        neighbours.setId("link-neighbours");
        Widgets.named(neighbours, "Also link the files with the same ending in the same folder.");
        table.setId("link-table");
        table.setAccessibleText("Table");
        Source.tables().forEach(each -> table.getItems().add(each.name()));
        table.setValue(TroopRow.TABLE.name());
        Widgets.named(encoding, "The encoding of a text file. Excel's plain CSV is windows-1252 in Western Europe.");
        encoding.getSelectionModel().selectFirst();
        another.setPromptText("Field");
        Widgets.showWhile(offers, Bindings.isNotEmpty(offers.getChildren()));
        typing.setOnFinished(event -> read());
        file.typed().addListener((property, was, is) -> changeFile(is));
        Stream.of(table.valueProperty(), rows.getEditor().textProperty())
                .forEach(choice -> choice.addListener((property, was, is) -> startAgain()));
        Stream.of(
                        neighbours.selectedProperty(),
                        key.getEditor().textProperty(),
                        encoding.valueProperty(),
                        folder.typed())
                .forEach(choice -> choice.addListener((property, was, is) -> readSoon()));
    }

    /**
     * @param files a path or a glob, which may be empty
     * @param pack the folder to suggest, which may be new
     * @param linked is given the link and its pack, once they are saved
     */
    public static void show(Node owner, String files, Path pack, BiConsumer<NewLink, PackFolder> linked) {
        LinkForm form = new LinkForm(pack);
        form.open(owner, linked);
        form.file.typed().set(files);
        form.readSoon();
    }

    private void open(Node owner, BiConsumer<NewLink, PackFolder> linked) {
        Button add = Widgets.button("Add", this::addField);
        add.setId("link-add");
        VBox.setVgrow(preview, Priority.ALWAYS);
        VBox fields = new VBox(
                8,
                Widgets.row(file, neighbours),
                Widgets.row(
                        new Label("Table"),
                        table,
                        new Label("Rows"),
                        rows,
                        new Label("Key"),
                        key,
                        Widgets.spacer(),
                        new Label("Encoding"),
                        encoding),
                mappings,
                preview,
                offers,
                Widgets.row(another, add, Widgets.spacer(), folder));
        fields.setPrefWidth(WIDTH);
        fields.addEventFilter(KeyEvent.KEY_PRESSED, LinkForm::dropTypingOnEscape);
        Node confirm = Dialogs.slowForm(owner, "Link a game's file", fields, "Link", () -> {
            NewLink link = shown.get().orElseThrow();
            return () -> {
                PackFolder pack = link.save();
                return () -> linked.accept(link, pack);
            };
        });
        // Later, as each path field asks for the keyboard then.
        Platform.runLater(file.lookup("#path")::requestFocus);
        confirm.setDisable(true);
        shown.addListener((property, was, is) ->
                confirm.setDisable(is.filter(link -> !link.rows().isEmpty()).isEmpty()));
        fields.getScene().getWindow().addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> stopReading());
    }

    /** Escape in a half-typed field is meant for that field, and not for all the choices made so far. */
    private static void dropTypingOnEscape(KeyEvent key) {
        Object typedIn =
                key.getTarget() instanceof ComboBox<?> box && !box.isShowing() ? box.getEditor() : key.getTarget();
        if (key.getCode() == KeyCode.ESCAPE && typedIn instanceof TextField field && field.isUndoable()) {
            key.consume();
            while (field.isUndoable()) {
                field.undo();
            }
        }
    }

    private static ComboBox<String> editable(String id, String help) {
        ComboBox<String> box = Widgets.named(new DropDown<>(), help);
        box.setId(id);
        box.setEditable(true);
        box.setPrefWidth(CHOICE_WIDTH);
        return box;
    }

    private void changeFile(String typed) {
        neighbours.setSelected(DataFormats.isOneRowAFile(typed) && !StringUtils.containsAny(typed, "*{"));
        Stream.of(rows, key).forEach(box -> box.getEditor().clear());
        startAgain();
    }

    private void startAgain() {
        choices.forget();
        mappings.clear();
        offers.getChildren().clear();
        readSoon();
    }

    private void addField() {
        if (!another.getEditor().getText().isBlank()) {
            String field = another.getEditor().getText().strip();
            another.setValue(null);
            another.getEditor().clear();
            mappings.add(field, "");
        }
    }

    private void take(MappingLine line) {
        try {
            choices.choose(line.field(), line.mapping(), line.isWholeChosen());
            readSoon();
        } catch (BadInput refusal) {
            stopReading();
            preview.show(refusal);
        }
    }

    private void readSoon() {
        stopReading();
        if (file.typed().get().isBlank()) {
            preview.tell(
                    "Choose one of your game's data files. It stays where it is, and a save changes only the values that you tune.");
        } else {
            preview.tell("Reading…");
            typing.playFromStart();
        }
    }

    /** What is on show no longer answers to the choices, so it cannot be saved. */
    private void stopReading() {
        typing.stop();
        reading.cancel();
        shown.set(Optional.empty());
    }

    private void read() {
        try {
            mappings.check();
            String charset = encoding.getSelectionModel().getSelectedIndex() == 0 ? null : encoding.getValue();
            LinkRequest request = choices.request(
                    file.typed().get(),
                    neighbours.isSelected(),
                    Tables.named(table.getValue()),
                    key.getEditor().getText(),
                    rows.getEditor().getText(),
                    charset);
            Path pack = folder.path();
            reading.start((cancelled, window) -> {
                try {
                    NewLink link = NewLink.of(pack, null, request);
                    window.execute(() -> show(link));
                } catch (BadInput refusal) {
                    window.execute(() -> preview.show(refusal));
                }
            });
        } catch (BadInput refusal) {
            preview.show(refusal);
        }
    }

    private void show(NewLink link) {
        Source source = link.proposal().source();
        offer(
                rows,
                link.proposal().rowPlaces().stream().map(LinkChoices::shown).toList(),
                source.rows() == null ? "The usual" : LinkChoices.shown(source.rows()));
        offer(
                key,
                link.proposal().addresses(),
                source.key().isEmpty() ? "Its own name" : String.join(LinkChoices.BETWEEN_KEYS, source.key()));
        offer(another, link.linkableFields(), "Field");
        offers.getChildren().clear();
        link.proposal().offered().forEach((field, from) -> offers.getChildren().add(offer(field, from)));
        mappings.show(link);
        preview.show(link);
        shown.set(Optional.of(link));
    }

    private Button offer(String field, String from) {
        Button button = Widgets.button(
                "Link \"" + StringUtils.abbreviateMiddle(from, "…", LONGEST_OFFER) + "\" too",
                () -> mappings.add(field, from));
        button.setId("offer-" + field.replace('.', '-'));
        button.setMnemonicParsing(false);
        button.getStyleClass().add(Styles.SMALL);
        return button;
    }

    /** The guess stands as the prompt, so that it is seen, and is guessed afresh until something is typed. */
    private static void offer(ComboBox<String> box, List<String> items, String guess) {
        if (!box.getItems().equals(items) && box.getEditor().getText().isEmpty()) {
            box.getItems().setAll(items);
        }
        box.setPromptText(guess);
    }
}
