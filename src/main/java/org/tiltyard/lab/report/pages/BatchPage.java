package org.tiltyard.lab.report.pages;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.TimeCurves;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.report.charts.BandChart;
import org.tiltyard.lab.report.charts.BarChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.HistogramChart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface.Ink;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.statistics.Spread;
import org.tiltyard.lab.studies.BatchStudy;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.dice.Checksum;

public final class BatchPage {
    private BatchPage() {}

    public static Page of(BatchStudy study) {
        Batch batch = study.batch();
        List<Page.Line> measures = new ArrayList<>(List.of(
                Page.Line.of(Measure.WIN_RATE.title(), Figures.mean(Measure.WIN_RATE, batch)),
                Page.Line.of("Blue / red / draw", ResultText.wins(batch))));
        noted(batch)
                .forEach(measure -> measures.add(Page.Line.of(measure.title(), Figures.mean(measure, batch))
                        .leadingTo(new Pick.OneChart(measure.title()))));
        measures.add(Page.Line.of("Checksum", Checksum.text(batch.checksum())));
        DifficultyCurve difficulty = DifficultyCurve.of(study);
        List<Page.Grid> grids = new ArrayList<>(List.of(
                new Page.Grid("Measures", List.of("Measure", "Mean, at 95%"), measures),
                fights(batch),
                damage("Damage by source", batch.damageByMove()),
                damage("Damage by unit", batch.damageByUnit())));
        grids.addAll(1, difficulty.grids());
        List<Chart> charts = new ArrayList<>(histograms(batch, Optional.empty()));
        // Against a dummy every fight runs to the time limit, and a histogram of lengths says nothing.
        charts.addAll(batch.seconds().margin() > 0 ? 1 : 0, curveCharts(Map.of(false, study.timeCurves())));
        charts.addAll(
                3,
                List.of(
                        damageChart("Damage by source", batch.damageByMove()),
                        damageChart("Damage by unit", batch.damageByUnit())));
        charts.addAll(0, difficulty.charts(Optional.empty()));
        String verdict = batch.deterministic()
                ? ResultText.DETERMINISTIC
                : "Blue's win rate is " + Figures.mean(Measure.WIN_RATE, batch) + ".";
        return new Page(
                study.matchup().title() + ", " + Numbers.count(batch.matches()) + " matches",
                verdict + batch.endings().note(),
                grids,
                charts,
                difficulty.addTo(ResultJson.of(batch)),
                records(batch, difficulty),
                List.of(study.matchup()));
    }

    /** The measures to list after the win rate. The first surge is listed wherever there are gauges, even if none came. */
    static Stream<Measure> noted(Batch batch) {
        return Stream.of(Measure.values())
                .filter(measure ->
                        batch.spreads().containsKey(measure == Measure.FIRST_SURGE ? Measure.WASTED_GAUGE : measure));
    }

    /** @param a the batch to outline beside it, in a comparison */
    static List<Chart> histograms(Batch batch, Optional<Batch> a) {
        return batch.spreads().entrySet().stream()
                .<Chart>map(entry -> new HistogramChart(
                        entry.getKey().title(),
                        Figures.axis(entry.getKey()),
                        Figures.scale(entry.getKey()),
                        entry.getValue().bars(),
                        a.map(other -> other.spreads().get(entry.getKey()))
                                .map(Spread::bars)
                                .orElse(List.of())))
                .toList();
    }

    /** @param timeCurvesBySide by whether each is side A's */
    static List<Chart> curveCharts(Map<Boolean, TimeCurves> timeCurvesBySide) {
        String time = "Time, s (median and middle 80%)";
        return List.of(
                new BandChart(
                        "Health over time",
                        time,
                        "Health, %",
                        lines(
                                timeCurvesBySide,
                                TimeCurves.Curve.BLUE_HEALTH,
                                TimeCurves.Curve.RED_HEALTH,
                                Measure.HEALTH_LEFT)),
                new BandChart(
                        "DPS over time",
                        time,
                        "DPS",
                        lines(
                                timeCurvesBySide,
                                TimeCurves.Curve.BLUE_DPS,
                                TimeCurves.Curve.RED_DPS,
                                Measure.BURST_DPS)));
    }

