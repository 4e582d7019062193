package org.tiltyard.ui.charts;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.tiltyard.lab.report.charts.TimeChart;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.model.charts.ChartSubject;
import org.tiltyard.ui.model.charts.FightCharts;
import org.tiltyard.ui.model.charts.TimeCursor;
import org.tiltyard.ui.widgets.ViewOptions;
import org.tiltyard.ui.widgets.Widgets;

/** One chart of the fight, under a title that picks its subject. */
public final class FightChartView extends VBox {
    private final FightCharts charts;
    private final TimeCursor cursor;
    private final Chooser<ChartSubject> title;
    private final ChartView view;
    private final Button enlarge;
    /** A node of its own, so that the chart is not drawn again as the fight plays. */
    private final Region playhead = new Region();

    private ChartSubject subject;
    private TimeChart chart;

    /** @param toggleSize enlarges the chart, or brings the others back */
    public FightChartView(
            String id,
            ChartSubject first,
            FightCharts charts,
            TimeCursor cursor,
            ViewOptions options,
            Consumer<FightChartView> toggleSize) {
        this.charts = charts;
        this.cursor = cursor;
        subject = first;
        chart = charts.chart(first);
        title = new Chooser<>(
                "What this chart shows",
                () -> List.of(ChartSubject.values()),
                charts::titleOf,
                () -> subject,
                this::choose);
        view = new ChartView(id + "-plot", options);
        playhead.getStyleClass().add("playhead");
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        // Behind the canvas, so that it does not cross the cursor's figures.
        view.getChildren().add(0, playhead);
        view.setPrefSize(0, 0);
        TimeGestures.follow(view, cursor, x -> Clock.moment(view.valueAt(x).orElse(0.0)));
        enlarge = Widgets.iconButton(
                Feather.MAXIMIZE_2, "Enlarge this chart, or show the fight again", () -> toggleSize.accept(this));
        enlarge.getStyleClass().add("chart-tool");
        setId(id);
        setMinWidth(0);
        setPrefWidth(0);
        VBox.setVgrow(view, Priority.ALWAYS);
        getChildren().addAll(Widgets.row(title, Widgets.spacer(), enlarge), view);
    }

    public void showEnlarged(boolean enlarged) {
        enlarge.setGraphic(new FontIcon(enlarged ? Feather.MINIMIZE_2 : Feather.MAXIMIZE_2));
    }

    /** Takes the chart afresh from the fight. */
    public void redraw() {
        chart = charts.chart(subject);
        title.setText(chart.title());
        moveCursor();
    }

    public void moveCursor() {
        view.show(chart.withCursor(
                cursor.pointed().stream().mapToDouble(Clock::seconds).findFirst()));
        movePlayhead();
    }

    public void movePlayhead() {
        double seconds = Clock.seconds(cursor.now());
        Optional<ChartView.Axes> axes =
                view.axes().filter(drawn -> drawn.across().covers(seconds));
        playhead.setVisible(axes.isPresent());
        axes.ifPresent(drawn -> {
            playhead.resize(1, drawn.up().start() - drawn.up().end());
            playhead.setTranslateX(Math.floor(drawn.across().pixel(seconds)));
            playhead.setTranslateY(drawn.up().end());
        });
    }

    private void choose(ChartSubject chosen) {
        subject = chosen;
        redraw();
    }
}
