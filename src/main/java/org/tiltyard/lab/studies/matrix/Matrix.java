package org.tiltyard.lab.studies.matrix;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

/**
 * Each row against each column, half the matches from each side.
 *
 * @param samples one duel for each row and each column, which between them use every row of the pack that the matrix does
 */
public record Matrix(
        List<Contender> rows, List<Contender> columns, List<List<Cell>> cells, List<Matchup> samples, Endings endings) {
    public static final int MOST_ENTRIES = 100;

    /** How often a row wins a cell, and how often it loses it. */
    record Rates(Estimate wins, Estimate losses) {
        /** Whether it wins clearly more often than another, or loses clearly less often. */
        boolean isClearlyAbove(Rates other) {
            return wins.low() > other.wins.high() || losses.high() < other.losses.low();
        }
    }

    /**
     * @param healthLeft the share of its health that the row ends with
     * @param duel adds the cell's scenario to the pack, with the row as blue
     */
    public record Cell(
            int wins,
            int losses,
            int draws,
            int timeOuts,
            Estimate healthLeft,
            Estimate seconds,
            boolean deterministic,
            Variant duel) {
        public int matches() {
            return wins + losses + draws;
        }

        public Estimate winRate() {
            return rate(wins, 1);
        }

        /** Wins, with a draw as half of one. */
        public double score() {
            return (wins + draws / 2.0) / matches();
        }

        Rates rates(int comparisons) {
            return new Rates(rate(wins, comparisons), rate(losses, comparisons));
        }

        /** Whether one of the two wins more of the decided matches than luck would explain. */
        boolean isClearlyUneven(int comparisons) {
            return wins != losses
                    && (deterministic
                            || !Estimate.ofRate(wins, wins + losses, comparisons)
                                    .covers(0.5));
        }

        private Estimate rate(int count, int comparisons) {
            return deterministic
                    ? Estimate.exactly((double) count / matches())
                    : Estimate.ofRate(count, matches(), comparisons);
        }
    }

    /** @throws BadInput when there are too many entries, or two cannot fight each other */
    public static Matrix run(Pack pack, List<Contender> rows, List<Contender> columns, StudySettings settings) {
        if (rows.isEmpty() || columns.isEmpty() || Math.max(rows.size(), columns.size()) > MOST_ENTRIES) {
            throw BadInput.of("Expected from 1 to " + MOST_ENTRIES + " entries on each side of the matrix.");
        }
        // A pair's batch serves its mirror cell too.
        Map<List<Contender>, Batch> played = new HashMap<>();
        StudySettings half = settings.withMatches(fromEachSide(settings.matches()));
        BiFunction<Contender, Contender, Batch> batchOf = (blue, red) -> played.computeIfAbsent(
                List.of(blue, red), pair -> half.batch(matchup(pack, blue, red), Measure.HEALTH_LEFT));
        List<List<Cell>> cells = rows.stream()
                .map(row -> columns.stream()
                        .map(column -> cell(
                                batchOf.apply(row, column),
                                batchOf.apply(column, row),
                                Contender.duel(pack, row, column)))
                        .toList())
                .toList();
        List<Matchup> samples = Stream.concat(
                        rows.stream().map(row -> matchup(pack, row, columns.get(0))),
                        columns.stream().map(column -> matchup(pack, rows.get(0), column)))
                .toList();
        return new Matrix(rows, columns, cells, samples, Endings.of(played.values()));
    }

    /** How many matches {@link #run} plays, at so many a cell. */
    public static long matchesIn(List<Contender> rows, List<Contender> columns, int matches) {
        long shared = rows.stream().filter(columns::contains).count();
        return (2L * rows.size() * columns.size() - shared * shared) * fromEachSide(matches);
    }

    /** Whether every row always beats a column, or always loses to it, so that wins cannot tell the rows apart. */
    public boolean isForegone(int column) {
        List<Double> scores =
                cells.stream().map(row -> row.get(column).score()).distinct().toList();
        return rows.size() > 1 && (scores.equals(List.of(0.0)) || scores.equals(List.of(1.0)));
    }

    static Matchup matchup(Pack pack, Contender blue, Contender red) {
        return Matchup.of(pack.with(Contender.duel(pack, blue, red)), Duels.ID, Variant.NONE);
    }

    private static int fromEachSide(int matches) {
        return Math.max(StudySettings.FEWEST_MATCHES, (matches + 1) / 2);
    }

    private static Cell cell(Batch asBlue, Batch asRed, Variant duel) {
        return new Cell(
                asBlue.blueWins() + asRed.redWins(),
                asBlue.redWins() + asRed.blueWins(),
                asBlue.draws() + asRed.draws(),
                asBlue.timeOuts() + asRed.timeOuts(),
                asBlue.estimate(Measure.HEALTH_LEFT)
                        .orElseThrow()
                        .meanWith(asRed.estimate(Measure.RED_HEALTH_LEFT).orElseThrow()),
                asBlue.seconds().meanWith(asRed.seconds()),
                asBlue.deterministic() && asRed.deterministic(),
                duel);
    }
}
