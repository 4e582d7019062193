package org.tiltyard.lab.results;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.lab.charts.HeatMap;
import org.tiltyard.lab.charts.Pick;
import org.tiltyard.lab.studies.Contender;
import org.tiltyard.lab.studies.Matrix;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Numbers;

public final class MatrixPage {
    private MatrixPage() {}

    public static Page of(Matrix matrix) {
        List<String> columns = matrix.columns().stream().map(Contender::title).toList();
        List<Page.Line> scores = new ArrayList<>();
        List<Page.Line> standings = new ArrayList<>();
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < matrix.rows().size(); row++) {
            Contender entry = matrix.rows().get(row);
            Matrix.Standing standing = matrix.standing(row);
            scores.add(new Page.Line(
                    Stream.concat(
                                    Stream.of(entry.title()),
                                    matrix.cells().get(row).stream().map(MatrixPage::figureOf))
                            .toList(),
                    Pick.NOTHING));
            standings.add(Page.Line.of(
                            entry.title(),
                            Names.of(standing),
                            Numbers.fixed(matrix.mix().get(row), 2))
                    .leadingTo(new Pick.OneRow(entry.unit())));
            rows.add(entry.title() + (standing == Matrix.Standing.VIABLE ? "" : " (" + Names.of(standing) + ")"));
        }
        ObjectNode json = json(matrix);
        return new Page(
                "Matrix, " + Numbers.count(matrix.cells().get(0).get(0).matches())
                        + " matches a cell, half from each side",
                "Dominant: " + named(matrix, Matrix.Standing.DOMINANT) + ". Dominated: "
                        + named(matrix, Matrix.Standing.DOMINATED) + ".",
                List.of(
                        new Page.Grid("Standings", List.of("Entry", "Standing", "Equilibrium mix"), standings),
                        new Page.Grid(
                                "The row's score against the column",
                                Stream.concat(Stream.of(""), columns.stream()).toList(),
                                scores)),
                List.of(new HeatMap(
                        "Matrix", "against", "The row's wins, with a draw as half", columns, rows, heat(matrix))),
                json,
                json.path("cells").valueStream().toList());
    }

    private static List<List<HeatMap.Cell>> heat(Matrix matrix) {
        return IntStream.range(0, matrix.rows().size())
                .mapToObj(row -> IntStream.range(0, matrix.columns().size())
                        .mapToObj(column -> {
                            Matrix.Cell cell = matrix.cells().get(row).get(column);
                            String words = matrix.rows().get(row).title() + " against "
                                    + matrix.columns().get(column).title() + ": won " + cell.wins() + ", lost "
                                    + cell.losses() + ", drew " + cell.draws();
                            return new HeatMap.Cell(
                                    2 * cell.score() - 1, figureOf(cell), words, new Pick.Duel(cell.duel()));
                        })
                        .toList())
                .toList();
    }

    /** Counts, where a percentage would round to all or nothing. */
    private static String figureOf(Matrix.Cell cell) {
        long percent = Math.round(100 * cell.score());
        if (cell.draws() == cell.matches()) {
            return "draws";
        }
        return percent == 0 || percent == 100 ? cell.wins() + "/" + cell.matches() : percent + "%";
    }

    private static String named(Matrix matrix, Matrix.Standing standing) {
        String names = IntStream.range(0, matrix.rows().size())
                .filter(row -> matrix.standing(row) == standing)
                .mapToObj(row -> matrix.rows().get(row).title())
                .collect(joining("; "));
        return names.isEmpty() ? "none" : names;
    }

    private static ObjectNode json(Matrix matrix) {
        ObjectNode json = ResultJson.object();
        ArrayNode entries = json.putArray("entries");
        ArrayNode cells = json.putArray("cells");
        for (int row = 0; row < matrix.rows().size(); row++) {
            String name = matrix.rows().get(row).name();
            entries.addObject()
                    .put("unit", name)
                    .put("standing", Names.of(matrix.standing(row)))
                    .put("mix", matrix.mix().get(row));
            for (int column = 0; column < matrix.columns().size(); column++) {
                Matrix.Cell cell = matrix.cells().get(row).get(column);
                cells.addObject()
                        .put("unit", name)
                        .put("against", matrix.columns().get(column).name())
                        .put("wins", cell.wins())
                        .put("losses", cell.losses())
                        .put("draws", cell.draws())
                        .set("winRate", ResultJson.of(cell.winRate()));
            }
        }
        return json;
    }
}
