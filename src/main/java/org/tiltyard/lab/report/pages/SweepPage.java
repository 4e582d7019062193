package org.tiltyard.lab.report.pages;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.report.charts.BandChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.HeatMap;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.Sweep;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;

public final class SweepPage {
    private SweepPage() {}

    public static Page of(Sweep sweep) {
        Measure measure = sweep.measure();
        List<String> header = Stream.concat(sweep.axes().stream().map(SweepPage::nameOf), Stream.of(measure.title()))
                .toList();
        List<Page.Line> lines = sweep.points().stream()
                .map(point -> new Page.Line(
                        Stream.concat(
                                        point.values().changes().values().stream()
                                                .map(TypedText::show),
                                        Stream.of(Figures.mean(measure, point.batch())))
                                .toList(),
                        new Pick.Values(point.changes())))
                .toList();
        List<JsonNode> points = sweep.points().stream()
                .map(point -> ResultJson.object()
                        .<ObjectNode>set("values", point.values().toJson())
                        .<JsonNode>setAll(ResultJson.of(point.batch())))
                .toList();
        ObjectNode json = ResultJson.object();
        json.putArray("points").addAll(points);
        return new Page(
                sweep.matchup().title() + ", "
                        + Numbers.count(sweep.points().get(0).batch().matches()) + " matches a point",
                verdict(sweep)
                        + Endings.of(sweep.points().stream()
                                        .map(Sweep.Point::batch)
                                        .toList())
                                .note(),
                List.of(new Page.Grid("Points", header, lines)),
                List.of(sweep.axes().size() == 1 ? curve(sweep) : heatMap(sweep)),
                json,
                points,
                List.of(sweep.matchup()));
    }

    private static String verdict(Sweep sweep) {
        List<Sweep.Point> measured = sweep.ranked();
        if (measured.isEmpty()) {
            return sweep.measure().title() + " " + Figures.NEVER + ".";
        }
        boolean deterministic =
                measured.stream().allMatch(point -> point.batch().deterministic());
        return extremes(measured, sweep) + (deterministic ? " " + ResultText.DETERMINISTIC : "");
    }

    /** @param measured from the lowest to the highest */
    private static String extremes(List<Sweep.Point> measured, Sweep sweep) {
        Sweep.Point lowest = measured.get(0);
        Sweep.Point highest = measured.get(measured.size() - 1);
        if (valueOf(lowest, sweep) == valueOf(highest, sweep)) {
            return "The same at every point" + (measured.size() < sweep.points().size() ? " where it happened: " : ": ")
                    + Figures.mean(sweep.measure(), lowest.batch()) + ".";
        }
        if (sweep.endsDiffer()) {
            return "Lowest at " + wordsOf(lowest, sweep) + ". Highest at " + wordsOf(highest, sweep) + ".";
        }
        return "No point is clearly above another. They run from " + Figures.mean(sweep.measure(), lowest.batch())
                + " to " + Figures.mean(sweep.measure(), highest.batch()) + ".";
    }

    private static Chart curve(Sweep sweep) {
        Sweep.Axis axis = sweep.axes().get(0);
        List<BandChart.Dot> dots = new ArrayList<>();
        for (int index = 0; index < sweep.points().size(); index++) {
            Sweep.Point point = sweep.points().get(index);
            double x = axis.values().get(index);
            point.batch()
                    .estimate(sweep.measure())
                    .ifPresent(estimate -> dots.add(new BandChart.Dot(
                            x,
                            Figures.scaled(estimate, sweep.measure()),
                            wordsOf(point, sweep),
                            new Pick.Values(point.changes()))));
        }
        return new BandChart(
                "Sweep",
                nameOf(axis),
                Figures.axis(sweep.measure()),
                List.of(new BandChart.Line("95% band", Surface.Ink.ACCENT, false, dots)));
    }

    private static Chart heatMap(Sweep sweep) {
        DoubleSummaryStatistics range = sweep.points().stream()
                .mapToDouble(point -> valueOf(point, sweep))
                .filter(Double::isFinite)
                .summaryStatistics();
        Sweep.Axis rows = sweep.axes().get(0);
        Sweep.Axis columns = sweep.axes().get(1);
        int width = columns.values().size();
        List<List<HeatMap.Cell>> cells = IntStream.range(0, rows.values().size())
                .mapToObj(row -> sweep.points().subList(row * width, (row + 1) * width).stream()
                        .map(point -> cell(point, sweep, range))
                        .toList())
                .toList();
        return new HeatMap(
                "Sweep",
                nameOf(columns),
                Figures.axis(sweep.measure()) + ", by " + nameOf(rows),
                labelsOf(columns),
                labelsOf(rows),
                cells);
    }

    private static HeatMap.Cell cell(Sweep.Point point, Sweep sweep, DoubleSummaryStatistics range) {
        double value = valueOf(point, sweep);
        double span = range.getMax() - range.getMin();
        String figure = sweep.measure() == Measure.WIN_RATE
                ? ResultText.winRate(point.batch())
                : Double.isNaN(value) ? "" : Figures.value(sweep.measure(), value);
        return new HeatMap.Cell(
                span > 0 && !Double.isNaN(value) ? 2 * (value - range.getMin()) / span - 1 : 0,
                figure,
                wordsOf(point, sweep),
                new Pick.Values(point.changes()));
    }

    private static double valueOf(Sweep.Point point, Sweep sweep) {
        return point.batch().estimate(sweep.measure()).map(Estimate::value).orElse(Double.NaN);
    }

    private static String wordsOf(Sweep.Point point, Sweep sweep) {
        return Figures.values(point.values()) + ": " + Figures.mean(sweep.measure(), point.batch());
    }

    private static String nameOf(Sweep.Axis axis) {
        return axis.varied().path().toString();
    }

    private static List<String> labelsOf(Sweep.Axis axis) {
        return axis.values().stream().map(Numbers::plain).toList();
    }
}
