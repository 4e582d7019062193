package org.tiltyard.ui.editors.link;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.packs.NewLink;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;

/** The rows that a source would give, and what may be wrong with it. */
final class LinkPreview extends VBox {
    private static final double TABLE_HEIGHT = 150;
    private static final double COLUMN_WIDTH = 96;
    private static final double LETTER_WIDTH = 9;
    private static final int WARNING_LINES = 4;
    private static final int SHOWN_DIGITS = 6;

    private final Label summary = new Label();
    private final TableView<ValuePath> rows = new TableView<>();
    private final TextArea warnings = new TextArea();

    LinkPreview() {
        super(6);
        summary.setId("link-summary");
        rows.setId("link-rows");
        rows.setAccessibleText("Rows");
        rows.getStyleClass().addAll(Styles.DENSE, Styles.STRIPED);
        rows.setPlaceholder(new Label());
        rows.setPrefHeight(TABLE_HEIGHT);
        VBox.setVgrow(rows, Priority.ALWAYS);
        warnings.setId("link-warnings");
        warnings.setAccessibleText("Warnings");
        warnings.setEditable(false);
        warnings.setWrapText(true);
        warnings.setPrefRowCount(WARNING_LINES);
        warnings.setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(summary, rows, warnings);
    }

    /** The rows stay on show, since most changes leave them much as they are. */
    void tell(String text) {
        summary.setText(text);
        summary.getStyleClass().removeAll("problem", Styles.WARNING);
    }

    void show(NewLink link) {
        List<String> lines = Stream.concat(
                        link.proposal().doubts().stream(),
                        link.warnings().stream().map(Problem::toString))
                .toList();
        tell(Numbers.counted(link.rows().size(), "row") + " can be read"
                + (link.rowsLeftOut() == 0 ? "." : ", and " + Numbers.count(link.rowsLeftOut()) + " cannot.")
                + (lines.isEmpty() ? "" : " Look over the " + Numbers.counted(lines.size(), "warning") + " below."));
        if (!lines.isEmpty()) {
            summary.getStyleClass().add(Styles.WARNING);
        }
        warnings.setText(lines.stream().map(line -> "• " + line).collect(joining("\n")));
        rows.getItems().clear();
        rows.getColumns().clear();
        addColumn("id", ValuePath::id).setPrefWidth(2 * COLUMN_WIDTH);
        for (String field : link.proposal().source().fields().keySet()) {
            addColumn(
                    StringUtils.substringAfterLast("." + field, "."),
                    row -> textOf(link.pack()
                            .cursor(ValuePath.parse(row + "." + field))
                            .get()));
        }
        rows.getItems().setAll(link.rows());
    }

    void show(BadInput refusal) {
        tell("This cannot be linked as it is.");
        summary.getStyleClass().add("problem");
        warnings.setText(refusal.getMessage());
        rows.getItems().clear();
    }

    private TableColumn<ValuePath, String> addColumn(String title, Function<ValuePath, String> text) {
        TableColumn<ValuePath, String> column = new TableColumn<>(title);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        column.setSortable(false);
        column.setMinWidth(Math.max(COLUMN_WIDTH, LETTER_WIDTH * title.length()));
        rows.getColumns().add(column);
        return column;
    }

    private static String textOf(Value value) {
        return value.number().isPresent()
                ? Numbers.plain(Numbers.significant(value.number().getAsDouble(), SHOWN_DIGITS))
                : value.inWords();
    }
}
