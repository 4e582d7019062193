package org.tiltyard.lab.report.play;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.charts.BarChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.Ranking;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Numbers;

public final class RankPage {
    private static final int DIGITS = 3;

    private final Ranking ranking;
    private final Measure measure;
    private final long seed;

    private RankPage(Ranking ranking, long seed) {
        this.ranking = ranking;
        this.seed = seed;
        measure = ranking.aim().measure();
    }

    public static Page of(Ranking ranking, long seed) {
        return new RankPage(ranking, seed).page();
    }

    private Page page() {
        List<JsonNode> candidates =
                ranking.entries().stream().map(RankPage::json).toList();
        ObjectNode json = ResultJson.object()
                .put("measure", measure.key())
                .put("best", ranking.best().map(RankPage::nameOf).orElse(null))
                .put("bestBuy", ranking.bestBuy().map(RankPage::nameOf).orElse(null))
                .set("baseline", ResultJson.of(ranking.unchanged()));
        json.putArray("candidates").addAll(candidates);
        List<Chart> charts = new ArrayList<>(List.of(
                chart("Change by candidate", Figures.changeAxis(measure), entry -> Optional.of(entry.difference()))));
        if (isPriced()) {
            charts.add(chart(
                    "Change for each unit of cost",
                    Figures.changeAxis(measure) + " for a cost of 1",
                    Ranking.Entry::perCost));
        }
        List<String> header = List.of("Variant", "Change", measure.title(), "Cost", "For a cost of 1");
        return new Page(
                ranking.matchup().title() + ", "
                        + Numbers.count(ranking.unchanged().matches()) + " matches of each candidate",
                verdict(),
                List.of(new Page.Grid(
                        "Candidates",
                        isPriced() ? header : header.subList(0, 3),
                        ranking.entries().stream().map(this::line).toList())),
                charts,
                json,
                candidates,
                Stream.concat(
                                Stream.of(ranking.matchup()),
                                ranking.entries().stream()
                                        .map(entry -> entry.candidate().matchup()))
                        .toList());
    }

    private boolean isPriced() {
        return ranking.entries().stream().anyMatch(entry -> entry.perCost().isPresent());
    }

    private String verdict() {
        String best = ranking.best()
                .map(entry -> nameOf(entry) + " gains the most: " + Figures.change(measure, entry.difference()) + "."
                        + rival(entry, each -> Optional.of(each.difference())))
                .orElse("No candidate clearly gains.");
        String buy = ranking.bestBuy()
                .map(entry -> " The best buy is " + nameOf(entry) + ", at " + perCost(entry) + " for a cost of 1."
                        + rival(entry, Ranking.Entry::perCost))
                .orElse("");
        return best + buy + " Unchanged, it is " + Figures.mean(measure, ranking.unchanged()) + "."
                + Endings.of(ranking.entries().stream()
                                .map(entry -> entry.comparison().b())
                                .toList())
                        .note();
    }

    /** Names a candidate whose interval overlaps the leader's. */
    private String rival(Ranking.Entry leader, Function<Ranking.Entry, Optional<Estimate>> figure) {
        Estimate best = figure.apply(leader).orElseThrow();
        return ranking.entries().stream()
                .filter(entry -> !entry.equals(leader)
                        && figure.apply(entry)
                                .filter(other -> other.high() >= best.low() && other.low() <= best.high())
                                .isPresent())
                .findFirst()
                .map(entry -> " These matches do not tell it from " + nameOf(entry) + ".")
                .orElse("");
    }

    private String perCost(Ranking.Entry entry) {
        return entry.perCost()
                .map(each -> (each.value() > 0 ? "+" : "")
                        + Numbers.plain(Numbers.significant(each.value() * Figures.scale(measure), DIGITS))
                        + Figures.changeSymbol(measure))
                .orElse("");
    }

    private Page.Line line(Ranking.Entry entry) {
        List<String> cells = new ArrayList<>(List.of(
                nameOf(entry),
                Figures.change(measure, entry.difference()),
                Figures.mean(measure, entry.comparison().b())));
        if (isPriced()) {
            Collections.addAll(
                    cells,
                    entry.candidate().cost().stream().mapToObj(Numbers::plain).collect(joining()),
                    perCost(entry));
        }
        return new Page.Line(cells, watching(entry));
    }

    private Chart chart(String title, String axis, Function<Ranking.Entry, Optional<Estimate>> figure) {
        return new BarChart(
                title,
                axis,
                List.of(),
                ranking.entries().stream()
                        .flatMap(entry -> figure.apply(entry).stream()
                                .map(length -> new BarChart.Line(
                                        nameOf(entry),
                                        List.of(new BarChart.Bar(
                                                Figures.scaled(length, measure),
                                                ranking.aim().gain(length.value()) > 0
                                                        ? Surface.Ink.BLUE
                                                        : Surface.Ink.RED,
                                                !length.covers(0))),
                                        nameOf(entry) + ": " + Figures.change(measure, entry.difference()),
                                        watching(entry))))
                        .toList());
    }

    /** A fight whose winner the candidate flipped, if it flipped any. */
    private Pick watching(Ranking.Entry entry) {
        return new Pick.VariantFight(
                nameOf(entry),
                entry.comparison().flips().stream()
                        .findFirst()
                        .map(Comparison.Flip::seed)
                        .orElse(seed));
    }

    private static JsonNode json(Ranking.Entry entry) {
        OptionalDouble cost = entry.candidate().cost();
        return ResultJson.object()
                .put("variant", nameOf(entry))
                .<ObjectNode>set("cost", cost.isPresent() ? Numbers.node(cost.getAsDouble()) : null)
                .<ObjectNode>set("difference", ResultJson.of(entry.difference()))
                .set("perCost", entry.perCost().map(ResultJson::of).orElse(null));
    }

    private static String nameOf(Ranking.Entry entry) {
        return entry.candidate().variant();
    }
}
