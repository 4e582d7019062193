package org.tiltyard.lab.charts;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.tiltyard.lab.Histogram;
import org.tiltyard.lab.charts.Surface.Ink;
import org.tiltyard.schema.Numbers;

/**
 * How a measure is spread over matches. Each bar opens one of its fights.
 *
 * @param scale turns the measure into the unit that the axis names
 * @param outlined side A's bars, drawn dashed; none for a single batch
 */
public record HistogramChart(
        String title, String acrossName, double scale, List<Histogram.Bar> bars, List<Histogram.Bar> outlined)
        implements Chart {
    @Override
    public void draw(Surface surface) {
        // A's bars may be wider than B's, so their heights are brought to B's width.
        double toOwnWidth = outlined.isEmpty() ? 1 : widthOf(bars) / widthOf(outlined);
        DoubleStream edges = Stream.concat(bars.stream(), outlined.stream())
                .flatMapToDouble(bar -> DoubleStream.of(bar.from() * scale, bar.until() * scale));
        DoubleStream heights = DoubleStream.concat(
                bars.stream().flatMapToDouble(bar -> DoubleStream.of(0, bar.count())),
                outlined.stream().mapToDouble(bar -> bar.count() * toOwnWidth));
        Plot plot = Plot.draw(surface, acrossName, edges, "Matches", heights);
        bars.stream().filter(bar -> bar.count() > 0).forEach(bar -> draw(plot, bar));
        if (!outlined.isEmpty()) {
            Plot.legend(surface, List.of(Map.entry("A dashed", Ink.TEXT), Map.entry("B solid", Ink.ACCENT)));
            surface.line(
                    outlined.stream()
                            .flatMap(bar -> Stream.of(bar.from(), bar.until())
                                    .map(edge -> plot.point(edge * scale, bar.count() * toOwnWidth)))
                            .toList(),
                    Ink.TEXT,
                    1.2,
                    true);
        }
    }

    private void draw(Plot plot, Histogram.Bar bar) {
        Surface.Point top = plot.point(bar.from() * scale, bar.count());
        double right = plot.across().pixel(bar.until() * scale);
        double height = Math.max(1.5, plot.up().start() - top.y());
        plot.surface()
                .fill(
                        new Surface.Box(top.x(), plot.up().start() - height, Math.max(1, right - top.x() - 1), height),
                        Ink.ACCENT,
                        0.75);
        String words = Numbers.count(bar.count()) + " from " + Numbers.rounded(bar.from() * scale, 2) + " to "
                + Numbers.rounded(bar.until() * scale, 2) + ", such as seed " + bar.seed();
        plot.surface().explain(plot.column(top.x(), right), words, new Pick.OneFight(bar.seed(), !outlined.isEmpty()));
    }

    private static double widthOf(List<Histogram.Bar> bars) {
        return bars.get(0).until() - bars.get(0).from();
    }
}
