package org.tiltyard.ui.lab.forms;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import org.tiltyard.lab.studies.matrix.Contender;
import org.tiltyard.lab.studies.matrix.Matrix;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.styles.action.rows.StanceRow;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Widgets;

/** A field that lists units, with a menu of them all to spare the typing. */
public final class UnitsField {
    private final Draft draft;
    private final List<Table<?>> tables;
    private final TextField field;
    private final MenuButton adder = Widgets.named(new MenuButton("Add"), "Add to the list");

    /** @param tables those whose rows the menu offers */
    public UnitsField(String id, String prompt, int columns, List<Table<?>> tables, Draft draft) {
        this.draft = draft;
        this.tables = tables;
        field = Fields.text(id, prompt, "", columns);
        adder.setOnShowing(event -> fillMenu());
        // A menu with no items does not open.
        adder.getItems().add(new MenuItem());
    }

    public Node node() {
        return Widgets.row(field, adder);
    }

    public List<String> names() {
        return Fields.wordsIn(field);
    }

    /** Fills the field in, unless the designer has. */
    public void suggest(Stream<ValuePath> units) {
        if (names().isEmpty()) {
            show(units);
        }
    }

    void show(Stream<ValuePath> rows) {
        field.setText(rows.map(this::shortNameOf).distinct().collect(joining(" ")));
    }

    private void fillMenu() {
        adder.getItems()
                .setAll(tables.stream()
                        .filter(table -> !draft.edited().ids(table).isEmpty())
                        .map(this::menuOf)
                        .toList());
    }

    private Menu menuOf(Table<?> table) {
        Pack pack = draft.edited();
        Menu menu = new Menu(table.title());
        menu.getItems()
                .add(item(
                        "All that can fight, and no others",
                        () -> show(pack.ids(table).stream()
                                .map(table::path)
                                .filter(row -> table.equals(StanceRow.TABLE) || Contender.canLose(pack, row)))));
        pack.ids(table).stream()
                .limit(Matrix.MOST_ENTRIES)
                .map(table::path)
                .forEach(row -> menu.getItems()
                        .add(item(
                                pack.titleOf(row),
                                () -> field.setText((field.getText() + " " + shortNameOf(row)).strip()))));
        return menu;
    }

    /** The id alone, where that names one unit and no other. */
    private String shortNameOf(ValuePath row) {
        List<ValuePath> named = draft.edited().units().stream()
                .filter(unit -> unit.id().equals(row.id()))
                .toList();
        return named.equals(List.of(row)) ? row.id() : row.toString();
    }

    private static MenuItem item(String text, Runnable action) {
        return new MenuAction(text, action).menuItem();
    }
}
