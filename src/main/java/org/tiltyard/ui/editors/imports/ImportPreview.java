package org.tiltyard.ui.editors.imports;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.sheets.Import;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.ui.widgets.Widgets;

/** What an import would change, value by value, or else why it cannot be done. */
final class ImportPreview extends VBox {
    /** One value of the table, and what becomes of it. */
    private record Line(Difference difference, String outcome) {}

    private static final double WIDTH = 720;
    private static final double HEIGHT = 340;
    private static final int LONGEST_VALUE = 400;
    private static final int LONGEST_PROBLEM = 1000;

    private final TableView<Line> differences = new TableView<>();
    private final TextArea problems = new TextArea();
    private final Label summary = new Label();
    private final ReadOnlyObjectWrapper<Optional<Import>> shown = new ReadOnlyObjectWrapper<>(Optional.empty());

    ImportPreview() {
        super(8);
        setId("import-preview");
        setPrefSize(WIDTH, HEIGHT);
        setMinHeight(HEIGHT);
        differences.getStyleClass().addAll(Styles.DENSE, Styles.STRIPED);
        differences.setAccessibleText("Changes");
        differences.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_FLEX_LAST_COLUMN);
        differences.setPlaceholder(new Label());
        addColumn("Value", line -> line.difference().path().toString());
        addColumn("In the pack", line -> textOf(line.difference().was()));
        addColumn("In the file", line -> textOf(line.difference().now()));
        addColumn("Outcome", Line::outcome);
        problems.setId("import-problems");
        problems.setAccessibleText("Problems");
        problems.setEditable(false);
        problems.setWrapText(true);
        Widgets.showWhile(problems, problems.textProperty().isNotEmpty());
        problems.setPrefRowCount(2);
        VBox.setVgrow(problems, Priority.SOMETIMES);
        VBox.setVgrow(differences, Priority.ALWAYS);
        summary.setWrapText(true);
        summary.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(summary, differences, problems);
        showNothing();
    }

    /** The import on show, and none while a file is being read or has been refused. */
    ReadOnlyObjectProperty<Optional<Import>> shown() {
        return shown.getReadOnlyProperty();
    }

    void showNothing() {
        clear("Choose a file to see what it would change. It needs an id column.");
    }

    void showReading() {
        clear("Reading…");
    }

    void show(Import read) {
        clear(read.summary()
                + (read.clashes().isEmpty()
                        ? ""
                        : " The file clashes with the pack on "
                                + Numbers.counted(read.clashes().size(), "value") + "."));
        Set<Difference> clashes = Set.copyOf(read.clashes());
        differences
                .getItems()
                .setAll(Stream.of(
                                read.clashes().stream().map(clash -> new Line(clash, "Clash")),
                                read.differences().stream()
                                        .filter(change -> !clashes.contains(change))
                                        .flatMap(Difference::valueByValue)
                                        .map(change -> new Line(change, "Imported")),
                                read.kept().stream()
                                        .map(newer -> new Difference(
                                                newer.path(), /* before= */ newer.after(), /* after= */ newer.before()))
                                        .map(newer -> new Line(newer, "Pack's is newer")))
                        .flatMap(lines -> lines)
                        .toList());
        problems.setText(lines(read.notes()));
        shown.set(Optional.of(read));
    }

    void show(BadInput refusal) {
        clear("The file cannot be imported as it is.");
        summary.getStyleClass().add("problem");
        problems.setText(lines(refusal.problems()));
        differences.setVisible(false);
        differences.setManaged(false);
    }

    private void clear(String text) {
        summary.setText(text);
        summary.getStyleClass().remove("problem");
        differences.getItems().clear();
        differences.setVisible(true);
        differences.setManaged(true);
        problems.clear();
        shown.set(Optional.empty());
    }

    private void addColumn(String title, Function<Line, String> text) {
        TableColumn<Line, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setCellFactory(own -> new WholeTextCell());
        column.setSortable(false);
        column.setPrefWidth(differences.getColumns().isEmpty() ? WIDTH / 3 : WIDTH / 5);
        differences.getColumns().add(column);
    }

    private static String textOf(Value value) {
        return value.isNothing() ? "—" : StringUtils.abbreviate(value.inWords(), LONGEST_VALUE);
    }

    private static String lines(List<Problem> told) {
        return told.stream()
                .map(problem -> StringUtils.abbreviate(problem.toString(), LONGEST_PROBLEM))
                .collect(joining("\n"));
    }

    /** A list is wider than its column, so a tooltip has the rest. */
    private static final class WholeTextCell extends TableCell<Line, String> {
        @Override
        protected void updateItem(@Nullable String text, boolean empty) {
            super.updateItem(text, empty);
            setText(empty ? null : text);
            Tooltip whole = new Tooltip(text);
            whole.setWrapText(true);
            whole.setMaxWidth(WIDTH);
            setTooltip(empty ? null : whole);
        }
    }
}
