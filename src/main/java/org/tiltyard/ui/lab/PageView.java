package org.tiltyard.ui.lab;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.image.Image;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.charts.ChartView;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.widgets.DropDown;
import org.tiltyard.ui.widgets.Unrolling;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;
import org.tiltyard.ui.widgets.forms.SaveForm;
import org.tiltyard.ui.widgets.pictures.Pictures;

/** Any study's result: its verdict, one of its charts, and one of its tables. */
final class PageView extends VBox {
    private static final double WIDEST_COLUMN = 260;
    private static final double CELL_PADDING = 22;
    private static final double TABLE_FONT_SIZE = 12;
    private static final double SCROLL_BAR = 24;
    private static final double PROSE_WIDTH = 640;
    private static final double LEAST_CHART_SHARE = 0.4;
    private static final double LEAST_STACKED_SHARE = 0.42;
    private static final double MOST_STACKED_SHARE = 0.6;
    /** The height of a tall room, as a share of its width. */
    private static final double TALL = 0.6;
    /** The height of one line of the verdict, and of all that stands above and below a chart but the verdict. */
    private static final double LINE = 18;

    private static final double AROUND_THE_CHART = 56;
    /** The height in which a finding and its buttons can be read. */
    private static final double PROSE_HEIGHT = 220;

    /** In less, a table has no room for a line under its heading. */
    private static final double LEAST_USEFUL_HEIGHT = 72;

    private final Label verdict = Widgets.note(Styles.TEXT_BOLD);
    private final Tooltip wholeVerdict = new Tooltip();
    private final Label warning = Widgets.note(Styles.WARNING);
    private final Label pointedAt = Widgets.label("", "detail", Styles.TEXT_MUTED);
    private final ComboBox<Chart> charts = Widgets.named(new DropDown<>(), "Chart");
    private final ComboBox<Page.Grid> grids = Widgets.named(new DropDown<>(), "Table");
    private final TableView<Page.Line> table = new TableView<>();
    private final Unrolling lines = new Unrolling(table);
    private final ProseList prose;
    private final StackPane tableRoom = new StackPane();
    private final SplitPane halves = new SplitPane();
    private final ChartView chart;
    private final Draft draft;
    private @Nullable Page page;

