package org.tiltyard.ui.editors.lookup;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.formula.LookupGrid;
import org.tiltyard.ui.widgets.Widgets;

/** A lookup's cells, with a row for each first key and a column for each second. Keys are typed over to rename them. */
public final class LookupTable extends VBox {
    /** An editor for every cell of a large lookup would take too long to make at once. */
    private static final int KEYS_AT_A_TIME = 18;

    private final ValueEditor valueEditor;
    private final ValuePath row;
    private final BiFunction<ValueCursor, VBox, FieldEditor> editorOf;
    private final GridPane cells = new GridPane();
    private final VBox notes = new VBox();
    private final VBox underAll = new VBox();
    private final Label refusal = Widgets.note("problem");
    private final Page rows = new Page("Rows");
    private final Page columns = new Page("Columns");
    private final List<FieldEditor> editors = new ArrayList<>();
    private List<List<String>> shown = List.of();

    /** @param editorOf makes a cell's editor, whose response curve goes into the box that it is given */
    public LookupTable(ValueEditor valueEditor, ValuePath row, BiFunction<ValueCursor, VBox, FieldEditor> editorOf) {
        this.valueEditor = valueEditor;
        this.row = row;
        this.editorOf = editorOf;
        cells.getStyleClass().add("cells");
        ScrollPane sideways = new ScrollPane(cells);
        sideways.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        sideways.setFitToWidth(true);
        sideways.prefViewportHeightProperty().bind(cells.heightProperty());
        sideways.setMinHeight(USE_PREF_SIZE);
        HBox adders = Widgets.row(
                adder("add-rows", "Add rows: fire, wood", LookupGrid::addKeys),
                adder("add-columns", "Add columns", LookupGrid::addSecondKeys));
        getChildren().addAll(sideways, rows.link, columns.link, adders, refusal, notes, underAll);
    }

    /** The cells are kept for as long as the keys stay, so that one being typed in stays alive. */
    public void refresh() {
        LookupGrid grid = grid();
        List<String> keys = rows.of(grid.keys());
        List<String> secondKeys = columns.of(grid.secondKeys());
        if (!shown.equals(List.of(keys, secondKeys))) {
            shown = List.of(keys, secondKeys);
            editors.clear();
            cells.getChildren().clear();
            notes.getChildren().clear();
            layOut(grid, keys, secondKeys);
            editors.forEach(FieldEditor::refresh);
        }
    }

    private void layOut(LookupGrid grid, List<String> keys, List<String> secondKeys) {
        for (int column = 0; column < secondKeys.size(); column++) {
            String key = secondKeys.get(column);
            cells.add(
                    heading(key, typed -> grid().renameSecondKey(key, typed), () -> grid().removeSecondKey(key)),
                    column + 1,
                    0);
        }
        for (int line = 0; line < keys.size(); line++) {
            String key = keys.get(line);
            cells.addRow(line + 1, heading(key, typed -> grid().renameKey(key, typed), () -> grid().removeKey(key)));
            Stream<ValueCursor> across = secondKeys.isEmpty()
                    ? Stream.of(grid.cell(key))
                    : secondKeys.stream().map(second -> grid.cell(key, second));
            cells.addRow(line + 1, across.map(this::cell).toArray(Node[]::new));
        }
    }

    private Node cell(ValueCursor cursor) {
        FieldEditor editor = editorOf.apply(cursor, underAll);
        editors.add(editor);
        // Notes for every cell would bury the grid, so only those of the last cell to have the keyboard are shown.
        Node own = editor.detachNotes(cursor.slot().label());
        editor.box().focusWithinProperty().addListener((property, was, is) -> {
            if (is) {
                notes.getChildren().setAll(own);
            }
        });
        GridPane.setHgrow(editor.box(), Priority.ALWAYS);
        return editor.box();
    }

    private Node heading(String key, Function<String, Variant> renaming, Supplier<Variant> removal) {
        TextField name = Widgets.named(new TextField(key), "The key " + key);
        name.setFocusTraversable(false);
        name.setPrefColumnCount(1);
        HBox.setHgrow(name, Priority.ALWAYS);
        Widgets.commitOnEnterOrLeave(name, () -> {
            String typed = name.getText().strip();
            // The field leaves the window with its old key, and must not commit a second time as it goes.
            name.setText(key);
            if (!typed.equals(key)) {
                attempt(() -> renaming.apply(typed));
            }
        });
        Button remove = Widgets.iconButton(Feather.X, "Remove " + key, () -> attempt(removal));
        remove.getStyleClass().add("list-tool");
        remove.setFocusTraversable(false);
        HBox heading = new HBox(name, remove);
        heading.getStyleClass().add("key");
        return heading;
    }

    private TextField adder(String id, String prompt, BiFunction<LookupGrid, String, Variant> adding) {
        TextField keys = Widgets.named(new TextField(), prompt + ". Type keys with commas between, and press Enter");
        keys.setId(id);
        keys.setPromptText(prompt);
        HBox.setHgrow(keys, Priority.ALWAYS);
        Widgets.commitOnEnterOrLeave(keys, () -> {
            if (!keys.getText().isBlank() && attempt(() -> adding.apply(grid(), keys.getText()))) {
                keys.clear();
            }
        });
        return keys;
    }

    private boolean attempt(Supplier<Variant> change) {
        try {
            valueEditor.edit(change.get());
            refusal.setText("");
            return true;
        } catch (BadInput refused) {
            Problem first = refused.problems().get(0);
            refusal.setText(first.withItsPath());
            return false;
        }
    }

    private LookupGrid grid() {
        return new LookupGrid(valueEditor.edited().cursor(row));
    }

    /** The keys on show along one side, with a link that goes on to the next ones. */
    private final class Page {
        private final Hyperlink link = new Hyperlink("");
        private final String name;
        private int first;

        Page(String name) {
            this.name = name;
            Widgets.showWhile(link, link.textProperty().isNotEmpty());
            link.setOnAction(event -> {
                first += KEYS_AT_A_TIME;
                refresh();
            });
        }

        List<String> of(List<String> keys) {
            if (first >= keys.size()) {
                first = 0;
            }
            int end = Math.min(keys.size(), first + KEYS_AT_A_TIME);
            link.setText(
                    keys.size() <= KEYS_AT_A_TIME
                            ? ""
                            : name + " " + (first + 1) + " to " + end + " of " + keys.size() + ". Show the "
                                    + (end == keys.size() ? "first" : "next"));
            return keys.subList(first, end);
        }
    }
}
