package org.tiltyard.lab.report.pages;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.WaveFigures;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.charts.BandChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface.Ink;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.BatchStudy;
import org.tiltyard.pack.scenario.Measure;

/** A batch's waves as a table, as charts and as JSON. Each is empty for a scenario with no waves. */
record DifficultyCurve(List<WaveFigures> waves) {
    private static final String TITLE = "Difficulty curve";

    static DifficultyCurve of(BatchStudy study) {
        return new DifficultyCurve(
                study.batch().waves(study.matchup().setup().waves().count()));
    }

    List<Page.Grid> grids() {
        List<Page.Line> lines = waves.stream()
                .map(wave -> Page.Line.of(
                        Integer.toString(wave.wave()),
                        Figures.estimate(Measure.WIN_RATE, wave.reached()),
                        isReached(wave) ? Figures.plusMinus(wave.leaks(), 1) : "",
                        isReached(wave) ? Figures.plusMinus(wave.damageTaken(), 1) : ""))
                .toList();
        return waves.isEmpty()
                ? List.of()
                : List.of(new Page.Grid(TITLE, List.of("Wave", "Reached", "Leaks", "Damage taken"), lines));
    }

    /** @param a the curve to draw dashed beside it, in a comparison */
    List<Chart> charts(Optional<DifficultyCurve> a) {
        List<Chart> charts = new ArrayList<>();
        if (!waves.isEmpty()) {
            charts.add(chart(
                    TITLE,
                    "Matches that reach it, %",
                    Ink.BLUE,
                    a,
                    wave -> Optional.of(Figures.scaled(wave.reached(), Measure.WIN_RATE))));
        }
        if (anyHas(WaveFigures::leaks, a)) {
            charts.add(chart(
                    "Leaks by wave",
                    "Leaks",
                    Ink.RED,
                    a,
                    wave -> Optional.of(wave.leaks()).filter(leaks -> isReached(wave))));
        }
        if (anyHas(WaveFigures::damageTaken, a)) {
            charts.add(chart(
                    "Damage taken by wave",
                    "Health lost",
                    Ink.RED,
                    a,
                    wave -> Optional.of(wave.damageTaken()).filter(damage -> isReached(wave))));
        }
        return charts;
    }

    ObjectNode addTo(ObjectNode json) {
        waves.forEach(wave -> json.withArrayProperty("waves")
                .addObject()
                .put("wave", wave.wave())
                .put("reached", wave.reached().value())
                .put("leaks", wave.leaks().value())
                .put("damageTaken", wave.damageTaken().value()));
        return json;
    }

    /** By the names that a CSV gives them. */
    Map<String, Estimate> estimates() {
        Map<String, Estimate> all = new LinkedHashMap<>();
        for (WaveFigures wave : waves) {
            all.put("wave " + wave.wave() + " reached", wave.reached());
            all.put("wave " + wave.wave() + " leaks", wave.leaks());
            all.put("wave " + wave.wave() + " damageTaken", wave.damageTaken());
        }
        return all;
    }

    private boolean anyHas(Function<WaveFigures, Estimate> figure, Optional<DifficultyCurve> a) {
        return Stream.concat(Stream.of(this), a.stream())
                .flatMap(curve -> curve.waves.stream())
                .anyMatch(wave -> figure.apply(wave).value() > 0);
    }

    private Chart chart(
            String title,
            String upName,
            Ink ink,
            Optional<DifficultyCurve> a,
            Function<WaveFigures, Optional<Estimate>> figure) {
        List<BandChart.Line> lines = new ArrayList<>();
        a.ifPresent(other -> lines.add(new BandChart.Line("A ╌", Ink.FAINT, true, other.dots(figure))));
        lines.add(new BandChart.Line(a.isPresent() ? "B" : "mean, at 95%", ink, false, dots(figure)));
        return new BandChart(title, "Wave", upName, lines);
    }

    private List<BandChart.Dot> dots(Function<WaveFigures, Optional<Estimate>> figure) {
        return waves.stream()
                .flatMap(wave -> figure.apply(wave).stream()
                        .map(estimate -> new BandChart.Dot(
                                wave.wave(),
                                estimate,
                                "Wave " + wave.wave() + ": " + Figures.plusMinus(estimate, 1),
                                Pick.NOTHING)))
                .toList();
    }

    private static boolean isReached(WaveFigures wave) {
        return wave.reached().value() > 0;
    }
}
