package org.tiltyard.ui.editors.rows;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.KnobRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.pack.edit.Mentions;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** The forms behind each {@link RowCommand}. */
final class RowForms {
    private static final double WIDTH = 420;
    private static final double LIST_HEIGHT = 170;
    private static final double PART_HEIGHT = 24;
    private static final String NOTHING = "(nothing: take each use out)";

    private final Draft draft;
    private final ScenarioSelection scenarios;
    private final Selection selection;
    private final Node owner;
    private final FormEdits edits;
    private final TextField id = new TextField();

    RowForms(Draft draft, ScenarioSelection scenarios, Selection selection, Node owner) {
        this.draft = draft;
        this.scenarios = scenarios;
        this.selection = selection;
        this.owner = owner;
        edits = new FormEdits(draft, owner);
        id.setId("row-id");
        id.setAccessibleText("Id");
        HBox.setHgrow(id, Priority.ALWAYS);
    }

    void add(Table<?> suggested) {
        ComboBox<Table<?>> table = new DropDown<>(Tables.ALL);
        table.setConverter(Widgets.shownAs(Table::title));
        table.setAccessibleText("Table");
        table.valueProperty().addListener((property, was, is) -> {
            if (was == null || id.getText().equals(suggestedId(was))) {
                id.setText(suggestedId(is));
            }
        });
        table.setValue(suggested);
        showEdit(
                "New row",
                "Add",
                () -> {
                    ValuePath row = table.getValue()
                            .path(typedId(ValuePath.of(table.getValue().name())));
                    return edits.of(pack -> RowEdits.add(pack, row), () -> open(row, true));
                },
                Widgets.row(new Label("Table"), table),
                idLine());
    }

    private String suggestedId(Table<?> table) {
        return RowEdits.freeId(pack(), table, "untitled");
    }

    void duplicate(ValuePath row) {
        id.setText(RowEdits.freeId(pack(), Tables.named(row.table()), row.id()));
        Map<ValuePath, CheckBox> parts = new LinkedHashMap<>();
        RowEdits.partsOf(pack(), row).forEach(part -> parts.put(part, partBox(row, part, parts)));
        ScrollPane list = new ScrollPane(new VBox(4, parts.values().toArray(Node[]::new)));
        list.setPrefViewportHeight(Math.min(LIST_HEIGHT, parts.size() * PART_HEIGHT));
        list.setMinHeight(Region.USE_PREF_SIZE);
        Node choice = parts.isEmpty()
                ? note("")
                : new VBox(6, note("Give it its own copy of these. It shares the rest with the original."), list);
        showEdit(
                "Duplicate " + pack().titleOf(row),
                "Duplicate",
                () -> {
                    Set<ValuePath> own = parts.entrySet().stream()
                            .filter(part -> part.getValue().isSelected())
                            .map(Map.Entry::getKey)
                            .collect(Collectors.toSet());
                    String copy = typedId(row);
                    return edits.of(
                            pack -> RowEdits.duplicate(pack, row, copy, own),
                            () -> open(row.parent().child(copy), true));
                },
                idLine(),
                choice);
    }

    void rename(ValuePath row) {
        withUses(row, uses -> askToRename(row, uses));
    }

    private void askToRename(ValuePath row, List<ValuePath> uses) {
        id.setText(row.id());
        show(
                "Rename " + row,
                "Rename",
                () -> {
                    boolean playing =
                            Scenario.TABLE.path(scenarios.scenarioId()).equals(row);
                    draft.rename(row, typedId(row));
                    open(row.parent().child(typedId(row)), playing);
                },
                idLine(),
                usesOf(uses, "The new id goes in each."));
    }

    void delete(ValuePath row) {
        withUses(row, uses -> askToDelete(row, uses));
    }

    private void askToDelete(ValuePath row, List<ValuePath> uses) {
        ComboBox<String> successor = new DropDown<>();
        successor.setId("successor");
        successor.setAccessibleText("Use instead");
        successor.getItems().add(NOTHING);
        successor.getItems().addAll(pack().ids(Tables.named(row.table())));
        successor.getItems().remove(row.id());
        successor.setValue(NOTHING);
        showEdit(
                "Delete " + row + "?",
                "Delete",
                () -> deletion(row, successor.getValue().equals(NOTHING) ? null : successor.getValue(), uses),
                usesOf(uses, ""),
                uses.isEmpty() ? note("") : Widgets.row(new Label("Use instead"), successor));
    }

