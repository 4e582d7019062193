package org.tiltyard.lab.report;

import java.util.OptionalLong;
import org.tiltyard.combat.match.Winner;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.batch.Endings;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** Results in the words that the window, the command line and reports all use. */
public final class ResultText {
    public static final String DETERMINISTIC =
            "The scenario is deterministic: every match was the same fight. Give it jitter to get a spread.";

    private static final double PERCENT = 100;

    /** Rates nearer than this to 0 or 1 would be shown as 0.0% or 100.0%. */
    private static final double FINEST_RATE = 0.0005;

    /** A change must be this many times its 95% margin for four batches in five to show it: (1.96 + 0.84) / 1.96. */
    private static final double POWER_FACTOR = 1.43;

    private ResultText() {}

    public static String percent(double rate) {
        return Numbers.fixed(rate * PERCENT, 1) + "%";
    }

    /** Never a bare 0% or 100%: a batch that never saw something has not shown that it cannot happen. */
    public static String winRate(Batch batch) {
        if (batch.deterministic()) {
            return batch.blueWins() > 0 ? "blue wins" : batch.redWins() > 0 ? "red wins" : "a draw";
        }
        return rateOf(batch.blueWins(), batch);
    }

    public static String winRateBounds(Batch batch) {
        return boundsOf(batch.winRate(), batch);
    }

    private static String boundsOf(Estimate rate, Batch batch) {
        if (batch.deterministic()) {
            return "the same fight every time";
        }
        if (rate.low() < FINEST_RATE) {
            return "below " + percent(Math.max(rate.high(), 2 * FINEST_RATE));
        }
        if (rate.high() > 1 - FINEST_RATE) {
            return "above " + percent(Math.min(rate.low(), 1 - 2 * FINEST_RATE));
        }
        return percent(rate.low()) + " to " + percent(rate.high());
    }

    /** How often a side won, with the interval: "41.0% (38.0% to 44.1%)", or "300 of 300 (above 98.7%)". */
    public static String winsOf(Team side, Batch batch) {
        int wins = batch.wins(side);
        return rateOf(wins, batch) + " (" + boundsOf(batch.rate(wins), batch) + ")";
    }

    private static String rateOf(int count, Batch batch) {
        double rate = (double) count / batch.matches();
        boolean extreme = rate < FINEST_RATE || rate > 1 - FINEST_RATE;
        return extreme ? Numbers.count(count) + " of " + Numbers.count(batch.matches()) : percent(rate);
    }

    /** Such as "−6.1 ± 0.9 points". Where that would reach past 100 points, it gives the interval's ends instead. */
    public static String points(Estimate difference) {
        return reachesPastAllPoints(difference)
                ? signed(Math.max(-1, difference.low()) * PERCENT, 1) + " to "
                        + signed(Math.min(1, difference.high()) * PERCENT, 1) + " points"
                : signed(difference.value() * PERCENT, 1) + giveOrTake(difference, PERCENT, 1) + " points";
    }

    /** No rate can change by more than 100 points. */
    private static boolean reachesPastAllPoints(Estimate difference) {
        return difference.hasInterval() && Math.abs(difference.value()) + difference.reach() > 1;
    }

    /** The size of a change whose interval lies on one side of 0. */
    private static String sizeOf(Estimate change) {
        if (reachesPastAllPoints(change)) {
            double one = Math.abs(change.low()) * PERCENT;
            double other = Math.abs(change.high()) * PERCENT;
            return Numbers.fixed(Math.min(one, other), 1) + " to " + Numbers.fixed(Math.max(one, other), 1);
        }
        return Numbers.fixed(Math.abs(change.value()) * PERCENT, 1) + giveOrTake(change, PERCENT, 1);
    }

    public static String seconds(Estimate time) {
        return Numbers.fixed(time.value(), 2) + giveOrTake(time, 1, 2) + " s";
    }

    public static String verdict(Comparison comparison) {
        Endings a = comparison.a().endings();
        Endings b = comparison.b().endings();
        return finding(comparison) + (a.equals(b) ? a.note(" under each") : a.note(" under A") + b.note(" under B"));
    }

