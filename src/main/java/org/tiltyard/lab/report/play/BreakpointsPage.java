package org.tiltyard.lab.report.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.lab.breakpoints.Breakpoints;
import org.tiltyard.lab.breakpoints.HitsToFell;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.charts.BandChart;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.HeatMap;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.report.charts.Surface;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

public final class BreakpointsPage {
    private static final List<Surface.Ink> INKS = List.of(
            Surface.Ink.BLUE,
            Surface.Ink.RED,
            Surface.Ink.GREEN,
            Surface.Ink.GOLD,
            Surface.Ink.PINK,
            Surface.Ink.ACCENT);

    private enum Figure {
        HITS("Hits to fell", HitsToFell::hits, ""),
        SECONDS("Seconds to fell", HitsToFell::seconds, " s");

        private final String title;

        @SuppressWarnings("ImmutableEnumChecker")
        private final Function<HitsToFell, OptionalDouble> read;

        private final String symbol;

        Figure(String title, Function<HitsToFell, OptionalDouble> read, String symbol) {
            this.title = title;
            this.read = read;
            this.symbol = symbol;
        }

        OptionalDouble of(Breakpoints.Cell cell) {
            return cell.count().map(read).orElse(OptionalDouble.empty());
        }

        String text(Breakpoints.Cell cell) {
            return cell.count().isEmpty()
                    ? "no attack"
                    : of(cell).isEmpty() ? "never" : Numbers.rounded(of(cell).getAsDouble(), 2) + symbol;
        }
    }

    private final Breakpoints study;
    private final Breakpoints.Question question;
    private final Pack pack;

    private BreakpointsPage(Breakpoints study, Pack pack) {
        this.study = study;
        this.pack = pack;
        question = study.question();
    }

    public static Page of(Breakpoints study, Pack pack) {
        return new BreakpointsPage(study, pack).page();
    }

    private Page page() {
        boolean overLevels = question.levels() > 1;
        List<JsonNode> cells = study.cells().stream().map(BreakpointsPage::json).toList();
        ObjectNode json = ResultJson.object();
        json.putArray("cells").addAll(cells);
        List<Chart> charts = new ArrayList<>();
        if (overLevels) {
            Stream.of(Figure.values()).forEach(figure -> charts.addAll(curves(figure)));
        } else {
            Stream.of(Figure.values()).map(this::map).forEach(charts::add);
        }
        return new Page(
                "Breakpoints, at "
                        + (overLevels
                                ? "levels " + question.lowLevel() + " to " + question.highLevel()
                                : "level " + question.lowLevel()),
                verdict(),
                overLevels
                        ? List.of(changes())
                        : Stream.of(Figure.values()).map(this::grid).toList(),
                charts,
                json,
                cells,
                List.of());
    }

    private String verdict() {
        Comparator<Breakpoints.Cell> byHits =
                Comparator.comparingDouble(cell -> Figure.HITS.of(cell).orElse(Double.POSITIVE_INFINITY));
        List<Breakpoints.Cell> counted =
                study.cells().stream().filter(cell -> cell.count().isPresent()).toList();
        String extremes = counted.size() == 1
                ? words(counted.get(0)) + "."
                : "Fewest: " + words(Collections.min(counted, byHits)) + ". Most: "
                        + words(Collections.max(counted, byHits)) + ".";
        boolean sampled =
                counted.stream().anyMatch(cell -> !cell.count().orElseThrow().exact());
        return extremes + " The target stands and takes it, and the counts include misses."
                + (sampled ? " Some figures are sampled." : "");
    }

    private String words(Breakpoints.Cell cell) {
        String deed = Figure.HITS.of(cell).isEmpty()
                ? " never fells " + cell.against().title()
                : " fells " + cell.against().title() + " in " + Figure.HITS.text(cell)
                        + (Figure.HITS.text(cell).equals("1") ? " hit" : " hits") + " and " + Figure.SECONDS.text(cell);
        return attacker(cell) + deed + (question.levels() > 1 ? " at level " + cell.level() : "");
    }

    private static String attacker(Breakpoints.Cell cell) {
        boolean isOwn =
                cell.move().isEmpty() || cell.move().equals(cell.unit().row().id());
        return cell.unit().title() + (isOwn ? "" : " (" + cell.move() + ")");
    }

    private List<List<Breakpoints.Cell>> rows() {
        return IntStream.range(0, question.units().size())
                .mapToObj(unit -> IntStream.range(0, question.against().size())
                        .mapToObj(foe -> study.cellsOf(unit, foe).get(0))
                        .toList())
                .toList();
    }

