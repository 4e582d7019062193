package org.tiltyard.ui.editors.grid;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.ui.editors.field.FieldEditors;
import org.tiltyard.ui.editors.rows.RowCommand;
import org.tiltyard.ui.editors.rows.RowCommands;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.editing.ValueEditor;
import org.tiltyard.ui.model.formula.Operation;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.GradualFill;
import org.tiltyard.ui.widgets.LevelField;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.PartColumn;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.SlowJob;

/** The selected row's table as a grid, with a filter and a way to change many cells at once. */
public final class TablePanel implements Panel {
    private final ValueEditor valueEditor;
    private final Selection selection;
    private final RowCommands rowCommands;
    private final ComboBox<Table<?>> table = new DropDown<>();
    private final TextField filter = new TextField();
    private final TextField amount = Widgets.named(new TextField(), "The value, or the amount");
    private final Label status = Widgets.label("", "status", Styles.TEXT_MUTED);
    private final Label refusal = Widgets.note("status", "problem");
    private final LevelField level = new LevelField("The level that formulas are worked out for", chosen -> list());
    private final HBox levelPicker = Widgets.row(Widgets.label("Level", Styles.TEXT_MUTED), level);
    private final GridView grid;
    private final GridWork work;
    private final Offer offer;
    private final GridInput input;
    private final GradualFill fill = new GradualFill();
    private final PartColumn parts;
    private final VBox node;
    private Optional<ValuePath> followed = Optional.empty();
    private boolean stale = true;
    private boolean following;
    private Optional<Listing> awaited = Optional.empty();

    public TablePanel(FieldEditors fields, RowCommands rowCommands) {
        valueEditor = fields.valueEditor();
        selection = fields.selection();
        this.rowCommands = rowCommands;
        table.setValue(Tables.ALL.get(0));
        grid = new GridView(cells(), () -> list(true));
        work = new GridWork(grid);
        offer = new Offer(valueEditor, work, refusal, this::list);
        input = new GridInput(fields, rowCommands, grid, work, offer);
        Node editable = input.node();
        VBox.setVgrow(editable, Priority.ALWAYS);
        refusal.setId("grid-refusal");
        parts = PartColumn.of(fill, toolbar(), editable, refusal, status);
        node = parts.node();
        node.setId("table-panel");
        node.getStylesheets()
                .add(requireNonNull(TablePanel.class.getResource("tables.css")).toExternalForm());

        valueEditor.onChange(() -> stale = true);
        table.valueProperty().addListener((property, was, is) -> {
            input.dropEdit();
            filter.clear();
            list();
        });
        filter.textProperty().addListener((property, was, is) -> stale = true);
        grid.selection().addListener((property, was, is) -> {
            if (!following) {
                grid.cursorId().map(table.getValue()::path).ifPresent(this::openRow);
            }
        });
        grid.focusedProperty().addListener((property, was, is) -> describeCursor());
        grid.addEventHandler(
                MouseEvent.MOUSE_CLICKED,
                mouse -> grid.cursorId().map(table.getValue()::path).ifPresent(this::openRow));
    }

    @Override
    public String title() {
        return "Table";
    }

    @Override
    public Node node() {
        parts.refresh();
        return node;
    }

    /** The grid catches up only while it is on show, so a large table slows no edit that is made elsewhere. */
    @Override
    public void refresh() {
        if (!followed.equals(selection.row().get())) {
            followed = selection.row().get();
            followed.ifPresent(this::follow);
        }
        if (stale) {
            list();
        }
        describeCursor();
    }

    @Override
    public List<MenuAction> actions() {
        return Stream.concat(
                        input.actions().stream(),
                        Stream.of(
                                new MenuAction("Change many cells", amount::requestFocus),
                                new MenuAction("Filter the rows", filter::requestFocus)))
                .map(action -> action.after(fill::finish))
                .toList();
    }

    private HBox toolbar() {
        table.setId("table");
        table.setConverter(Widgets.shownAs(Table::title));
        table.setVisibleRowCount(Tables.ALL.size());

        table.setPrefWidth(130);
        table.setMinWidth(100);
        filter.setId("filter");
        filter.setPromptText("Filter, as damage>50");
        HBox.setHgrow(filter, Priority.ALWAYS);
        HBox bar = Widgets.row(
                Widgets.named(table, "Table"),
                Widgets.named(filter, "Words of an id or title, or a column with <, > or = and a value"),
                levelPicker);
        level.setId("grid-level");
        levelPicker.managedProperty().bind(levelPicker.visibleProperty());
        for (RowCommand command : RowCommand.values()) {
            bar.getChildren()
                    .add(Widgets.iconButton(
                            command.icon(),
                            command.title(),
                            () -> rowCommands.ask(
                                    command,
                                    node,
                                    grid.cursorId()
                                            .map(table.getValue()::path)
                                            .orElse(ValuePath.of(
                                                    table.getValue().name())))));
        }
        bar.getChildren().addAll(new Separator(Orientation.VERTICAL), manyAtOnce());
        bar.getStyleClass().add("tools");
        return bar;
    }

