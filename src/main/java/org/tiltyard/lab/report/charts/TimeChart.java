package org.tiltyard.lab.report.charts;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.lab.report.charts.Surface.Anchor;
import org.tiltyard.lab.report.charts.Surface.Ink;
import org.tiltyard.lab.report.charts.Surface.Point;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Geometry;

/**
 * Values over a stretch of one fight. Side A is dashed and side B is solid.
 *
 * @param unit of the upward axis, such as "%"
 * @param stacked whether B's series lie on top of each other as areas. They must then share their times
 * @param turn in a fight in turns, the seconds for which each value holds, so that it is drawn as a step. Otherwise 0
 * @param cursor the time whose values are written out, if any
 */
public record TimeChart(
        String title,
        String unit,
        double from,
        double until,
        List<Series> series,
        boolean stacked,
        double turn,
        OptionalDouble cursor)
        implements Chart {
    private static final double LINE_HEIGHT = 14;
    private static final double PADDING = 6;
    private static final double SWATCH = 7;

    /** The legend wraps before it cuts a name shorter than this. */
    private static final int FEWEST_LETTERS = 18;

    private static final String KEY_TO_SIDES = "A is dashed";

    /**
     * @param a absent unless the sides are compared
     * @param b absent for a series that only A has, such as its total over B's stack
     * @param scale turns a value into the axis's unit. The cursor gives values as they are
     */
    public record Series(String name, Ink ink, Optional<Samples> a, Optional<Samples> b, double scale) {}

    /** A series as it is drawn: its points, in the axis's unit. */
    private record Trace(Ink ink, boolean dashed, List<Point> points) {}

    public TimeChart withCursor(OptionalDouble seconds) {
        return new TimeChart(title, unit, from, until, series, stacked, turn, seconds);
    }

    @Override
    public double leastHeight() {
        return 70;
    }

    @Override
    public void draw(Surface surface) {
        List<Trace> traces = traces((int) surface.width());
        DoubleStream heights =
                traces.stream().flatMap(trace -> trace.points().stream()).mapToDouble(Point::y);
        double top = drawLegend(surface);
        Plot plot = Plot.compact(
                surface, from, until, " s", DoubleStream.concat(DoubleStream.of(0, 1), heights), unit, top);
        List<Point> floor = List.of(plot.point(from, 0));
        for (Trace trace : traces) {
            List<Point> pixels = (turn > 0 ? asSteps(trace.points()) : trace.points())
                    .stream().map(point -> plot.point(point.x(), point.y())).toList();
            if (stacked && !trace.dashed()) {
                fillBetween(plot, floor, pixels, trace.ink());
                floor = pixels;
            } else {
                surface.line(pixels, trace.ink(), trace.dashed() ? 1 : 1.6, trace.dashed());
            }
        }

        cursor.stream().filter(plot.across()::covers).forEach(seconds -> drawCursor(plot, seconds));
    }

    /** A line for each series, such as "blue 12.5" or, beside A, "blue 10 → 12.5". */
    public List<String> readings(double seconds) {
        return series.stream()
                .map(each -> each.name() + "  " + figures(each, turn > 0 ? Math.floor(seconds / turn) * turn : seconds))
                .toList();
    }

    private static String figures(Series series, double seconds) {
        return Stream.of(series.a(), series.b())
                .flatMap(Optional::stream)
                .map(samples -> samples.valueAt(seconds))
                .map(value -> value.isPresent() ? Numbers.rounded(value.getAsDouble(), 1) : "–")
                .collect(joining(" → "));
    }

    /** B's come first, so that A's dashes lie over them. */
    private List<Trace> traces(int mostPoints) {
        List<Trace> traces = new ArrayList<>();
        for (Series each : series) {
            each.b()
                    .map(samples -> visible(samples, each.scale(), mostPoints))
                    .ifPresent(points -> traces.add(new Trace(
                            each.ink(),
                            false,
                            stacked && !traces.isEmpty()
                                    ? onTopOf(traces.get(traces.size() - 1).points(), points)
                                    : points)));
        }
        for (Series each : series) {
            each.a()
                    .ifPresent(samples ->
                            traces.add(new Trace(each.ink(), true, visible(samples, each.scale(), mostPoints))));
        }
        return traces;
    }

    /** The points within the stretch, thinned to about one a pixel. The first and the last are moved in to its ends. */
    private List<Point> visible(Samples samples, double scale, int mostPoints) {
        if (samples.size() == 0 || samples.time(samples.size() - 1) < from || samples.time(0) > until) {
            return List.of();
        }
        int first = Math.max(0, samples.pointAt(from));
        int last = Math.min(samples.size() - 1, samples.pointAt(until) + 1);
        int stride = 1 + (last - first) / mostPoints;
        return IntStream.concat(
                        IntStream.iterate(first, point -> point < last, point -> point + stride), IntStream.of(last))
                .mapToObj(point -> {
                    double time = Geometry.clamp(samples.time(point), from, until);
                    return new Point(time, samples.value(Math.max(0, samples.pointAt(time))) * scale);
                })
                .toList();
    }

    private static List<Point> onTopOf(List<Point> below, List<Point> own) {
        return IntStream.range(0, own.size())
                .mapToObj(place -> new Point(
                        own.get(place).x(),
                        below.get(place).y() + own.get(place).y()))
                .toList();
    }

    private List<Point> asSteps(List<Point> points) {
        List<Point> corners = new ArrayList<>();
        for (int place = 0; place < points.size(); place++) {
            Point point = points.get(place);
            double end = place + 1 < points.size() ? points.get(place + 1).x() : Math.min(until, point.x() + turn);
            corners.add(point);
            corners.add(new Point(end, point.y()));
        }
        return corners;
    }

    private static void fillBetween(Plot plot, List<Point> floor, List<Point> top, Ink ink) {
        List<Point> outline = new ArrayList<>(
                floor.size() == top.size()
                        ? floor
                        : top.stream()
                                .map(point -> new Point(point.x(), plot.up().start()))
                                .toList());
        Collections.reverse(outline);
        outline.addAll(top);
        plot.surface().fill(outline, ink, 0.8);
    }

    /** Wraps where it must, and returns the height that it has taken. */
    private double drawLegend(Surface surface) {
        double x = Plot.COMPACT_LEFT;
        double y = LINE_HEIGHT / 2;
        double room = (surface.width() - x) / Math.max(1, series.size()) - SWATCH - 2 * PADDING;
        double meanName =
                series.stream().mapToInt(each -> each.name().length()).average().orElse(0);
        int longestName = meanName * Surface.CHARACTER <= room
                ? Integer.MAX_VALUE
                : Math.max(FEWEST_LETTERS, (int) (room / Surface.CHARACTER));
        for (Series each : series) {
            String name = StringUtils.abbreviateMiddle(each.name(), "…", longestName);
            double width = SWATCH + PADDING + name.length() * Surface.CHARACTER;
            if (x > Plot.COMPACT_LEFT && x + width > surface.width()) {
                x = Plot.COMPACT_LEFT;
                y += LINE_HEIGHT;
            }
            if (each.b().isPresent()) {
                surface.fill(new Surface.Box(x, y - SWATCH / 2, SWATCH, SWATCH), each.ink(), 1);
            } else {
                surface.line(List.of(new Point(x - 2, y), new Point(x + SWATCH + 1, y)), each.ink(), 1, true);
            }
            surface.text(name, x + SWATCH + 3, y, Anchor.START, Ink.FAINT);
            x += width + PADDING;
        }
        if (isCompared() && x + KEY_TO_SIDES.length() * Surface.CHARACTER < surface.width() - Plot.RIGHT) {
            surface.text(KEY_TO_SIDES, surface.width() - Plot.RIGHT, y, Anchor.END, Ink.FAINT);
        }
        return y + LINE_HEIGHT;
    }

    private boolean isCompared() {
        return series.stream().anyMatch(each -> each.a().isPresent() && each.b().isPresent());
    }

    /** The figures stand on the side of the cursor that has more room. */
    private void drawCursor(Plot plot, double seconds) {
        Surface surface = plot.surface();
        plot.upright(seconds, Ink.FAINT, 1, false);
        String heading = Numbers.fixed(seconds, 2) + " s" + (isCompared() ? ", A → B" : "");
        List<String> lines = readings(seconds);
        int longest = Stream.concat(lines.stream(), Stream.of(heading))
                .mapToInt(String::length)
                .max()
                .orElse(0);
        double width = longest * Surface.CHARACTER + SWATCH + 2 * PADDING;
        double x = plot.across().pixel(seconds);
        double left = Math.max(0, x > surface.width() / 2 ? x - width - PADDING : x + PADDING);
        double top = plot.up().end();
        double height = (lines.size() + 1) * LINE_HEIGHT + PADDING;
        surface.fill(new Surface.Box(left - 1, top - 1, width + 2, height + 2), Ink.FAINT, 0.4);
        surface.fill(new Surface.Box(left, top, width, height), Ink.PAPER, 0.95);
        double y = top + (PADDING + LINE_HEIGHT) / 2;
        surface.text(heading, left + PADDING, y, Anchor.START, Ink.FAINT);
        for (int line = 0; line < lines.size(); line++) {
            y += LINE_HEIGHT;
            surface.fill(
                    new Surface.Box(left + PADDING, y - SWATCH / 2, SWATCH, SWATCH),
                    series.get(line).ink(),
                    1);
            surface.text(lines.get(line), left + PADDING + SWATCH + 4, y, Anchor.START, Ink.TEXT);
        }
    }
}
