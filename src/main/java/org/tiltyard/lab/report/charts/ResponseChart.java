package org.tiltyard.lab.report.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.tiltyard.lab.report.charts.Surface.Anchor;
import org.tiltyard.lab.report.charts.Surface.Ink;

/**
 * A measure over one number's range, small enough to stand under that number's field.
 *
 * @param unit the measure's, such as "%"
 * @param reach values that the upward axis covers whatever the curve does, so that it holds still while the curve sharpens
 */
public record ResponseChart(
        String title,
        double low,
        double high,
        String numberUnit,
        String unit,
        List<Double> reach,
        List<BandChart.Dot> dots,
        List<Zone> zones,
        List<Mark> marks)
        implements Chart {
    private static final double LABEL_HEIGHT = 9;
    private static final double NAME_GAP = 18;
    private static final double NAME_INSET = 4;
    private static final double TICK = 6;

    /** A band of the measure, such as a target's. Its high end may be infinite. */
    public record Zone(String name, double low, double high) {}

    /** A value of the number. Where names would collide, the earlier mark keeps its name. */
    public record Mark(double value, String name, Kind kind) {
        public enum Kind {
            /** Solid as B is, with a handle on the curve. */
            EDITED,
            /** Dashed, as A is. */
            SAVED,
            /** Where one of the pack's variants puts the number. */
            VARIANT,
            /** Any other value that matters, such as one where a foe takes a hit fewer. It is a tick, clear of the curve. */
            NOTE
        }
    }

    @Override
    public double leastHeight() {
        return 110;
    }

    @Override
    public void draw(Surface surface) {
        Plot plot = Plot.compact(surface, low, high, numberUnit, upValues(), unit, 2 * LABEL_HEIGHT + 2);
        zones.forEach(zone -> draw(plot, zone));
        BandChart.band(plot, new BandChart.Line(title, Ink.ACCENT, false, dots));
        surface.line(
                dots.stream().map(dot -> plot.point(dot.x(), dot.y().value())).toList(), Ink.ACCENT, 2, false);
        explainDots(plot);
        List<Surface.Box> names = new ArrayList<>();
        marks.stream().filter(mark -> plot.across().covers(mark.value())).forEach(mark -> draw(plot, mark, names));
    }

    private DoubleStream upValues() {
        return Stream.of(
                        reach.stream(),
                        dots.stream()
                                .flatMap(dot -> Stream.of(
                                        Math.max(0, dot.y().low()), dot.y().high())),
                        zones.stream().flatMap(zone -> Stream.of(zone.low(), zone.high())))
                .flatMap(values -> values)
                .mapToDouble(Double::doubleValue)
                .filter(Double::isFinite);
    }

    /** Its name stands at the left, unless the curve starts there or a value's line would cross it. */
    private void draw(Plot plot, Zone zone) {
        double top = plot.up().pixel(Math.min(zone.high(), plot.up().high()));
        double height = Math.max(2, plot.up().pixel(zone.low()) - top);
        double left = plot.across().start();
        double width = plot.across().end() - left;
        plot.surface().fill(new Surface.Box(left, top, width, height), Ink.GREEN, 0.1);
        DoubleStream.of(top, top + height)
                .forEach(edge -> plot.surface().fill(new Surface.Box(left, Math.rint(edge), width, 1), Ink.GREEN, 0.6));
        double y = top + Math.min(height / 2, LABEL_HEIGHT);
        double length = zone.name().length() * Surface.CHARACTER + 2 * NAME_INSET;
        boolean curveStartsThere = !dots.isEmpty()
                && gapBetween(plot, dots.get(0), y)
                        < Math.min(NAME_GAP, gapBetween(plot, dots.get(dots.size() - 1), y));
        if ((curveStartsThere || hasALineIn(plot, left, length)) && !hasALineIn(plot, left + width - length, length)) {
            plot.surface().text(zone.name(), left + width - NAME_INSET, y, Anchor.END, Ink.GREEN);
        } else {
            plot.surface().text(zone.name(), left + NAME_INSET, y, Anchor.START, Ink.GREEN);
        }
    }

    private boolean hasALineIn(Plot plot, double left, double length) {
        return marks.stream()
                .filter(mark -> mark.kind() != Mark.Kind.NOTE)
                .mapToDouble(mark -> plot.across().pixel(mark.value()))
                .anyMatch(x -> x >= left && x <= left + length);
    }

    private static double gapBetween(Plot plot, BandChart.Dot dot, double y) {
        return Math.abs(plot.up().pixel(dot.y().value()) - y);
    }

    /** Each dot answers for the stretch up to half way to its neighbours. */
    private void explainDots(Plot plot) {
        for (int place = 0; place < dots.size(); place++) {
            BandChart.Dot dot = dots.get(place);
            double from = place == 0 ? low : (dots.get(place - 1).x() + dot.x()) / 2;
            double until =
                    place == dots.size() - 1 ? high : (dots.get(place + 1).x() + dot.x()) / 2;
            plot.surface()
                    .explain(
                            plot.column(plot.across().pixel(from), plot.across().pixel(until)),
                            dot.words(),
                            dot.pick());
        }
    }

    private void draw(Plot plot, Mark mark, List<Surface.Box> names) {
        Ink ink = switch (mark.kind()) {
            case EDITED -> Ink.TEXT;
            case SAVED -> Ink.FAINT;
            case VARIANT -> Ink.PINK;
            case NOTE -> Ink.GOLD;
        };
        if (mark.kind() == Mark.Kind.NOTE) {
            double x = Math.rint(plot.across().pixel(mark.value()));
            plot.surface().fill(new Surface.Box(x, plot.up().pixel(plot.up().high()), 1, TICK), ink, 1);
        } else {
            plot.upright(mark.value(), ink, 1, mark.kind() == Mark.Kind.SAVED);
        }
        if (mark.kind() == Mark.Kind.EDITED) {
            heightAt(mark.value()).ifPresent(height -> {
                plot.surface().dot(plot.point(mark.value(), height), 6, Ink.TEXT);
                plot.surface().dot(plot.point(mark.value(), height), 4, Ink.ACCENT);
            });
        }
        name(plot, mark, ink, names);
    }

    /** Over its line if there is room, and else to one side of it. It never passes the edited value, where it would mislead. */
    private void name(Plot plot, Mark mark, Ink ink, List<Surface.Box> taken) {
        double width = mark.name().length() * Surface.CHARACTER;
        double x = plot.across().pixel(mark.value());
        DoubleStream.of(x - width / 2, x, x - width, x + NAME_GAP, x - width - NAME_GAP)
                .map(left -> Math.max(0, Math.min(left, plot.surface().width() - width)))
                .filter(left -> isOnItsSide(plot, mark, left + width / 2))
                .filter(left -> taken.stream().allMatch(box -> left + width < box.x() || left > box.x() + box.width()))
                .findFirst()
                .ifPresent(left -> {
                    taken.add(new Surface.Box(left, 0, width, 2 * LABEL_HEIGHT));
                    plot.surface().text(mark.name(), left + width / 2, LABEL_HEIGHT, Anchor.MIDDLE, ink);
                });
    }

    private boolean isOnItsSide(Plot plot, Mark mark, double pixel) {
        return marks.stream()
                .filter(other -> other.kind() == Mark.Kind.EDITED && other.value() != mark.value())
                .allMatch(edited -> (mark.value() < edited.value())
                        == (pixel < plot.across().pixel(edited.value())));
    }

    /** Where the drawn line passes a value. */
    private OptionalDouble heightAt(double value) {
        for (int place = 1; place < dots.size(); place++) {
            BandChart.Dot left = dots.get(place - 1);
            BandChart.Dot right = dots.get(place);
            if (left.x() <= value && value <= right.x()) {
                double share = (value - left.x()) / (right.x() - left.x());
                return OptionalDouble.of(
                        left.y().value() + share * (right.y().value() - left.y().value()));
            }
        }
        return OptionalDouble.empty();
    }
}
