package org.tiltyard.ui.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.TextAlignment;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Scale;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.ui.widgets.Fonts;
import org.tiltyard.ui.widgets.Palette;

/** A canvas as a surface for one drawing of a chart. It remembers what the chart said of its parts. */
final class CanvasSurface implements Surface {
    record Explained(Surface.Box box, String words, Pick pick) {}

    private final GraphicsContext graphics;
    private final Palette palette;
    private final List<Explained> explained = new ArrayList<>();
    private Optional<ChartView.Axes> axes = Optional.empty();

    CanvasSurface(GraphicsContext graphics, Palette palette) {
        this.graphics = graphics;
        this.palette = palette;
        graphics.setFont(Fonts.regular(11));
        graphics.setTextBaseline(VPos.CENTER);
        graphics.setLineJoin(StrokeLineJoin.BEVEL);
        graphics.setLineCap(StrokeLineCap.BUTT);
    }

    Optional<Explained> explanationAt(double x, double y) {
        return explained.stream().filter(each -> each.box().contains(x, y)).findFirst();
    }

    Optional<ChartView.Axes> axes() {
        return axes;
    }

    @Override
    public double width() {
        return graphics.getCanvas().getWidth();
    }

    @Override
    public double height() {
        return graphics.getCanvas().getHeight();
    }

    @Override
    public void fill(List<Surface.Point> outline, Surface.Ink ink, double opacity) {
        graphics.setFill(Palette.faded(colourOf(ink), opacity));
        trace(outline);
        graphics.fill();
    }

    /** The software renderer fills a rectangle much faster than a path. */
    @Override
    public void fill(Surface.Box box, Surface.Ink ink, double opacity) {
        graphics.setFill(Palette.faded(colourOf(ink), opacity));
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }

    @Override
    public void line(List<Surface.Point> points, Surface.Ink ink, double thickness, boolean dashed) {
        graphics.setStroke(colourOf(ink));
        graphics.setLineWidth(thickness);
        graphics.setLineDashes(dashed ? new double[] {4, 3} : new double[0]);
        trace(points);
        graphics.stroke();
    }

    @Override
    public void text(String text, double x, double y, Surface.Anchor anchor, Surface.Ink ink) {
        graphics.setFill(
                ink == Surface.Ink.TEXT || ink == Surface.Ink.FAINT ? colourOf(ink) : palette.legible(colourOf(ink)));
        graphics.setTextAlign(
                switch (anchor) {
                    case START -> TextAlignment.LEFT;
                    case MIDDLE -> TextAlignment.CENTER;
                    case END -> TextAlignment.RIGHT;
                });
        graphics.fillText(text, x, y);
    }

    @Override
    public void explain(Surface.Box box, String words, Pick pick) {
        explained.add(new Explained(box, words, pick));
    }

    @Override
    public void plotted(Scale across, Scale up) {
        axes = Optional.of(new ChartView.Axes(across, up));
    }

    private void trace(List<Surface.Point> points) {
        graphics.beginPath();
        points.stream().findFirst().ifPresent(first -> graphics.moveTo(first.x(), first.y()));
        for (int place = 0; place < points.size(); place++) {
            if (!isInALevelStretch(points, place)) {
                graphics.lineTo(points.get(place).x(), points.get(place).y());
            }
        }
    }

    /** Most of a fight's points are, and the software renderer spends as long on them as on a corner. */
    private static boolean isInALevelStretch(List<Surface.Point> points, int place) {
        if (place == 0 || place == points.size() - 1) {
            return false;
        }
        Surface.Point before = points.get(place - 1);
        Surface.Point point = points.get(place);
        Surface.Point after = points.get(place + 1);
        return before.y() == point.y()
                && point.y() == after.y()
                && (point.x() - before.x()) * (after.x() - point.x()) > 0;
    }

    private Color colourOf(Surface.Ink ink) {
        return Inks.colourOf(ink, palette);
    }
}
