package org.tiltyard.lab.report.pages;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.ResultText;
import org.tiltyard.lab.report.StagedFights;
import org.tiltyard.lab.report.charts.BarChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface.Ink;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.CompareStudy;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

public final class ComparePage {
    private static final Estimate NONE = Estimate.exactly(0);

    private ComparePage() {}

    public static Page of(CompareStudy study) {
        Comparison comparison = study.comparison();
        List<Page.Grid> grids = new ArrayList<>(List.of(measures(comparison)));
        if (!study.byBot().isEmpty()) {
            grids.add(byBot(study.byBot()));
        }
        ChangeNotes notes = new ChangeNotes(study);
        grids.add(flips(study));
        grids.addAll(notes.grids());
        grids.add(damage("Damage by source", comparison, Batch::damageByMove, comparison.damageByMove()));
        grids.add(damage("Damage by unit", comparison, Batch::damageByUnit, comparison.damageByUnit()));
        List<Chart> charts = new ArrayList<>(BatchPage.curveCharts(
                Map.of(true, study.a().timeCurves(), false, study.b().timeCurves())));
        charts.add(study.byBot().isEmpty() ? charts.size() : 0, winRates(study));
        charts.addAll(0, DifficultyCurve.of(study.b()).charts(Optional.of(DifficultyCurve.of(study.a()))));
        charts.add(BatchPage.damageChart("Damage by source, B − A", comparison.damageByMove()));
        charts.addAll(BatchPage.histograms(comparison.b(), Optional.of(comparison.a())));
        String titles = Stream.of(study.a(), study.b())
                .map(side -> side.matchup().title())
                .distinct()
                .collect(joining(" against "));
        return new Page(
                titles + ", " + Numbers.count(comparison.a().matches()) + " pairs of matches",
                ResultText.verdict(comparison)
                        + (comparison.isDeterministic() ? " " + ResultText.DETERMINISTIC : "")
                        + notes.remarks()
                        + overrides(study),
                grids,
                charts,
                notes.addTo(json(study)),
                records(comparison),
                study.fights());
    }

    private static String overrides(CompareStudy study) {
        Variant changed = study.changedOverrides();
        return changed.isEmpty()
                ? ""
                : " The scenario overrides what B changes, so to keep B, save " + Figures.values(changed) + ".";
    }

    static Chart winRateChart(String title, Map<String, Comparison> comparisons, String first, String second) {
        return new BarChart(
                title,
                Figures.axis(Measure.WIN_RATE),
                List.of(Map.entry(first + " (upper)", Ink.FAINT), Map.entry(second + " (lower)", Ink.ACCENT)),
                comparisons.entrySet().stream()
                        .map(entry -> new BarChart.Line(
                                entry.getKey(),
                                List.of(
                                        new BarChart.Bar(
                                                Figures.scaled(
                                                        entry.getValue().a().winRate(), Measure.WIN_RATE),
                                                Ink.FAINT,
                                                true),
                                        new BarChart.Bar(
                                                Figures.scaled(
                                                        entry.getValue().b().winRate(), Measure.WIN_RATE),
                                                Ink.ACCENT,
                                                true)),
                                ResultText.points(entry.getValue().winRate()),
                                Pick.NOTHING))
                        .toList());
    }

    private static Chart winRates(CompareStudy study) {
        Map<String, Comparison> all =
                new LinkedHashMap<>(Map.of(study.bestPlay().isPresent() ? "best play" : "own bot", study.comparison()));
        all.putAll(study.byBot());
        return winRateChart(Measure.WIN_RATE.title(), all, "A", "B");
    }

    private static Page.Grid measures(Comparison comparison) {
        Batch a = comparison.a();
        Batch b = comparison.b();
        List<Page.Line> lines = new ArrayList<>(List.of(
                line(Measure.WIN_RATE, comparison, ResultText::winRate),
                Page.Line.of("Its 95% interval", "", ResultText.winRateBounds(a), ResultText.winRateBounds(b)),
                Page.Line.of("Blue / red / draw", "", ResultText.wins(a), ResultText.wins(b))));
        Stream.concat(BatchPage.noted(a), BatchPage.noted(b))
                .distinct()
                .sorted()
                .forEach(measure -> lines.add(line(measure, comparison, side -> Figures.mean(measure, side))));
        return new Page.Grid("Measures", List.of("Measure", "B − A", "A", "B"), lines);
    }