    private List<String> columns() {
        return rows().get(0).stream().map(cell -> cell.against().title()).toList();
    }

    private Page.Grid grid(Figure figure) {
        return new Page.Grid(
                figure.title,
                Stream.concat(Stream.of(""), columns().stream()).toList(),
                rows().stream()
                        .map(row -> new Page.Line(
                                Stream.concat(
                                                Stream.of(attacker(row.get(0))),
                                                row.stream().map(figure::text))
                                        .toList(),
                                Pick.NOTHING))
                        .toList());
    }

    /** The scale is logarithmic, since the step from two hits to three matters more than that from twenty to thirty. */
    private Chart map(Figure figure) {
        DoubleSummaryStatistics logs = study.cells().stream()
                .flatMapToDouble(cell -> figure.of(cell).stream())
                .map(Math::log1p)
                .summaryStatistics();
        Function<Breakpoints.Cell, HeatMap.Cell> look = cell -> {
            double span = logs.getMax() - logs.getMin();
            double heat = figure.of(cell).stream()
                    .map(value -> span > 0 ? 2 * (Math.log1p(value) - logs.getMin()) / span - 1 : 0)
                    .findFirst()
                    .orElse(1);
            return new HeatMap.Cell(heat, figure.text(cell), words(cell), new Pick.Duel(cell.duel(pack)));
        };
        return new HeatMap(
                figure.title,
                "against",
                figure.title,
                columns(),
                rows().stream().map(row -> attacker(row.get(0))).toList(),
                rows().stream().map(row -> row.stream().map(look).toList()).toList());
    }

    /** One chart for each attacker, with a curve for each of its first few targets. */
    private List<Chart> curves(Figure figure) {
        return IntStream.range(0, question.units().size())
                .<Chart>mapToObj(unit -> new BandChart(
                        figure.title + ": " + attacker(study.cellsOf(unit, 0).get(0)),
                        "Level",
                        figure.title,
                        IntStream.range(
                                        0,
                                        Math.min(INKS.size(), question.against().size()))
                                .mapToObj(foe -> curve(figure, study.cellsOf(unit, foe), INKS.get(foe)))
                                .toList()))
                .toList();
    }

    private BandChart.Line curve(Figure figure, List<Breakpoints.Cell> cells, Surface.Ink ink) {
        return new BandChart.Line(
                cells.get(0).against().title(),
                ink,
                false,
                cells.stream()
                        .filter(cell -> figure.of(cell).isPresent())
                        .map(cell -> new BandChart.Dot(
                                cell.level(),
                                Estimate.exactly(figure.of(cell).getAsDouble()),
                                words(cell),
                                new Pick.Duel(cell.duel(pack))))
                        .toList());
    }

    /** Each pair's first level, and each level at which its usual count differs from the level before. */
    private Page.Grid changes() {
        List<Page.Line> lines = new ArrayList<>();
        for (int index = 0; index < study.cells().size(); index++) {
            Breakpoints.Cell cell = study.cells().get(index);
            if (cell.level() == question.lowLevel()
                    || !usualOf(cell).equals(usualOf(study.cells().get(index - 1)))) {
                lines.add(Page.Line.of(
                                attacker(cell),
                                cell.against().title(),
                                Integer.toString(cell.level()),
                                Figure.HITS.text(cell),
                                Figure.SECONDS.text(cell))
                        .leadingTo(new Pick.Duel(cell.duel(pack))));
            }
        }
        return new Page.Grid(
                "Where the count changes", List.of("Unit", "Against", "From level", "Hits", "Seconds"), lines);
    }

    private static Optional<Integer> usualOf(Breakpoints.Cell cell) {
        return cell.count().map(HitsToFell::usual);
    }

    private static JsonNode json(Breakpoints.Cell cell) {
        ObjectNode json = ResultJson.object()
                .put("unit", cell.unit().row().toString())
                .put("against", cell.against().row().toString())
                .put("level", cell.level())
                .put("targetLevel", cell.targetLevel())
                .put("move", cell.move().isEmpty() ? null : cell.move());
        for (Figure figure : Figure.values()) {
            json.set(
                    Names.of(figure),
                    figure.of(cell).isPresent()
                            ? Numbers.node(Numbers.tidied(figure.of(cell).getAsDouble()))
                            : null);
        }
        return json.put("exact", cell.count().map(HitsToFell::exact).orElse(true));
    }
}
