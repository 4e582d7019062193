package org.tiltyard.lab.report.charts;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.tiltyard.lab.statistics.RoundNumbers;
import org.tiltyard.sim.space.Geometry;

/** An axis: maps a range of values onto a run of pixels, with ticks at round numbers. */
public record Scale(double low, double high, double start, double end) {
    private static final double PIXELS_A_TICK_ACROSS = 40;
    private static final double PIXELS_A_TICK_UP = 22;
    private static final int MOST_TICKS_UP = 8;

    /** A single value gets some room on either side. */
    static Scale over(DoubleSummaryStatistics values, double start, double end) {
        double room = values.getMax() > values.getMin() ? 0 : Math.max(1, Math.abs(values.getMax()) / 10);
        return values.getCount() == 0
                ? new Scale(0, 1, start, end)
                : new Scale(values.getMin() - room, values.getMax() + room, start, end);
    }

    public double pixel(double value) {
        return start + (value - low) / (high - low) * (end - start);
    }

    /** The value at a pixel, or at the nearer end for a pixel beyond the axis. */
    public double value(double pixel) {
        return valueAlong(Geometry.clamp((pixel - start) / (end - start), 0, 1));
    }

    /** The value at a pixel, as if the axis went on past its ends. */
    public double unboundedValue(double pixel) {
        return valueAlong((pixel - start) / (end - start));
    }

    private double valueAlong(double share) {
        return low + share * (high - low);
    }

    public boolean covers(double value) {
        return low <= value && value <= high;
    }

    /** The same axis, with its ends moved out to round numbers. */
    Scale rounded() {
        return new Scale(RoundNumbers.below(low, step()), RoundNumbers.above(high, step()), start, end);
    }

    List<Double> ticks() {
        return RoundNumbers.multiples(step(), low, high);
    }

    /** Labels that stand side by side need more room than those above each other. */
    private double step() {
        double room = end > start ? PIXELS_A_TICK_ACROSS : Math.max(PIXELS_A_TICK_UP, (start - end) / MOST_TICKS_UP);
        return RoundNumbers.stepOfAtLeast((high - low) / Math.max(2, Math.abs(end - start) / room));
    }
}
