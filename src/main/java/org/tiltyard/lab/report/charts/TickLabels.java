package org.tiltyard.lab.report.charts;

import java.util.List;
import java.util.function.DoubleFunction;
import org.tiltyard.schema.text.Numbers;

/** Writes the numbers of an axis. Large round ones are shortened to fit beside it, and then all of them are. */
final class TickLabels {
    private TickLabels() {}

    static DoubleFunction<String> of(List<Double> ticks) {
        if (areLargeAndRound(ticks, 1e6, 1e4)) {
            return counting(1e6, "M");
        }
        return areLargeAndRound(ticks, 1e4, 100) ? counting(1e3, "k") : Numbers::plain;
    }

    private static boolean areLargeAndRound(List<Double> ticks, double large, double step) {
        return ticks.stream().anyMatch(tick -> Math.abs(tick) >= large)
                && ticks.stream().allMatch(tick -> tick % step == 0);
    }

    private static DoubleFunction<String> counting(double unit, String letter) {
        return tick -> tick == 0 ? "0" : Numbers.plain(tick / unit) + letter;
    }
}