    private static String finding(Comparison comparison) {
        Estimate change = comparison.winRate();
        if (comparison.identical()) {
            return comparison.exact()
                    ? "A and B play out exactly alike."
                    : "No difference in " + pairsOf(comparison) + ". Any change in the win rate is within "
                            + Numbers.fixed(change.reach() * PERCENT, 1) + " points.";
        }
        Estimate dps = comparison.differences().get(Measure.SUSTAINED_DPS);
        if (dps != null && change.covers(0) && isOneSided(comparison.a()) && isOneSided(comparison.b())) {
            return "Red never strikes back. Blue's sustained DPS changes by "
                    + Figures.change(Measure.SUSTAINED_DPS, dps) + ".";
        }
        if (comparison.isDeterministic()) {
            return "Under A, " + winRate(comparison.a()) + "; under B, " + winRate(comparison.b()) + ".";
        }
        if (drawsComeFirst(comparison)) {
            return changeInDraws(comparison);
        }
        if (change.covers(0)) {
            return "No detectable effect on the win rate (" + points(change) + ")." + settling(comparison);
        }
        return "B wins " + sizeOf(change) + " points " + (change.value() > 0 ? "more" : "less") + " often.";
    }

    /**
     * Where the change in the win rate could be luck: about how many pairs would show a change of the size seen, four times out
     * of five. A change of under a point is taken to be one point.
     */
    public static OptionalLong matchesToSettle(Comparison comparison) {
        Estimate change = comparison.winRate();
        if (comparison.exact() || comparison.identical() || !change.covers(0)) {
            return OptionalLong.empty();
        }
        double pairs = comparison.a().matches() * Math.pow(POWER_FACTOR * change.reach() / sizeToSettle(change), 2);
        return pairs > comparison.a().matches()
                ? OptionalLong.of((long) Numbers.significant(Math.ceil(pairs), 2))
                : OptionalLong.empty();
    }

    /** Against a dummy, the win rate says nothing. Red may win without a blow, though, as by getting through a defence. */
    private static boolean isOneSided(Batch batch) {
        return batch.redWins() == 0
                && batch.estimate(Measure.RED_BURST_DPS)
                        .filter(burst -> burst.value() == 0)
                        .isPresent();
    }

    private static String settling(Comparison comparison) {
        OptionalLong matches = matchesToSettle(comparison);
        return matches.isEmpty()
                ? " These matches would most likely have shown a change of 1 point."
                : " About " + Numbers.count(matches.getAsLong()) + " matches would settle whether it is as large as "
                        + Numbers.fixed(sizeToSettle(comparison.winRate()) * PERCENT, 1) + " points.";
    }

    private static double sizeToSettle(Estimate change) {
        return Math.max(Math.abs(change.value()), 1 / PERCENT);
    }

    /** Blue's win rate alone would mislead when draws have clearly changed, and account for much of what moved. */
    private static boolean drawsComeFirst(Comparison comparison) {
        Estimate draws = comparison.drawRate();
        return !draws.covers(0)
                && 2 * Math.abs(draws.value()) >= Math.abs(comparison.winRate().value());
    }

    private static String changeInDraws(Comparison comparison) {
        int more = comparison.b().draws() - comparison.a().draws();
        return "B has " + Numbers.count(Math.abs(more)) + (more > 0 ? " more" : " fewer") + " draws in "
                + pairsOf(comparison) + ". Blue's win rate changes by " + points(comparison.winRate())
                + ", and red's by " + points(comparison.redWinRate()) + ".";
    }

    private static String pairsOf(Comparison comparison) {
        int pairs = comparison.a().matches();
        return pairs == 1 ? "this one pair" : "these " + Numbers.count(pairs) + " pairs";
    }

    /** Such as " ± 0.9", or " ± ?" where there is no interval. */
    public static String giveOrTake(Estimate estimate, double scale, int decimals) {
        return " ± " + (estimate.hasInterval() ? Numbers.fixed(estimate.reach() * scale, decimals) : "?");
    }

    public static String signed(double value, int decimals) {
        double shown = Numbers.round(value, decimals);
        return (shown > 0 ? "+" : shown < 0 ? "-" : "") + Numbers.fixed(Math.abs(shown), decimals);
    }

    public static String wins(Batch batch) {
        return Numbers.count(batch.blueWins()) + " / " + Numbers.count(batch.redWins()) + " / "
                + Numbers.count(batch.draws());
    }

    public static String result(Winner winner) {
        return winner == Winner.DRAW ? "A draw" : Names.spoken(winner.name()) + " wins";
    }
}
