package org.tiltyard.ui.editors.rows;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tiltyard.pack.model.ManyRows;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.ui.editors.formula.FormulaField;
import org.tiltyard.ui.model.BackgroundTask;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.formula.ManyRowsChange;
import org.tiltyard.ui.model.formula.ManyRowsChoices;
import org.tiltyard.ui.model.formula.Operation;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.Dialogs;

/**
 * Changes one number of every row of a table, or of those with a tag, and shows beforehand what each will become. It changes the
 * rows themselves, as the command line does, whatever the scenario on show overrides.
 */
final class ManyRowsForm {
    private static final double WIDTH = 460;
    private static final double PREVIEW_HEIGHT = 170;

    private final Draft draft;
    private final ValueEditor valueEditor;
    private final Pack pack;
    private final Map<Table<?>, ManyRowsChoices> choices;
    private final BackgroundTask previewing = new BackgroundTask(Platform::runLater);
    private final ComboBox<Table<?>> table = Widgets.named(new DropDown<>(), "Table");
    private final ComboBox<String> rows = Widgets.named(new DropDown<>(), "Which rows");
    private final ComboBox<String> field = Widgets.named(new DropDown<>(), "Which number");
    private final ComboBox<Operation> operation = Widgets.named(new DropDown<>(), "What to do");
    private final FormulaField amount = Widgets.named(new FormulaField(), "The value, or the amount");
    private final ListView<String> preview = new ListView<>();
    private final Label verdict = Widgets.note(Styles.TEXT_MUTED);

    private ManyRowsForm(Draft draft, ValueEditor valueEditor, Pack pack, Map<Table<?>, ManyRowsChoices> choices) {
        this.draft = draft;
        this.valueEditor = valueEditor;
        this.pack = pack;
        this.choices = choices;
        table.getItems().addAll(choices.keySet());
        table.setConverter(Widgets.shownAs(Table::title));
        table.valueProperty().addListener((property, was, is) -> offerRowsOf(is));
        rows.setConverter(Widgets.shownAs(
                group -> group.equals(ManyRowsChoices.EVERY_ROW) ? "Every row" : "Tagged " + group.substring(1)));
        operation.getItems().addAll(Operation.values());
        operation.setConverter(Widgets.shownAs(Operation::title));
        operation.setValue(Operation.MULTIPLY);
        amount.setId("many-amount");
        amount.setPromptText("1.1, or a formula");
        amount.takeFormulasIn(() -> change().flatMap(change ->
                valueEditor.scopeAt(ManyRows.sample(pack, change.path()).path())));
        HBox.setHgrow(amount, Priority.ALWAYS);
        preview.setFixedCellSize(22);
        preview.setPrefSize(WIDTH, PREVIEW_HEIGHT);
        verdict.setPadding(new Insets(0, 12, 0, 12));
        preview.setPlaceholder(verdict);
        Stream.<ObservableValue<?>>of(
                        rows.valueProperty(), field.valueProperty(), operation.valueProperty(), amount.textProperty())
                .forEach(input -> input.addListener((property, was, is) -> showPreview()));
    }

    /** @param suggested a table, a row or a number, to start from */
    static void open(Node owner, Draft draft, ValueEditor valueEditor, ValuePath suggested) {
        new FormEdits(draft, owner).afterReading(pack -> {
            Map<Table<?>, ManyRowsChoices> choices = ManyRowsChoices.byTable(pack);
            return () -> new ManyRowsForm(draft, valueEditor, pack, choices).show(owner, suggested);
        });
    }

    private void show(Node owner, ValuePath suggested) {
        table.getItems().stream()
                .min(Comparator.comparing(each -> !each.name().equals(suggested.table())))
                .ifPresent(table::setValue);
        if (!suggested.isTable() && field.getItems().contains(String.join(".", suggested.fields()))) {
            field.setValue(String.join(".", suggested.fields()));
        }
        Dialogs.slowForm(
                owner,
                "Change many rows",
                new VBox(10, Widgets.row(table, rows, field), Widgets.row(operation, amount), preview),
                "Change",
                () -> {
                    ManyRowsChange change = change().filter(
                                    typed -> !typed.amount().isBlank())
                            .orElseThrow(() -> BadInput.of("Choose a number to change, and type an amount."));
                    return new FormEdits(draft, owner).of(edited -> change.changes());
                });
        amount.requestFocus();
    }

    private void offerRowsOf(Table<?> chosen) {
        ManyRowsChoices offered = requireNonNull(choices.get(chosen));
        field.setValue(null);
        rows.getItems().setAll(offered.groups());
        rows.setValue(ManyRowsChoices.EVERY_ROW);
        field.getItems().setAll(offered.numbers());
        field.getSelectionModel().selectFirst();
    }

    private void showPreview() {
        previewing.cancel();
        Optional<ManyRowsChange> typed =
                change().filter(change -> !change.amount().isBlank());
        if (typed.isEmpty()) {
            showLines(List.of(), "Type an amount to see what each row becomes.");
            return;
        }
        Predicate<ValuePath> isOverridden = valueEditor.overridden();
        previewing.start((cancelled, window) -> {
            try {
                List<String> lines = typed.get().preview(isOverridden);
                window.execute(() -> showLines(lines, "No number changes at level 1."));
            } catch (BadInput refused) {
                window.execute(
                        () -> showLines(List.of(), refused.problems().get(0).withItsPath()));
            }
        });
    }

    private void showLines(List<String> lines, String ifNone) {
        preview.getItems().setAll(lines);
        verdict.setText(ifNone);
    }

    private Optional<ManyRowsChange> change() {
        if (rows.getValue() == null || field.getValue() == null) {
            return Optional.empty();
        }
        ValuePath path = ValuePath.parse(table.getValue().path(rows.getValue()) + "." + field.getValue());
        return Optional.of(new ManyRowsChange(pack, path, operation.getValue(), amount.getText()));
    }
}
