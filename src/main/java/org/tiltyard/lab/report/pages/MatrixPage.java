package org.tiltyard.lab.report.pages;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.lab.report.Figures;
import org.tiltyard.lab.report.Page;
import org.tiltyard.lab.report.ResultJson;
import org.tiltyard.lab.report.charts.Chart;
import org.tiltyard.lab.report.charts.HeatMap;
import org.tiltyard.lab.report.charts.Pick;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.matrix.Contender;
import org.tiltyard.lab.studies.matrix.Matrix;
import org.tiltyard.lab.studies.matrix.MatrixRanking;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.space.Geometry;

public final class MatrixPage {
    private static final String HEALTH_LEFT = "Health left";
    private static final String LENGTH = "Length";

    /** A cell this share above or below its column's mean takes the full colour. */
    private static final double FULL_HEAT = 0.25;

    private interface Look {
        HeatMap.Cell of(Matrix.Cell cell, int column, String matchup);
    }

    private final Matrix matrix;
    private final MatrixRanking ranking;
    private final List<Double> mix;

    private MatrixPage(Matrix matrix) {
        this.matrix = matrix;
        ranking = new MatrixRanking(matrix);
        mix = ranking.mix();
    }

    public static Page of(Matrix matrix) {
        return new MatrixPage(matrix).page();
    }

    private Page page() {
        List<HeatMap> maps = List.of(
                map("Wins", "The row's wins, with a draw as half", MatrixPage::wins),
                map(HEALTH_LEFT, "The row's health left", withinColumn(Measure.HEALTH_LEFT, Matrix.Cell::healthLeft)),
                map(LENGTH, "The length of a fight", withinColumn(Measure.SECONDS, Matrix.Cell::seconds)));
        List<Page.Grid> grids = new ArrayList<>(List.of(standings()));
        maps.forEach(map -> grids.add(grid(map)));
        ObjectNode json = json();
        return new Page(
                "Matrix, " + Numbers.count(matrix.cells().get(0).get(0).matches())
                        + " matches a cell, half from each side",
                verdict() + matrix.endings().note(),
                grids,
                List.<Chart>copyOf(maps),
                json,
                json.path("cells").valueStream().toList(),
                matrix.samples());
    }

    private String verdict() {
        String foregone = IntStream.range(0, matrix.columns().size())
                .filter(matrix::isForegone)
                .mapToObj(column -> titleOf(matrix.columns().get(column)))
                .collect(joining("; "));
        return "Dominant: " + named(MatrixRanking.Standing.DOMINANT) + ". Dominated: "
                + named(MatrixRanking.Standing.DOMINATED) + "." + unconfirmedLeader()
                + (foregone.isEmpty()
                        ? ""
                        : " Wins cannot tell the rows apart against " + foregone + ": see " + HEALTH_LEFT + " and "
                                + LENGTH + ".");
    }

    /** A row that the eye takes for dominant, though the matches do not show it beyond luck. */
    private String unconfirmedLeader() {
        return rows().filter(
                        row -> matrix.columns().size() > 2 && ranking.standing(row) == MatrixRanking.Standing.VIABLE)
                .filter(row -> IntStream.range(0, matrix.columns().size())
                        .filter(column -> !matrix.columns()
                                .get(column)
                                .equals(matrix.rows().get(row)))
                        .allMatch(column -> matrix.cells().get(row).get(column).score() == 1))
                .mapToObj(row -> " " + titleOf(row)
                        + " won every match against the others, but more matches are needed to call it dominant.")
                .limit(1)
                .collect(joining());
    }

    private String named(MatrixRanking.Standing standing) {
        String names = rows().filter(row -> ranking.standing(row) == standing)
                .mapToObj(this::titleOf)
                .collect(joining("; "));
        return names.isEmpty() ? "none" : names;
    }

    private Page.Grid standings() {
        return new Page.Grid(
                "Standings",
                List.of("Entry", "Standing", "Equilibrium mix"),
                rows().mapToObj(row -> Page.Line.of(
                                        titleOf(row), Names.of(ranking.standing(row)), Numbers.fixed(mix.get(row), 2))
                                .leadingTo(
                                        new Pick.OneRow(matrix.rows().get(row).unit())))
                        .toList());
    }