    /** Tables are added and removed one by one, since a list that is set anew would lose its choice. */
    private void offerTablesInUse() {
        List<Table<?>> used = Tables.ALL.stream()
                .filter(each -> each.equals(table.getValue())
                        || !valueEditor.edited().ids(each).isEmpty())
                .toList();
        Widgets.arrange(table.getItems(), used);
    }

    private HBox manyAtOnce() {
        ComboBox<Operation> operation = new DropDown<>(List.of(Operation.values()));
        operation.setId("operation");
        operation.setConverter(Widgets.shownAs(Operation::title));
        operation.setValue(Operation.SET);

        amount.setId("amount");
        amount.setPrefColumnCount(5);
        Button apply = Widgets.button("Change cells", () -> changeSelected(operation.getValue(), amount.getText()));
        apply.disableProperty().bind(amount.textProperty().isEmpty());
        amount.setOnAction(event -> apply.fire());
        return Widgets.row(Widgets.named(operation, "What to do to every selected cell"), amount, apply);
    }

    private void changeSelected(Operation operation, String typed) {
        Block selected = grid.selected();
        offer.makeFor(selected.size(), () -> selected.changed(operation, typed));
    }

    private void list() {
        list(awaited.filter(Listing::sortsAgain).isPresent());
    }

    private void list(boolean sortsAgain) {
        stale = false;
        Listing listing = grid.listing(cells(), filter.getText(), sortsAgain);
        awaited = Optional.of(listing);
        SlowJob job = () -> {
            Listing.Rows rows = listing.rows();
            return () -> show(listing, rows, "");
        };
        work.start(listing.cellsToRead(), job, badFilter -> show(listing, Listing.Rows.NONE, badFilter.reason()));
    }

    /** Only the newest listing is shown. */
    @SuppressWarnings("ReferenceEquality") // Comparing their rows would be slow.
    private void show(Listing listing, Listing.Rows rows, String refused) {
        if (awaited.filter(newest -> newest == listing).isEmpty()) {
            return;
        }
        awaited = Optional.empty();
        following = true;
        offerTablesInUse();
        levelPicker.setVisible(listing.cells().hasFormulas());
        Optional<String> before = grid.cursorId();
        grid.show(listing.cells(), rows);
        refusal.setText(refused);
        // A filter that is half typed may hide the open row for a while.
        if (!grid.cursorId().equals(before)) {
            followed.filter(row -> row.table().equals(table.getValue().name())).ifPresent(this::moveCursorTo);
        }
        following = false;
    }

    private void follow(ValuePath row) {
        table.setValue(Tables.named(row.table()));
        if (stale) {
            list();
        }
        moveCursorTo(row);
    }

    private void moveCursorTo(ValuePath row) {
        int place = grid.getItems().indexOf(row.id());
        if (place >= 0) {
            grid.select(CellRange.of(place, grid.selection().get().column()));
        }
    }

    /** A sweep over many rows leaves the property sheet where it is. */
    private void openRow(ValuePath row) {
        if (grid.selection().get().top() == grid.selection().get().bottom()) {
            followed = Optional.of(row);
            selection.row().set(followed);
        }
    }

    private void describeCursor() {
        CellRange at = grid.selection().get();
        long selected = (at.bottom() - at.top() + 1L) * (at.right() - at.left() + 1);
        String rows = Numbers.counted(grid.getItems().size(), "row")
                + (selected > 1 ? ", " + Numbers.count(selected) + " cells selected" : "");
        status.setText(input.verdictOnTyping()
                .orElseGet(() -> rows
                        + grid.cursorId()
                                .map(id -> describe(id, grid.cursorColumn()))
                                .orElse("")));
    }

    private String describe(String id, String column) {
        String saved = grid.cells()
                .changedFrom(id, column)
                .map(old ->
                        " (saved: " + (old.isNothing() ? "none" : grid.cells().shownText(old, id, column)) + ")")
                .orElse("");
        return grid.cells()
                .cursor(id, column)
                .map(cursor -> "  ·  " + cursor.path()
                        + (cursor.isFormula() ? " " + cursor.get().text() : "") + saved + "  ·  "
                        + grid.cells()
                                .overrideNote(id, column)
                                .orElse(cursor.slot().help()))
                .orElse("");
    }

    private Cells cells() {
        return new Cells(
                valueEditor.saved(),
                valueEditor.edited(),
                table.getValue(),
                valueEditor::overrideNote,
                valueEditor.format(),
                level.level());
    }
}
