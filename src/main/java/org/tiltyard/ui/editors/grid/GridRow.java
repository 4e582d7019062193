package org.tiltyard.ui.editors.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Skin;
import javafx.scene.control.SkinBase;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import org.jspecify.annotations.Nullable;

/**
 * A row of the grid. It has cells for the ids and for the columns in view only, since a table may have eighty columns and
 * JavaFX's own row styles a cell for each.
 */
final class GridRow extends TableRow<String> {
    private final GridView grid;
    private final List<GridCell> cells = new ArrayList<>();
    private boolean lacksCells;

    GridRow(GridView grid) {
        this.grid = grid;
        visibleProperty().addListener((property, was, is) -> requestLayout());
    }

    /** Those on show. */
    Stream<GridCell> cells() {
        return cells.stream().filter(Node::isVisible);
    }

    @Override
    protected Skin<?> createDefaultSkin() {
        return new SkinBase<>(this) {
            @Override
            protected double computePrefWidth(double height, double top, double right, double bottom, double left) {
                return grid.getColumns().stream()
                        .mapToDouble(column -> snapSizeX(column.getWidth()))
                        .sum();
            }

            @Override
            protected void layoutChildren(double x, double y, double width, double height) {
                placeCells(false);
            }
        };
    }

    @Override
    protected void updateItem(@Nullable String id, boolean empty) {
        super.updateItem(id, empty);
        requestLayout();
    }

    boolean lacksCells() {
        return lacksCells;
    }

    /** @param mayMakeCells false to leave any that it lacks to the grid's next step */
    void placeCells(boolean mayMakeCells) {
        lacksCells = false;
        int used = 0;
        double left = 0;
        // JavaFX deals its rows out anew with each new column, and every cell would be painted again.
        boolean waits = isEmpty() || !(mayMakeCells || grid.hasAllColumns());
        for (int place = 0; !waits && place < grid.getColumns().size(); place++) {
            TableColumn<String, ?> column = grid.getColumns().get(place);
            double width = snapSizeX(column.getWidth());
            if (place == 0 || (left + width > grid.scrolled() && left < grid.scrolled() + grid.getWidth())) {
                if (used == cells.size() && !mayMakeCells) {
                    lacksCells = true;
                    if (isVisible()) {
                        grid.awaitCells();
                    }
                    return;
                }
                GridCell cell = cell(used++);
                cell.show(getIndex(), getItem(), place, column.getText());
                cell.resizeRelocate(place == 0 ? grid.scrolled() : left, 0, width, getHeight());
            }
            left += width;
        }
        cells.subList(used, cells.size()).forEach(GridCell::hide);
    }

    /** The first is the id's, which lies over the others as they scroll under it. */
    private GridCell cell(int number) {
        if (number == cells.size()) {
            GridCell cell = new GridCell(grid);
            if (number == 0) {
                cell.getStyleClass().add("ids");
                cell.setViewOrder(-1);
            }
            cells.add(cell);
            getChildren().add(cell);
        }
        return cells.get(number);
    }
}
