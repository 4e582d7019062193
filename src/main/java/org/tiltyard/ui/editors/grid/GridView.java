package org.tiltyard.ui.editors.grid;

import atlantafx.base.theme.Tweaks;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.skin.VirtualFlow;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.ui.widgets.SlowWork;

/**
 * Shows cells, sorted and filtered, with the ids held at the left edge. It keeps a {@link CellRange} of its own, since a
 * table view's holds an object for each selected cell.
 */
final class GridView extends TableView<String> {
    private static final double ID_WIDTH = 130;
    private static final double ROW_HEIGHT = 23;
    private static final double PIXELS_A_LETTER = 7;
    private static final int FEWEST_LETTERS = 6;
    private static final int MOST_LETTERS = 24;
    private static final int ROWS_MEASURED = 8;
    private static final int NEW_ROWS_A_STEP = 2;
    private static final int NEW_COLUMNS_A_STEP = 10;

    private final ObjectProperty<CellRange> selection = new SimpleObjectProperty<>(CellRange.of(0, 0));
    private final DoubleProperty scrolled = new SimpleDoubleProperty();
    private Cells cells;
    private List<String> columns = List.of();
    private Listing.Rows rows = Listing.Rows.NONE;
    private boolean arranging;
    private boolean cursorAwaitsLayout;
    private final Runnable fillSoon = SlowWork.whenAsked(this::fillMoreRows);

    /** @param sortAgain is told when a person has changed the order */
    GridView(Cells cells, Runnable sortAgain) {
        this.cells = cells;
        setId("grid");
        setAccessibleText("Table");
        setSelectionModel(null);
        setPlaceholder(new Label("No rows to show."));
        getStyleClass().add(Tweaks.EDGE_TO_EDGE);
        setFixedCellSize(ROW_HEIGHT);
        setRowFactory(view -> new GridRow(this));
        setSortPolicy(view -> {
            if (!arranging && !rows.passing().isEmpty()) {
                sortAgain.run();
            }
            return true;
        });
        selection.addListener((property, was, is) -> drawn().forEach(GridCell::markSelection));
        skinProperty()
                .addListener((property, was, is) -> sideways().ifPresent(bar -> scrolled.bind(bar.valueProperty())));
        scrolled.addListener((property, was, is) -> {
            lookupAll(".column-header.ids").forEach(this::holdAtTheEdge);
            layOutRows();
        });
        widthProperty().addListener((property, was, is) -> layOutRows());
    }

    Cells cells() {
        return cells;
    }

    /** How many pixels have scrolled off to the left. */
    double scrolled() {
        return scrolled.get();
    }

    boolean hasAllColumns() {
        return getColumns().size() == columns.size();
    }

    /** A cell is slow to make and style, so the rows that lack some get them in short steps, from the top down. */
    void awaitCells() {
        fillSoon.run();
    }

    ObjectProperty<CellRange> selection() {
        return selection;
    }

    Listing listing(Cells fresh, String filter, boolean sortsAgain) {
        if (isAnotherTable(fresh)) {
            return new Listing(fresh, filter, List.of(), Listing.Rows.NONE, false);
        }
        List<Listing.SortKey> keys = getSortOrder().stream()
                .map(column ->
                        new Listing.SortKey(column.getText(), column.getSortType() == TableColumn.SortType.ASCENDING))
                .toList();
        return new Listing(fresh, filter, keys, rows, sortsAgain);
    }

    void show(Cells fresh, Listing.Rows listed) {
        arranging = true;
        boolean otherTable = isAnotherTable(fresh);
        cells = fresh;
        if (otherTable) {
            getSortOrder().clear();
            getItems().clear();
            columns = fresh.columns();
            getColumns().clear();
            SlowWork.inSteps(this::addMoreColumns);
            selection.set(CellRange.of(0, 0));
            sideways().ifPresent(bar -> bar.setValue(0));
        }
        rows = listed;
        if (!getItems().equals(rows.sorted())) {
            arrange(rows.sorted());
        }
        arranging = false;
        layOutRows();
    }

    private boolean isAnotherTable(Cells fresh) {
        return !fresh.table().equals(cells.table()) || !fresh.columns().equals(columns);
    }

    /** Selects, and scrolls just far enough to show the cursor. */
    void select(CellRange wanted) {
        selection.set(wanted.clampedTo(getItems().size(), columns.size()));
        showCursor();
    }

    @Override
    protected void layoutChildren() {
        super.layoutChildren();
        if (cursorAwaitsLayout) {
            cursorAwaitsLayout = false;
            Platform.runLater(this::showCursor);
        }
    }

    /** A grid that has not been on show yet, or has just been filled, tries again once it is laid out. */
    private void showCursor() {
        if (!(lookup(".virtual-flow") instanceof VirtualFlow<?> flow)
                || flow.getHeight() == 0
                || !fillsTheView()
                || flow.getCellCount() != getItems().size()) {
            cursorAwaitsLayout = true;
        } else if (!getItems().isEmpty()) {
            // A long leap goes by an estimate, which can fall a row short.
            cursorAwaitsLayout = flow.getVisibleCell(selection.get().row()) == null;
            flow.scrollTo(selection.get().row());
            sideways().ifPresent(bar -> showColumn(bar, selection.get().column()));
            requestLayout();
        }
    }

