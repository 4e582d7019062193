package org.tiltyard.ui.charts;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.Cursor;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Scale;
import org.tiltyard.ui.widgets.Drawing;
import org.tiltyard.ui.widgets.ViewOptions;

/** Draws any of the lab's charts on a canvas, and follows the pointer over it. */
public final class ChartView extends Drawing {
    /** Where a chart's values lie on the canvas. */
    public record Axes(Scale across, Scale up) {}

    private static final double SMALLEST = 60;

    private final ViewOptions options;
    private final ChangeListener<Boolean> followTheme = (property, was, is) -> draw();
    private @Nullable Chart chart;
    private @Nullable CanvasSurface drawn;

    public ChartView(String id, ViewOptions options) {
        this.options = options;
        setId(id);
        setMinWidth(0);
        // The layout bounds change before the canvas has its new size.
        widthProperty().addListener((property, was, is) -> draw());
        heightProperty().addListener((property, was, is) -> draw());
        // Weak, since the options outlive a chart in the sheet.
        options.dark().addListener(new WeakChangeListener<>(followTheme));
    }

    /** @param listener is given the chart's words for the part under the pointer, which are empty where it has none */
    public void onPointedAt(Consumer<String> listener) {
        addEventHandler(
                MouseEvent.MOUSE_MOVED,
                mouse -> listener.accept(
                        under(mouse).map(CanvasSurface.Explained::words).orElse("")));
        addEventHandler(MouseEvent.MOUSE_EXITED, mouse -> listener.accept(""));
    }

    public void onPicked(Consumer<Pick> listener) {
        addEventHandler(
                MouseEvent.MOUSE_MOVED, mouse -> setCursor(pickAt(mouse).isPresent() ? Cursor.HAND : Cursor.DEFAULT));
        addEventHandler(MouseEvent.MOUSE_CLICKED, mouse -> pickAt(mouse).ifPresent(listener));
    }

    public void show(Chart shown) {
        chart = shown;
        setMinHeight(shown.leastHeight());
        setAccessibleText(shown.title());
        draw();
    }

    public Optional<Chart> chart() {
        return Optional.ofNullable(chart);
    }

    /** Empty until a chart with axes has been drawn. */
    public Optional<Axes> axes() {
        return Optional.ofNullable(drawn).flatMap(CanvasSurface::axes);
    }

    /** The value across that lies under a pixel. */
    public Optional<Double> valueAt(double x) {
        return axes().map(axes -> axes.across().value(x));
    }

    /** On the window's background, since a picture has none behind it. */
    public Image picture() {
        SnapshotParameters parameters = new SnapshotParameters();
        parameters.setFill(options.palette().outside());
        return snapshot(parameters, null);
    }

    private Optional<Pick> pickAt(MouseEvent mouse) {
        return under(mouse).map(CanvasSurface.Explained::pick).filter(pick -> !pick.equals(Pick.NOTHING));
    }

    private Optional<CanvasSurface.Explained> under(MouseEvent mouse) {
        return Optional.ofNullable(drawn).flatMap(surface -> surface.explanationAt(mouse.getX(), mouse.getY()));
    }

    private void draw() {
        drawn = new CanvasSurface(cleared(), options.palette());
        if (chart != null && getWidth() >= SMALLEST && getHeight() >= Math.min(SMALLEST, chart.leastHeight())) {
            chart.draw(drawn);
        }
    }
}
