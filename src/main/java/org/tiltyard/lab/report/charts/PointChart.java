package org.tiltyard.lab.report.charts;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import org.tiltyard.lab.report.charts.Surface.Anchor;
import org.tiltyard.lab.report.charts.Surface.Ink;
import org.tiltyard.lab.report.charts.Surface.Point;

/**
 * A few exact values, small enough to stand in the sheet.
 *
 * @param marked the place across of a point that stands out
 * @param framed the values that the axes are made to cover, which are other than the points only while one is dragged
 */
public record PointChart(String title, List<Point> points, boolean joined, OptionalDouble marked, List<Point> framed)
        implements Chart {
    private static final double TOP = 24;
    private static final double RADIUS = 3.5;
    private static final double MARKED_RADIUS = 5;

    /** The share of each axis that is left free past the largest value, where a point can be added. */
    private static final double SPARE = 0.08;

    @Override
    public void draw(Surface surface) {
        DoubleSummaryStatistics across = range(framed.stream().mapToDouble(Point::x));
        DoubleSummaryStatistics up = range(framed.stream().mapToDouble(Point::y));
        Plot plot = Plot.compact(
                surface, across.getMin(), across.getMax(), "", DoubleStream.of(up.getMin(), up.getMax()), "", TOP);
        surface.text(title, 0, 9, Anchor.START, Ink.FAINT);
        if (joined && points.size() > 1) {
            surface.line(points.stream().map(at -> plot.point(at.x(), at.y())).toList(), Ink.ACCENT, 2, false);
        }
        for (Point at : points) {
            boolean standsOut = marked.equals(OptionalDouble.of(at.x()));
            surface.dot(
                    plot.point(at.x(), at.y()), standsOut ? MARKED_RADIUS : RADIUS, standsOut ? Ink.GOLD : Ink.ACCENT);
        }
    }

    /** From zero, so that the curve's steepness is true to the values. */
    private static DoubleSummaryStatistics range(DoubleStream values) {
        DoubleSummaryStatistics range =
                DoubleStream.concat(DoubleStream.of(0), values).summaryStatistics();
        range.accept(range.getMax() + SPARE * (range.getMax() - range.getMin()));
        return range;
    }
}
