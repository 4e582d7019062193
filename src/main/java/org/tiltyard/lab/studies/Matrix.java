package org.tiltyard.lab.studies;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.tiltyard.lab.Batch;
import org.tiltyard.lab.Estimate;
import org.tiltyard.pack.Duels;
import org.tiltyard.pack.Matchup;
import org.tiltyard.pack.Measure;
import org.tiltyard.pack.Pack;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Variant;

/** Each row against each column, half the matches from each side. */
public record Matrix(List<Contender> rows, List<Contender> columns, List<List<Cell>> cells) {
    public static final int MOST_ENTRIES = 100;

    public enum Standing {
        DOMINANT,
        DOMINATED,
        VIABLE
    }

    /**
     * @param healthLeft the share of its health that the row ends with
     * @param duel adds the cell's scenario to the pack, with the row as blue
     */
    public record Cell(
            int wins,
            int losses,
            int draws,
            Estimate healthLeft,
            Estimate seconds,
            boolean deterministic,
            Variant duel) {
        public int matches() {
            return wins + losses + draws;
        }

        public Estimate winRate() {
            return rate(wins);
        }

        /** Wins, with a draw as half of one. */
        public double score() {
            return (wins + draws / 2.0) / matches();
        }

        /** Whether it wins clearly more often than another, or loses clearly less often. */
        private boolean isClearlyAbove(Cell other) {
            return winRate().low() > other.winRate().high()
                    || rate(losses).high() < other.rate(other.losses).low();
        }

        private Estimate rate(int count) {
            return deterministic ? Estimate.exactly((double) count / matches()) : Estimate.ofRate(count, matches());
        }
    }

    /** @throws BadInput when there are too many entries, or two cannot fight each other */
    public static Matrix run(Pack pack, List<Contender> rows, List<Contender> columns, Bench bench) {
        if (rows.isEmpty() || columns.isEmpty() || Math.max(rows.size(), columns.size()) > MOST_ENTRIES) {
            throw BadInput.of("Expected from 1 to " + MOST_ENTRIES + " entries on each side of the matrix.");
        }
        // A pair's batch serves its mirror cell too.
        Map<List<Contender>, Batch> played = new HashMap<>();
        Bench half = bench.withMatches(fromEachSide(bench.matches()));
        BiFunction<Contender, Contender, Batch> batchOf = (blue, red) -> played.computeIfAbsent(
                List.of(blue, red),
                pair -> half.batch(
                        Matchup.of(pack.with(Contender.duel(pack, blue, red)), Duels.ID, Variant.NONE),
                        Measure.HEALTH_LEFT));
        List<List<Cell>> cells = rows.stream()
                .map(row -> columns.stream()
                        .map(column -> cell(
                                batchOf.apply(row, column),
                                batchOf.apply(column, row),
                                Contender.duel(pack, row, column)))
                        .toList())
                .toList();
        return new Matrix(rows, columns, cells);
    }

    /**
     * How often a player who may pick any row should pick each, against an opponent who picks columns as well as can be.
     * A column that draws with every row makes many mixes equally good, so the dominated rows are left out of it.
     */
    public List<Double> mix() {
        List<Integer> viable = IntStream.range(0, rows.size())
                .filter(row -> standing(row) != Standing.DOMINATED)
                .boxed()
                .toList();
        List<Integer> chosen =
                viable.isEmpty() ? IntStream.range(0, rows.size()).boxed().toList() : viable;
        List<Double> shares = Equilibrium.of(chosen.stream()
                .map(row -> cells.get(row).stream().mapToDouble(Cell::score).toArray())
                .toList());
        return IntStream.range(0, rows.size())
                .map(chosen::indexOf)
                .mapToObj(place -> place < 0 ? 0.0 : shares.get(place))
                .toList();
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

    /** One row dominates another when it is clearly better against some column, and clearly worse against none. */
    public Standing standing(int row) {
        List<Integer> others = IntStream.range(0, rows.size())
                .filter(other -> other != row)
                .boxed()
                .toList();
        if (others.stream().anyMatch(other -> dominates(other, row))) {
            return Standing.DOMINATED;
        }
        return !others.isEmpty() && others.stream().allMatch(other -> dominates(row, other))
                ? Standing.DOMINANT
                : Standing.VIABLE;
    }

    private boolean dominates(int row, int other) {
        return isAboveSomewhere(row, other) && !isAboveSomewhere(other, row);
    }

    private boolean isAboveSomewhere(int row, int other) {
        return IntStream.range(0, columns.size())
                .anyMatch(column -> cells.get(row)
                        .get(column)
                        .isClearlyAbove(cells.get(other).get(column)));
    }

    private static int fromEachSide(int matches) {
        return Math.max(Bench.FEWEST_MATCHES, (matches + 1) / 2);
    }

    private static Cell cell(Batch asBlue, Batch asRed, Variant duel) {
        return new Cell(
                asBlue.blueWins() + asRed.redWins(),
                asBlue.redWins() + asRed.blueWins(),
                asBlue.draws() + asRed.draws(),
                asBlue.estimate(Measure.HEALTH_LEFT)
                        .orElseThrow()
                        .meanWith(asRed.estimate(Measure.RED_HEALTH_LEFT).orElseThrow()),
                asBlue.seconds().meanWith(asRed.seconds()),
                asBlue.deterministic() && asRed.deterministic(),
                duel);
    }
}