    private Page.Grid grid(HeatMap map) {
        return new Page.Grid(
                map.upName(),
                Stream.concat(Stream.of(""), map.columns().stream()).toList(),
                rows().mapToObj(row -> new Page.Line(
                                Stream.concat(
                                                Stream.of(titleOf(row)),
                                                map.cells().get(row).stream().map(HeatMap.Cell::figure))
                                        .toList(),
                                Pick.NOTHING))
                        .toList());
    }

    private HeatMap map(String title, String meaning, Look look) {
        List<String> columns = matrix.columns().stream().map(this::titleOf).toList();
        return new HeatMap(
                title,
                "against",
                meaning,
                columns,
                rows().mapToObj(this::flaggedTitleOf).toList(),
                rows().mapToObj(row -> IntStream.range(0, columns.size())
                                .mapToObj(column -> look.of(
                                        matrix.cells().get(row).get(column),
                                        column,
                                        titleOf(row) + " against " + columns.get(column) + ": "))
                                .toList())
                        .toList());
    }

    private static HeatMap.Cell wins(Matrix.Cell cell, int column, String matchup) {
        return new HeatMap.Cell(
                2 * cell.score() - 1,
                scoreOf(cell),
                matchup + "won " + cell.wins() + ", lost " + cell.losses() + ", drew " + cell.draws()
                        + (cell.timeOuts() > 0 ? " (" + cell.timeOuts() + " at the time limit)" : ""),
                new Pick.Duel(cell.duel()));
    }

    /** Foes differ more than the rows do, so a cell is coloured against the others that met the same foe. */
    private Look withinColumn(Measure measure, Function<Matrix.Cell, Estimate> measured) {
        return (cell, column, matchup) -> {
            double mean = matrix.cells().stream()
                    .mapToDouble(row -> measured.apply(row.get(column)).value())
                    .average()
                    .orElseThrow();
            Estimate estimate = measured.apply(cell);
            return new HeatMap.Cell(
                    mean > 0 ? Geometry.clamp((estimate.value() / mean - 1) / FULL_HEAT, -1, 1) : 0,
                    Figures.value(measure, estimate.value()),
                    matchup + Figures.estimate(measure, estimate),
                    new Pick.Duel(cell.duel()));
        };
    }

    /** Wins and losses, where a percentage would round to all or nothing. */
    private static String scoreOf(Matrix.Cell cell) {
        long percent = Math.round(100 * cell.score());
        if (cell.draws() == cell.matches()) {
            return "draws";
        }
        return percent == 0 || percent == 100 ? cell.wins() + "–" + cell.losses() : percent + "%";
    }

    private ObjectNode json() {
        ObjectNode json = ResultJson.object();
        ArrayNode entries = json.putArray("entries");
        ArrayNode cells = json.putArray("cells");
        for (int row = 0; row < matrix.rows().size(); row++) {
            String name = matrix.rows().get(row).name();
            entries.addObject()
                    .put("unit", name)
                    .put("standing", Names.of(ranking.standing(row)))
                    .put("mix", mix.get(row));
            for (int column = 0; column < matrix.columns().size(); column++) {
                Matrix.Cell cell = matrix.cells().get(row).get(column);
                cells.addObject()
                        .put("unit", name)
                        .put("against", matrix.columns().get(column).name())
                        .put("wins", cell.wins())
                        .put("losses", cell.losses())
                        .put("draws", cell.draws())
                        .put("timeOuts", cell.timeOuts())
                        .<ObjectNode>set(Measure.WIN_RATE.key(), ResultJson.of(cell.winRate()))
                        .<ObjectNode>set(Measure.HEALTH_LEFT.key(), ResultJson.of(cell.healthLeft()))
                        .set(Measure.SECONDS.key(), ResultJson.of(cell.seconds()));
            }
        }
        return json;
    }

    private IntStream rows() {
        return IntStream.range(0, matrix.rows().size());
    }

    private String titleOf(int row) {
        return titleOf(matrix.rows().get(row));
    }

    /** A copied row often keeps its title, and a verdict must not leave in doubt which one it means. */
    private String titleOf(Contender entry) {
        boolean shared = Stream.concat(matrix.rows().stream(), matrix.columns().stream())
                .anyMatch(other -> other.title().equals(entry.title()) && !other.equals(entry));
        return shared ? entry.name() : entry.counted();
    }

    private String flaggedTitleOf(int row) {
        MatrixRanking.Standing standing = ranking.standing(row);
        return titleOf(row) + (standing == MatrixRanking.Standing.VIABLE ? "" : " (" + Names.of(standing) + ")");
    }
}
