package org.tiltyard.ui.panels;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.ui.charts.ChartStyles;
import org.tiltyard.ui.charts.FightChartView;
import org.tiltyard.ui.model.charts.ChartSubject;
import org.tiltyard.ui.model.charts.FightCharts;
import org.tiltyard.ui.model.charts.TimeCursor;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.Panel;
import org.tiltyard.ui.widgets.SlowWork;
import org.tiltyard.ui.widgets.ViewOptions;

/** As many charts of the fight as there is room to read, or one of them enlarged. They share the timeline's cursor. */
public final class ChartsPanel implements Panel {
    private static final double NARROWEST_CHART = 370;

    private final FightCharts charts;
    private final TimeCursor cursor;
    private final BooleanProperty largeTabs;
    private final List<FightChartView> views;
    private final HBox node = new HBox();
    private @Nullable FightChartView enlarged;

    public ChartsPanel(FightCharts charts, TimeCursor cursor, ViewOptions options) {
        this.charts = charts;
        this.cursor = cursor;
        largeTabs = options.largeTabs();
        views = IntStream.range(0, ChartSubject.USUAL.size())
                .mapToObj(place -> new FightChartView(
                        "chart-" + (place + 1),
                        ChartSubject.USUAL.get(place),
                        charts,
                        cursor,
                        options,
                        this::toggleSize))
                .toList();
        views.forEach(view -> HBox.setHgrow(view, Priority.ALWAYS));
        node.setId("fight-charts");
        node.getStylesheets().add(ChartStyles.SHEET);
        Runnable arrangeSoon = SlowWork.whenAsked(this::arrange);
        node.widthProperty().addListener((property, was, is) -> arrangeSoon.run());
        largeTabs.addListener((property, was, is) -> {
            enlarged = is ? enlarged : null;
            arrange();
        });
        node.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE && enlarged != null) {
                toggleSize(enlarged);
            }
        });
        cursor.onChange(this::followCursor);
        arrange();
    }

    @Override
    public String title() {
        return "Charts";
    }

    @Override
    public Node node() {
        return node;
    }

    @Override
    public void refresh() {
        chartsOnShow().forEach(charts.update() ? FightChartView::redraw : FightChartView::movePlayhead);
    }

    @Override
    public String menu() {
        return "View";
    }

    @Override
    public List<MenuAction> actions() {
        return List.of(new MenuAction("Chart the whole fight", cursor::showAll));
    }

    private void followCursor() {
        if (isInFront()) {
            chartsOnShow().forEach(charts.update() ? FightChartView::redraw : FightChartView::moveCursor);
        }
    }

    /** A tab behind another keeps its node, inside one that is hidden. */
    private boolean isInFront() {
        return node.getScene() != null
                && Stream.<Node>iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    private void toggleSize(FightChartView view) {
        enlarged = view.equals(enlarged) ? null : view;
        largeTabs.set(enlarged != null);
        arrange();
        node.requestFocus();
    }

    private void arrange() {
        if (!node.getChildren().equals(chartsOnShow())) {
            node.getChildren().setAll(chartsOnShow());
            charts.update();
            chartsOnShow().forEach(FightChartView::redraw);
            views.forEach(view -> view.showEnlarged(view.equals(enlarged)));
        }
    }

    private List<FightChartView> chartsOnShow() {
        int fitting = (int) Geometry.clamp(node.getWidth() / NARROWEST_CHART, 1, views.size());
        return enlarged == null ? views.subList(0, fitting) : List.of(enlarged);
    }
}
