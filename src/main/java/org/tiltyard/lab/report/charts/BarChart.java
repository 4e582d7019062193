package org.tiltyard.lab.report.charts;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.lab.report.charts.Surface.Anchor;
import org.tiltyard.lab.report.charts.Surface.Ink;
import org.tiltyard.lab.statistics.Estimate;

/** Named bars from zero, each with its interval. With a bar each way on every line, it is a tornado chart. */
public record BarChart(String title, String acrossName, List<Map.Entry<String, Ink>> legend, List<Line> lines)
        implements Chart {
    private static final double LINE = 16;
    private static final double MARGIN = 4;
    private static final double THICKEST_LINE = 44;

    /** @param clear false to draw it pale, as a finding that could be luck */
    public record Bar(Estimate length, Ink ink, boolean clear) {}

    public record Line(String name, List<Bar> bars, String words, Pick pick) {}

    @Override
    public double leastHeight() {
        return top() + Plot.BOTTOM + LINE * lines.size();
    }

    private double top() {
        return legend.isEmpty() ? MARGIN : Plot.TOP;
    }

    @Override
    public void draw(Surface surface) {
        int characters = (int) Math.max(
                4,
                Math.min(
                        lines.stream()
                                .mapToInt(line -> line.name().length())
                                .max()
                                .orElse(0),
                        surface.width() * 0.45 / Surface.CHARACTER));
        double left = characters * Surface.CHARACTER + 14;
        DoubleStream ends = lines.stream()
                .flatMap(line -> line.bars().stream())
                .flatMapToDouble(bar ->
                        DoubleStream.of(0, bar.length().low(), bar.length().high()));
        Scale across = Scale.over(ends.summaryStatistics(), left, surface.width() - Plot.RIGHT);
        double pitch = Math.min(THICKEST_LINE, (surface.height() - top() - Plot.BOTTOM) / Math.max(1, lines.size()));
        double floor = top() + pitch * lines.size();
        Plot.drawAcross(surface, across, floor, acrossName);
        Plot.legend(surface, legend);
        surface.line(across.pixel(0), top(), across.pixel(0), floor, Ink.FAINT, 1);
        for (int index = 0; index < lines.size(); index++) {
            Line line = lines.get(index);
            double top = top() + index * pitch;
            surface.text(
                    StringUtils.abbreviateMiddle(line.name(), "…", characters),
                    left - 8,
                    top + pitch / 2,
                    Anchor.END,
                    Ink.TEXT);
            double thickness = (pitch - 4) / Math.max(1, line.bars().size());
            for (int bar = 0; bar < line.bars().size(); bar++) {
                draw(surface, across, line.bars().get(bar), top + 2 + bar * thickness, thickness);
            }
            surface.explain(new Surface.Box(0, top, surface.width(), pitch), line.words(), line.pick());
        }
    }

    private static void draw(Surface surface, Scale across, Bar bar, double top, double thickness) {
        double zero = across.pixel(0);
        double end = across.pixel(bar.length().value());
        surface.fill(
                new Surface.Box(Math.min(zero, end), top, Math.abs(end - zero), thickness),
                bar.ink(),
                bar.clear() ? 0.9 : 0.35);
        surface.line(
                across.pixel(bar.length().low()),
                top + thickness / 2,
                across.pixel(bar.length().high()),
                top + thickness / 2,
                Ink.TEXT,
                0.8);
    }
}
