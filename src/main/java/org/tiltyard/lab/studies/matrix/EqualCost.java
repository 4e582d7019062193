package org.tiltyard.lab.studies.matrix;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.tiltyard.lab.race.ProgressShare;
import org.tiltyard.lab.rosters.Prices;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Measure;

/**
 * A matrix in which each entry fields as many units as one budget buys.
 *
 * @param prices one for each row
 */
public record EqualCost(double budget, Matrix matrix, List<Price> prices) {
    /** A row is tried with up to this many times its number, and with down to one unit. */
    public static final int FURTHEST = 8;

    /** The most numbers of units that one row's search takes, for the progress bar. */
    private static final int PROBES = 10;

    /** Health varies less than wins do, so a probe takes this many times fewer matches than a cell. */
    private static final int FEWER_MATCHES = 10;

    private static final int FEWEST_MATCHES = 4;

    /**
     * @param evenCount how many of it end level with the other entries on average, which may lie between whole numbers
     * @param even the cost at which the money that they spend would buy that many
     */
    public record Price(Contender entry, double cost, double evenCount, double even, Bound bound) {}

    /** Where the even price lies, against the one that a {@link Price} gives. */
    public enum Bound {
        FOUND,
        ABOVE,
        BELOW
    }

    /** @throws BadInput when an entry has no cost, or the budget buys none of it */
    public static List<Contender> bought(Pack pack, List<Contender> entries, double budget) {
        return entries.stream().map(entry -> entry.boughtFor(budget, pack)).toList();
    }

    /** The rows and the columns are those that {@link #bought} gives. */
    public static EqualCost run(
            Pack pack, List<Contender> rows, List<Contender> columns, double budget, StudySettings settings) {
        Matrix matrix = Matrix.run(pack, rows, columns, settings);
        int matches = probeMatches(settings.matches());
        List<Price> prices = rows.stream()
                .map(row -> ProgressShare.spend(
                        (long) PROBES * columns.size() * matches,
                        settings.runOptions(),
                        counted -> priceOf(
                                pack,
                                row,
                                columns.stream()
                                        .filter(column -> !column.equals(row))
                                        .toList(),
                                new StudySettings(settings.seed(), matches, counted))))
                .toList();
        return new EqualCost(budget, matrix, prices);
    }

    public static long stepsIn(List<Contender> rows, List<Contender> columns, int matches) {
        return Matrix.matchesIn(rows, columns, matches)
                + (long) rows.size() * PROBES * columns.size() * probeMatches(matches);
    }

    private static int probeMatches(int matches) {
        return Math.max(FEWEST_MATCHES, matches / FEWER_MATCHES);
    }

    /** Doubles or halves the row's number until its lead changes sign, and then closes in on that point. */
    private static Price priceOf(Pack pack, Contender row, List<Contender> foes, StudySettings settings) {
        double cost = row.spec(pack).cost();
        if (foes.isEmpty()) {
            return new Price(row, cost, row.count(), cost, Bound.FOUND);
        }
        double spent = foes.stream()
                .mapToDouble(foe -> foe.count() * foe.spec(pack).cost())
                .average()
                .orElseThrow();
        Map<Integer, Double> known = new HashMap<>();
        IntToDoubleFunction lead =
                count -> known.computeIfAbsent(count, first -> leadOf(pack, row.times(count), foes, settings));
        int most = Math.min(Prices.MOST_UNITS, FURTHEST * row.count());
        int low = row.count();
        int high = row.count();
        while (lead.applyAsDouble(low) > 0 && low > 1) {
            high = low;
            low /= 2;
        }
        while (lead.applyAsDouble(high) < 0 && high < most) {
            low = high;
            high = Math.min(most, 2 * high);
        }
        if (lead.applyAsDouble(low) > 0 || lead.applyAsDouble(high) < 0) {
            int end = lead.applyAsDouble(low) > 0 ? low : high;
            return new Price(row, cost, end, spent / end, lead.applyAsDouble(low) > 0 ? Bound.ABOVE : Bound.BELOW);
        }
        double even = zeroOf(lead, low, high);
        return new Price(row, cost, even, spent / even, Bound.FOUND);
    }

    private static double zeroOf(IntToDoubleFunction lead, int low, int high) {
        if (high - low <= 1) {
            double rise = lead.applyAsDouble(high) - lead.applyAsDouble(low);
            return rise > 0 ? low - lead.applyAsDouble(low) / rise : low;
        }
        int middle = (low + high) / 2;
        return lead.applyAsDouble(middle) < 0 ? zeroOf(lead, middle, high) : zeroOf(lead, low, middle);
    }

    /** Its share of health left, less its foe's, over all the foes. Unlike wins, that still moves when one side always wins. */
    private static double leadOf(Pack pack, Contender row, List<Contender> foes, StudySettings settings) {
        return foes.stream()
                .map(foe -> settings.batch(Matrix.matchup(pack, row, foe), Measure.HEALTH_LEFT))
                .mapToDouble(batch -> batch.estimate(Measure.HEALTH_LEFT)
                                .orElseThrow()
                                .value()
                        - batch.estimate(Measure.RED_HEALTH_LEFT).orElseThrow().value())
                .average()
                .orElseThrow();
    }
}