    PageView(Draft draft, ViewOptions options, Consumer<Pick> picked) {
        this.draft = draft;
        chart = new ChartView("lab-chart", options);
        prose = new ProseList(picked);
        table.visibleProperty().bind(prose.visibleProperty().not());
        chart.onPointedAt(words -> pointedAt.setText(words.isEmpty() && page != null ? captionOf(page) : words));
        chart.onPicked(picked);
        tableRoom.getChildren().add(prose);
        verdict.setId("verdict");
        // Where room is short, the verdict is cut and not the chart. Its tooltip holds all of it.
        verdict.maxHeightProperty()
                .bind(Bindings.createDoubleBinding(
                        () -> Math.max(
                                LINE, getHeight() - AROUND_THE_CHART - Math.min(PROSE_HEIGHT, chart.getMinHeight())),
                        heightProperty(),
                        chart.minHeightProperty()));
        verdict.setMinHeight(LINE);
        wholeVerdict.textProperty().bind(verdict.textProperty());
        wholeVerdict.setWrapText(true);
        wholeVerdict.setMaxWidth(PROSE_WIDTH);
        verdict.setTooltip(wholeVerdict);
        warning.setId("lab-warning");
        grids.setId("lab-grids");
        table.setId("lab-table");
        table.getStyleClass().add(Styles.DENSE);
        table.setFixedCellSize(22);
        table.setPlaceholder(new Label("None."));
        table.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, was, line) ->
                        Optional.ofNullable(line).map(Page.Line::pick).ifPresent(pick -> follow(pick, picked)));
        charts.setConverter(Widgets.shownAs(Chart::title));
        grids.setConverter(Widgets.shownAs(Page.Grid::title));
        charts.valueProperty()
                .addListener((property, was, is) -> Optional.ofNullable(is).ifPresent(chart::show));
        grids.valueProperty()
                .addListener((property, was, is) -> Optional.ofNullable(is).ifPresent(this::showGrid));
        ScrollPane scroll = new ScrollPane(chart);
        scroll.setFitToWidth(true);
        scroll.setFitToHeight(true);
        halves.getItems()
                .addAll(
                        half(charts, Widgets.button("PNG…", this::saveChart), scroll),
                        half(grids, Widgets.button("CSV…", this::saveResult), tableRoom));
        layoutBoundsProperty()
                .map(room -> isTall())
                .addListener((property, was, is) -> Platform.runLater(this::arrange));
        Label cramped = Widgets.label("Enlarge the tabs to see the chart and the table.", Styles.TEXT_MUTED);
        cramped.visibleProperty().bind(halves.heightProperty().lessThan(LEAST_USEFUL_HEIGHT));
        halves.visibleProperty().bind(cramped.visibleProperty().not());
        StackPane body = new StackPane(cramped, halves);
        body.setMinHeight(0);
        body.setPrefHeight(0);
        VBox.setVgrow(body, Priority.ALWAYS);
        setSpacing(4);
        setMinHeight(0);
        getChildren().addAll(verdict, warning, body, pointedAt);
    }

    void show(Page shown) {
        page = shown;
        verdict.setText(shown.verdict());
        pointedAt.setText(captionOf(shown));
        charts.getItems().setAll(shown.charts());
        grids.getItems().setAll(shown.grids());
        shown.warningGrid().ifPresent(grids.getItems()::add);
        warning.setText(firstOf(shown.warnings()));
        charts.setValue(shown.charts().get(0));
        grids.setValue(shown.grids().get(0));
        arrange();
    }

    /** Whether there is room for the whole verdict, the whole chart, and a finding or two. */
    boolean fits() {
        double content = Math.max(chart.getMinHeight(), prose.isVisible() ? PROSE_HEIGHT : 0);
        return verdict.prefHeight(getWidth()) + AROUND_THE_CHART + content <= getHeight();
    }

    void saveChart() {
        Image picture = chart.picture();
        SaveForm.show(this, "Save the chart", draft, "chart.png", () -> Pictures.png(picture));
    }

    void saveResult() {
        SaveForm.show(this, "Save the result", draft, "result.csv", requireNonNull(page)::csv);
    }

    private static String captionOf(Page shown) {
        return shown.players().isEmpty() ? shown.title() : shown.title() + ". " + shown.players();
    }

    private static String firstOf(List<Problem> warnings) {
        if (warnings.isEmpty()) {
            return "";
        }
        return "⚠ " + warnings.get(0).path() + ": " + warnings.get(0).message()
                + (warnings.size() > 1 ? " The table \"Warnings\" lists the others." : "");
    }

    private static VBox half(ComboBox<?> chooser, Button export, Region content) {
        VBox.setVgrow(content, Priority.ALWAYS);
        content.setMinHeight(0);
        VBox half = new VBox(3, Widgets.row(chooser, Widgets.spacer(), export), content);
        half.setMinSize(0, 0);
        half.setPadding(new Insets(2, 3, 0, 3));
        return half;
    }

    private void showGrid(Page.Grid grid) {
        prose.setVisible(grid.prose());
        table.getItems().clear();
        if (grid.prose()) {
            prose.show(grid);
            return;
        }
        if (lines.getParent() == null) {
            // Not before, since the tab would be slow to open.
            tableRoom.getChildren().add(0, lines);
        }
        lines.startAgain();
        table.getColumns()
                .setAll(IntStream.range(0, grid.header().size())
                        .mapToObj(place -> column(grid, place))
                        .toList());
        table.getItems().setAll(grid.lines());
    }

    /** In a tall room the chart stands over the table, so that each has the whole width. */
    private void arrange() {
        boolean stacked = isTall();
        halves.setOrientation(stacked ? Orientation.VERTICAL : Orientation.HORIZONTAL);
        if (stacked) {
            halves.setDividerPositions(Geometry.clamp(
                    (chart.getMinHeight() + 2 * AROUND_THE_CHART) / getHeight(),
                    LEAST_STACKED_SHARE,
                    MOST_STACKED_SHARE));
        } else {
            makeRoomForTable();
        }
    }

    private boolean isTall() {
        return getHeight() > TALL * getWidth();
    }

    private void makeRoomForTable() {
        double wanted = prose.isVisible()
                ? PROSE_WIDTH
                : table.getColumns().stream()
                                .mapToDouble(TableColumn::getPrefWidth)
                                .sum()
                        + SCROLL_BAR;
        halves.setDividerPositions(Geometry.clamp(1 - wanted / Math.max(1, getWidth()), LEAST_CHART_SHARE, 0.5));
    }

    private void follow(Pick pick, Consumer<Pick> elsewhere) {
        if (pick instanceof Pick.OneChart wanted) {
            charts.getItems().stream()
                    .filter(each -> each.title().equals(wanted.title()))
                    .findFirst()
                    .ifPresent(charts::setValue);
        } else {
            elsewhere.accept(pick);
        }
    }

    private static TableColumn<Page.Line, String> column(Page.Grid grid, int place) {
        TableColumn<Page.Line, String> column = new TableColumn<>(grid.header().get(place));
        String longest = grid.lines().stream()
                .map(line -> line.cells().get(place))
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        double widest = Math.max(widthOf(longest, FontWeight.NORMAL), widthOf(column.getText(), FontWeight.BOLD));
        // The last column pushes no other out of view, so a whole warning can be read there.
        boolean last = place == grid.header().size() - 1;
        column.setPrefWidth(last ? widest + CELL_PADDING : Math.min(WIDEST_COLUMN, widest + CELL_PADDING));
        column.setSortable(false);
        column.setCellValueFactory(line -> new ReadOnlyStringWrapper(
                line.getValue().cells().size() > place ? line.getValue().cells().get(place) : ""));
        return column;
    }

    private static double widthOf(String words, FontWeight weight) {
        Text text = new Text(words);
        text.setFont(Font.font(null, weight, TABLE_FONT_SIZE));
        return text.getLayoutBounds().getWidth();
    }
}