    /** The check would say of a formula that its name is unknown, and suggest another. */
    private SlowJob deletion(ValuePath row, @Nullable String successor, List<ValuePath> uses) {
        SlowJob job = edits.of(pack -> RowEdits.delete(pack, row, successor));
        return () -> {
            try {
                return job.work();
            } catch (BadInput refusal) {
                throw uses.stream()
                        .filter(use -> successor == null
                                && refusal.problems().get(0).path().equals(use.toString()))
                        .findFirst()
                        .map(use -> BadInput.of(
                                use.toString(),
                                "It needs " + row + ". Change it first, or choose a row to use instead."))
                        .orElse(refusal);
            }
        };
    }

    void uses(ValuePath row) {
        withUses(row, uses -> showUses(row, uses));
    }

    /** They are looked for in the background, since every row may name this one. */
    private void withUses(ValuePath row, Consumer<List<ValuePath>> form) {
        Pack pack = pack();
        Dialogs.attemptSlowly(owner, "Its uses could not be found", () -> {
            List<ValuePath> uses = Mentions.of(pack, row);
            return () -> form.accept(uses);
        });
    }

    private void showUses(ValuePath row, List<ValuePath> uses) {
        ListView<ValuePath> list = listOf(uses);
        list.setPlaceholder(new Label("Nothing uses it."));
        list.getSelectionModel().selectFirst();
        show(
                "What uses " + row,
                "Go there",
                () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                        .ifPresent(selection::reveal),
                list);
    }

    private CheckBox partBox(ValuePath row, ValuePath part, Map<ValuePath, CheckBox> boxes) {
        CheckBox box = new CheckBox(part.toString());
        box.setId("copy-" + Widgets.idOf(part));
        box.setOnAction(event -> {
            List<ValuePath> alike = box.isSelected()
                    ? RowEdits.partsLeadingTo(pack(), row, Set.of(part))
                    : RowEdits.partsOf(pack(), part);
            alike.stream()
                    .map(boxes::get)
                    .filter(Objects::nonNull)
                    .forEach(other -> other.setSelected(box.isSelected()));
        });
        return box;
    }

    private static Node usesOf(List<ValuePath> uses, String consequence) {
        return uses.isEmpty()
                ? note("Nothing uses it.")
                : new VBox(
                        6,
                        note("It is used in " + Numbers.counted(uses.size(), "place") + ". " + consequence),
                        listOf(uses));
    }

    private static ListView<ValuePath> listOf(List<ValuePath> uses) {
        ListView<ValuePath> list = new ListView<>(FXCollections.observableArrayList(uses));
        list.setId("uses");
        list.setFixedCellSize(22);
        list.setPrefHeight(LIST_HEIGHT);
        list.setMinHeight(Region.USE_PREF_SIZE);
        return list;
    }

    private static Label note(String text) {
        Label note = Widgets.note();
        note.setText(text);
        note.setPrefWidth(WIDTH);
        return note;
    }

    private Node idLine() {
        return Widgets.row(new Label("Id"), id);
    }

    /** "Frost thrower" is taken as {@code frost-thrower}. Formulas spell a stat or a knob, so "crit chance" is {@code critChance}. */
    private String typedId(ValuePath table) {
        if (!List.of(StatRow.TABLE.name(), KnobRow.TABLE.name()).contains(table.table())) {
            return Names.kebab(id.getText());
        }
        return Pattern.compile("^(\\p{Lu})(?=\\p{Ll}+\\s)|\\s+(\\p{L})")
                .matcher(id.getText().strip())
                .replaceAll(start -> start.group(1) == null
                        ? start.group(2).toUpperCase(Locale.ROOT)
                        : start.group(1).toLowerCase(Locale.ROOT));
    }

    private void show(String title, String verb, Runnable deed, Node... lines) {
        Dialogs.form(owner, title, fieldsOf(lines), verb, deed);
        selectTheId();
    }

    private void showEdit(String title, String verb, Supplier<SlowJob> edit, Node... lines) {
        Dialogs.slowForm(owner, title, fieldsOf(lines), verb, edit);
        selectTheId();
    }

    private static VBox fieldsOf(Node... lines) {
        VBox fields = new VBox(10, lines);
        fields.setPrefWidth(WIDTH);
        return fields;
    }

    private void selectTheId() {
        id.requestFocus();
        id.selectAll();
    }

    private void open(ValuePath row, boolean play) {
        if (play && row.table().equals(Scenario.TABLE.name())) {
            Dialogs.attempt(owner, "This scenario cannot be played", () -> scenarios.choose(row.id()));
        }
        selection.row().set(Optional.of(row));
    }

    private Pack pack() {
        return draft.edited();
    }
}
