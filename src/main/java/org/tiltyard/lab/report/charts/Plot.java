package org.tiltyard.lab.report.charts;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import org.tiltyard.lab.report.charts.Surface.Anchor;
import org.tiltyard.lab.report.charts.Surface.Ink;

/** Two labelled axes and the room between them. */
record Plot(Surface surface, Scale across, Scale up) {
    static final double TOP = 26;
    static final double BOTTOM = 38;
    static final double RIGHT = 18;
    private static final double LEFT = 52;
    private static final double COMPACT_BOTTOM = 20;
    static final double COMPACT_LEFT = 40;
    private static final double COMPACT_RIGHT = 14;

    static Plot draw(
            Surface surface, String acrossName, DoubleStream acrossValues, String upName, DoubleStream upValues) {
        Scale across = Scale.over(acrossValues.summaryStatistics(), LEFT, surface.width() - RIGHT);
        Scale up = Scale.over(upValues.summaryStatistics(), surface.height() - BOTTOM, TOP);
        surface.text(upName, 4, 10, Anchor.START, Ink.TEXT);
        drawUp(surface, across, up, "");
        drawAcross(surface, across, up.start(), acrossName);
        return new Plot(surface, across, up);
    }

    /** For a small chart that is named elsewhere: the ticks carry the units, and the axes have no names.
     *
     * @param top how many pixels to leave free above it
     */
    static Plot compact(
            Surface surface,
            double from,
            double until,
            String acrossUnit,
            DoubleStream upValues,
            String upUnit,
            double top) {
        Scale across = Scale.over(
                DoubleStream.of(from, until).summaryStatistics(), COMPACT_LEFT, surface.width() - COMPACT_RIGHT);
        Scale up = Scale.over(upValues.summaryStatistics(), surface.height() - COMPACT_BOTTOM, top)
                .rounded();
        drawUp(surface, across, up, upUnit);
        drawTicks(surface, across, up.start(), acrossUnit);
        surface.plotted(across, up);
        return new Plot(surface, across, up);
    }

    static void drawAcross(Surface surface, Scale across, double floor, String name) {
        drawTicks(surface, across, floor, "");
        surface.text(name, (across.start() + across.end()) / 2, floor + 28, Anchor.MIDDLE, Ink.TEXT);
    }

    private static void drawUp(Surface surface, Scale across, Scale up, String unit) {
        DoubleFunction<String> label = TickLabels.of(up.ticks());
        for (double tick : up.ticks()) {
            double y = Math.rint(up.pixel(tick));
            surface.fill(new Surface.Box(across.start(), y, across.end() - across.start(), 1), Ink.FAINT, 0.16);
            surface.text(label.apply(tick) + unit, across.start() - 5, y, Anchor.END, Ink.FAINT);
        }
    }

    private static void drawTicks(Surface surface, Scale across, double floor, String unit) {
        surface.fill(
                new Surface.Box(across.start(), Math.rint(floor), across.end() - across.start(), 1), Ink.FAINT, 0.6);
        DoubleFunction<String> label = TickLabels.of(across.ticks());
        for (double tick : across.ticks()) {
            surface.fill(new Surface.Box(Math.rint(across.pixel(tick)), Math.rint(floor), 1, 4), Ink.FAINT, 0.6);
            surface.text(label.apply(tick) + unit, across.pixel(tick), floor + 12, Anchor.MIDDLE, Ink.FAINT);
        }
    }

    /** Writes names from the top right corner leftward, each in its own ink. */
    static void legend(Surface surface, List<Map.Entry<String, Ink>> keys) {
        double right = surface.width() - RIGHT;
        for (int key = keys.size() - 1; key >= 0; key--) {
            surface.text(
                    keys.get(key).getKey(), right, 10, Anchor.END, keys.get(key).getValue());
            right -= (keys.get(key).getKey().length() + 2) * Surface.CHARACTER;
        }
    }

    Surface.Point point(double x, double y) {
        return new Surface.Point(across.pixel(x), up.pixel(y));
    }

    /** The full height of the plot, between two pixels across. */
    Surface.Box column(double left, double right) {
        return new Surface.Box(left, up.end(), right - left, up.start() - up.end());
    }

    /** A line from the top of the plot to its floor. */
    void upright(double value, Ink ink, double thickness, boolean dashed) {
        double x = Math.floor(across.pixel(value)) + 0.5;
        surface.line(List.of(new Surface.Point(x, up.end()), new Surface.Point(x, up.start())), ink, thickness, dashed);
    }
}
