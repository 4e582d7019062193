package org.tiltyard.ui.editors.sheet.custom;

import static java.util.stream.Collectors.toSet;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.css.PseudoClass;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.layout.SideBySide;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.editors.field.FieldEditor;
import org.tiltyard.ui.editors.sheet.parts.SheetEditors;
import org.tiltyard.ui.model.editing.SheetLayout;
import org.tiltyard.ui.model.editing.ValueEditor;

/** The numbers of a row and of its neighbours, such as a fighter's stances, in a column each. */
public final class RowsSideBySide implements CustomEditor {
    private static final int COLUMNS = 3;

    private final ValueEditor valueEditor;
    private final GridPane grid = new GridPane();
    private final Map<ValuePath, Hyperlink> titles = new LinkedHashMap<>();
    private final List<ValueCursor> numbers;

    RowsSideBySide(ValueEditor valueEditor, ValueCursor row, SheetEditors editors) {
        this.valueEditor = valueEditor;
        numbers = row.children().stream()
                .filter(field -> field.shape().is(Shape.Numeric.class))
                .toList();
        grid.getStyleClass().add("side-by-side");
        grid.getColumnConstraints().add(new ColumnConstraints());
        for (ValuePath each : rowsBeside(valueEditor.edited(), row)) {
            Hyperlink title = new Hyperlink();
            title.setOnAction(event -> editors.fields().selection().scrollTo(each));
            title.pseudoClassStateChanged(PseudoClass.getPseudoClass("chosen"), each.equals(row.path()));
            title.setMaxWidth(Double.MAX_VALUE);
            titles.put(each, title);
            grid.add(title, titles.size(), 0);
            grid.getColumnConstraints()
                    .add(new ColumnConstraints(0, 0, Double.MAX_VALUE, Priority.ALWAYS, HPos.LEFT, true));
        }
        numbers.forEach(number -> addLine(number, editors));
    }

    /** The row and its nearest neighbours, in the table's order. There are none unless its record asks for them. */
    public static List<ValuePath> rowsBeside(Pack pack, ValueCursor row) {
        if (SheetLayout.markOn(row, SideBySide.class).isEmpty()) {
            return List.of();
        }
        Table<?> table = Tables.named(row.path().table());
        List<String> ids = pack.ids(table);
        int first = Math.max(0, Math.min(ids.indexOf(row.path().id()) - COLUMNS / 2, ids.size() - COLUMNS));
        return ids.stream().skip(first).limit(COLUMNS).map(table::path).toList();
    }

    @Override
    public Node node() {
        return grid;
    }

    @Override
    public void refresh() {
        titles.forEach((row, title) -> title.setText(valueEditor.edited().titleOf(row)));
    }

    @Override
    public Set<ValuePath> replaces() {
        return numbers.stream().map(ValueCursor::path).collect(toSet());
    }

    private void addLine(ValueCursor number, SheetEditors editors) {
        int line = grid.getRowCount();
        Label name = new Label((number.slot().label() + " " + number.shape().symbol()).strip());
        name.setMinWidth(Region.USE_PREF_SIZE);
        name.setOnMouseEntered(mouse -> editors.explain(number));
        grid.addRow(line, name);
        VBox beneath = new VBox();
        beneath.setPrefWidth(0);
        for (ValuePath row : titles.keySet()) {
            FieldEditor editor = editors.addWithCurveIn(
                    valueEditor.edited().cursor(row.child(number.slot().name())), beneath);
            beneath.getChildren().add(0, editor.detachNotes(valueEditor.edited().titleOf(row)));
            grid.addRow(line, editor.box());
        }
        grid.add(beneath, 0, line + 1, GridPane.REMAINING, 1);
    }
}