    /** Whether the cursor's column has come, and with it the scroll bar that may cover a row. */
    private boolean fillsTheView() {
        int count = getColumns().size();
        return count == columns.size()
                || (count > selection.get().column()
                        && getColumns().stream()
                                        .mapToDouble(TableColumn::getWidth)
                                        .sum()
                                > getWidth());
    }

    Block selected() {
        CellRange chosen = selection.get();
        return block(chosen.top(), chosen.bottom() + 1, chosen.left(), chosen.right() + 1);
    }

    /** From the selection's first cell to the table's last. */
    Block onward() {
        return block(selection.get().top(), getItems().size(), selection.get().left(), columns.size());
    }

    Optional<String> cursorId() {
        return getItems().isEmpty()
                ? Optional.empty()
                : Optional.of(getItems().get(selection.get().row()));
    }

    String cursorColumn() {
        return columns.get(selection.get().column());
    }

    Optional<GridCell> cursorCell() {
        layout();
        shownRows().filter(row -> row.getIndex() == selection.get().row()).forEach(row -> row.placeCells(true));
        return drawn().filter(cell -> cell.row() == selection.get().row()
                        && cell.place() == selection.get().column())
                .findFirst();
    }

    private Block block(int top, int end, int left, int right) {
        return new Block(
                cells,
                List.copyOf(getItems().subList(top, Math.min(end, getItems().size()))),
                columns.subList(left, right));
    }

    private void arrange(List<String> ids) {
        CellRange old = selection.get();
        int row = old.row() < getItems().size() ? ids.indexOf(getItems().get(old.row())) : 0;
        selection.set(CellRange.of(Math.max(0, row), old.column()));
        // Setting the items anew would clear the sort order.
        getItems().setAll(ids);
    }

    private TableColumn<String, String> column(int place, List<String> ids) {
        String name = columns.get(place);
        TableColumn<String, String> column = new TableColumn<>(name);
        int letters = ids.stream()
                .limit(ROWS_MEASURED)
                .mapToInt(id -> cells.text(id, name).length())
                .max()
                .orElse(0);
        column.setPrefWidth(
                place == 0
                        ? ID_WIDTH
                        : PIXELS_A_LETTER
                                * (4
                                        + Math.max(
                                                name.length(),
                                                Math.max(FEWEST_LETTERS, Math.min(letters, MOST_LETTERS)))));
        column.setReorderable(false);
        column.widthProperty().addListener((property, was, is) -> layOutRows());
        // A double click on a header's edge measures the column with JavaFX's own cells.
        column.setCellValueFactory(row ->
                new ReadOnlyStringWrapper(cells.shownText(cells.worked(row.getValue(), name), row.getValue(), name)));
        if (place == 0) {
            column.getStyleClass().add("ids");
        } else if (!ids.isEmpty()
                && cells.cursor(ids.get(0), name)
                        .filter(cursor -> cursor.shape().is(Shape.Numeric.class))
                        .isPresent()) {
            column.getStyleClass().add("numbers");
        }
        return column;
    }

    /** A column is slow to measure and to give a header. Returns whether any are still to come. */
    private boolean addMoreColumns() {
        int first = getColumns().size();
        getColumns()
                .addAll(IntStream.range(first, Math.min(columns.size(), first + NEW_COLUMNS_A_STEP))
                        .mapToObj(place -> column(place, rows.passing()))
                        .toList());
        layOutRows();
        return !hasAllColumns();
    }

    /** A row that still lacks cells asks for another step when it is laid out. */
    private void fillMoreRows() {
        shownRows()
                .filter(row -> row.isVisible() && row.lacksCells())
                .sorted(Comparator.comparingInt(GridRow::getIndex))
                .limit(NEW_ROWS_A_STEP)
                .forEach(row -> row.placeCells(true));
        shownRows().filter(GridRow::lacksCells).forEach(GridRow::requestLayout);
    }

    private void holdAtTheEdge(Node node) {
        node.translateXProperty().bind(scrolled);
        node.setViewOrder(-1);
    }

    private void showColumn(ScrollBar bar, int place) {
        if (place > 0) {
            double left = getColumns().stream()
                    .limit(place)
                    .mapToDouble(TableColumn::getWidth)
                    .sum();
            double least = left + getColumns().get(place).getWidth() - bar.getWidth();
            bar.setValue(Math.max(0, Math.min(left - getColumns().get(0).getWidth(), Math.max(least, bar.getValue()))));
        }
    }

    private Optional<ScrollBar> sideways() {
        return lookupAll(".scroll-bar").stream()
                .map(ScrollBar.class::cast)
                .filter(bar -> bar.getOrientation() == Orientation.HORIZONTAL)
                .findFirst();
    }

    private void layOutRows() {
        shownRows().forEach(GridRow::requestLayout);
    }

    private Stream<GridCell> drawn() {
        return shownRows().filter(Node::isVisible).flatMap(GridRow::cells);
    }

    private Stream<GridRow> shownRows() {
        return lookupAll(".table-row-cell").stream()
                .filter(GridRow.class::isInstance)
                .map(GridRow.class::cast);
    }
}