    private static Page.Line line(Measure measure, Comparison comparison, Function<Batch, String> figure) {
        Estimate change = comparison.differences().get(measure);
        return Page.Line.of(
                        measure.title(),
                        change == null ? "" : Figures.change(measure, change),
                        figure.apply(comparison.a()),
                        figure.apply(comparison.b()))
                .leadingTo(new Pick.OneChart(measure.title()));
    }

    private static Page.Grid byBot(Map<String, Comparison> byBot) {
        return new Page.Grid(
                "Win rate by bot",
                List.of("Bot", "B − A", "A", "B"),
                byBot.entrySet().stream()
                        .map(entry -> Page.Line.of(
                                entry.getKey(),
                                ResultText.points(entry.getValue().winRate()),
                                Figures.mean(Measure.WIN_RATE, entry.getValue().a()),
                                Figures.mean(Measure.WIN_RATE, entry.getValue().b())))
                        .toList());
    }

    private static Page.Grid flips(CompareStudy study) {
        Comparison comparison = study.comparison();
        return new Page.Grid(
                "Flipped winners (" + Numbers.count(comparison.flipped()) + ")",
                List.of("Seed", "Under A", "Under B"),
                comparison.flips().stream()
                        .map(flip -> Page.Line.of(
                                        Long.toString(flip.seed()),
                                        ResultText.result(flip.a()),
                                        ResultText.result(flip.b()))
                                .leadingTo(study.bestPlay()
                                        .map(pair -> StagedFights.of(pair.b().fight(), "best play", flip.seed()))
                                        .orElse(new Pick.OneFight(flip.seed(), true))))
                        .toList(),
                Page.Grid.Kind.FIGHTS);
    }

    private static Page.Grid damage(
            String title,
            Comparison comparison,
            Function<Batch, Map<String, Estimate>> of,
            Map<String, Estimate> changes) {
        return new Page.Grid(
                title,
                List.of("Source", "B − A", "A", "B"),
                changes.entrySet().stream()
                        .map(entry -> Page.Line.of(
                                entry.getKey(),
                                Figures.signed(entry.getValue(), 1),
                                Figures.plusMinus(of.apply(comparison.a()).getOrDefault(entry.getKey(), NONE), 1),
                                Figures.plusMinus(of.apply(comparison.b()).getOrDefault(entry.getKey(), NONE), 1)))
                        .toList());
    }

    private static ObjectNode json(CompareStudy study) {
        ObjectNode json = ResultJson.of(study.comparison())
                .put("flipped", study.comparison().flipped());
        json.set("toSave", study.b().matchup().variantToSave().toJson());
        ArrayNode flips = json.putArray("flips");
        study.comparison()
                .flips()
                .forEach(flip -> flips.addObject()
                        .put("seed", flip.seed())
                        .put("a", Names.of(flip.a()))
                        .put("b", Names.of(flip.b())));
        study.byBot()
                .forEach((bot, comparison) -> json.withObjectProperty("byBot").set(bot, ResultJson.of(comparison)));
        return json;
    }

    private static List<JsonNode> records(Comparison comparison) {
        Set<Measure> measures = comparison.differences().keySet();
        Function<Batch, Map<String, Estimate>> of = batch -> BatchPage.estimates(
                measures.stream(),
                measure -> batch.estimate(measure).orElseThrow(),
                batch.damageByMove(),
                batch.damageByUnit());
        Map<String, Estimate> a = of.apply(comparison.a());
        Map<String, Estimate> b = of.apply(comparison.b());
        List<JsonNode> records = new ArrayList<>();
        BatchPage.estimates(
                        measures.stream(),
                        measure -> comparison.differences().getOrDefault(measure, NONE),
                        comparison.damageByMove(),
                        comparison.damageByUnit())
                .forEach((name, change) -> {
                    ObjectNode record = ResultJson.object().put("measure", name);
                    record.set("a", ResultJson.of(a.getOrDefault(name, NONE)));
                    record.set("b", ResultJson.of(b.getOrDefault(name, NONE)));
                    records.add(record.set("difference", ResultJson.of(change)));
                });
        return records;
    }
}