    public static Chart damageChart(String title, Map<String, Estimate> damage) {
        return new BarChart(
                title,
                "Health removed in a mean match",
                List.of(),
                damage.entrySet().stream()
                        .map(entry -> new BarChart.Line(
                                entry.getKey(),
                                List.of(new BarChart.Bar(
                                        entry.getValue(),
                                        entry.getKey().startsWith("blue") ? Ink.BLUE : Ink.RED,
                                        true)),
                                entry.getKey() + ": " + Figures.plusMinus(entry.getValue(), 1),
                                Pick.NOTHING))
                        .toList());
    }

    private static List<BandChart.Line> lines(
            Map<Boolean, TimeCurves> timeCurvesBySide, TimeCurves.Curve blue, TimeCurves.Curve red, Measure like) {
        List<BandChart.Line> lines = new ArrayList<>();
        new TreeMap<>(timeCurvesBySide).descendingMap().forEach((isA, timeCurves) -> {
            for (TimeCurves.Curve kind : List.of(blue, red)) {
                List<Estimate> curve = requireNonNull(timeCurves.curves().get(kind));
                lines.add(new BandChart.Line(
                        (kind == blue ? "blue" : "red") + (isA ? " A ╌" : ""),
                        kind == blue ? Ink.BLUE : Ink.RED,
                        isA,
                        IntStream.range(0, curve.size())
                                .mapToObj(step -> new BandChart.Dot(
                                        timeCurves.times().get(step),
                                        Figures.scaled(curve.get(step), like),
                                        "",
                                        Pick.NOTHING))
                                .toList()));
            }
        });
        return lines;
    }

    private static Page.Grid fights(Batch batch) {
        return new Page.Grid(
                "Fights to open",
                List.of("Fight", "Value", "Seed"),
                List.of(
                        fight("Shortest", batch, Measure.SECONDS, Spread::lowest),
                        fight("Typical", batch, Measure.SECONDS, Spread::typical),
                        fight("Longest", batch, Measure.SECONDS, Spread::highest),
                        fight("Most lopsided for blue", batch, Measure.HEALTH_LEFT, Spread::highest),
                        fight("Most lopsided for red", batch, Measure.RED_HEALTH_LEFT, Spread::highest),
                        fight("Blue's longest lock-down", batch, Measure.LONGEST_LOCKDOWN, Spread::highest),
                        fight("Red's longest lock-down", batch, Measure.RED_LONGEST_LOCKDOWN, Spread::highest)));
    }

    private static Page.Line fight(String name, Batch batch, Measure measure, Function<Spread, Spread.Sample> which) {
        Spread.Sample sample = which.apply(requireNonNull(batch.spreads().get(measure)));
        String value = Figures.value(measure, sample.value()) + (measure.unit() == Quantity.SHARE ? " left" : "");
        return Page.Line.of(name, value, Long.toString(sample.seed()))
                .leadingTo(new Pick.OneFight(sample.seed(), false));
    }

    private static Page.Grid damage(String title, Map<String, Estimate> damage) {
        return new Page.Grid(
                title,
                List.of("Source", "In a mean match"),
                damage.entrySet().stream()
                        .map(entry -> Page.Line.of(entry.getKey(), Figures.plusMinus(entry.getValue(), 1)))
                        .toList());
    }

    private static List<JsonNode> records(Batch batch, DifficultyCurve difficulty) {
        Map<String, Estimate> all = estimates(
                Stream.of(Measure.values())
                        .filter(measure -> batch.estimate(measure).isPresent()),
                measure -> batch.estimate(measure).orElseThrow(),
                batch.damageByMove(),
                batch.damageByUnit());
        all.putAll(difficulty.estimates());
        return all.entrySet().stream()
                .map(entry -> ResultJson.object()
                        .put("measure", entry.getKey())
                        .<JsonNode>setAll(ResultJson.of(entry.getValue())))
                .toList();
    }

    /** Every estimate of a batch or a comparison, by the name that a CSV gives it. */
    static Map<String, Estimate> estimates(
            Stream<Measure> measures,
            Function<Measure, Estimate> estimate,
            Map<String, Estimate> byMove,
            Map<String, Estimate> byUnit) {
        Map<String, Estimate> all = new LinkedHashMap<>();
        measures.forEach(measure -> all.put(measure.key(), estimate.apply(measure)));
        byMove.forEach((name, damage) -> all.put("damageByMove " + name, damage));
        byUnit.forEach((name, damage) -> all.put("damageByUnit " + name, damage));
        return all;
    }
}
