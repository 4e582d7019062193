package org.tiltyard.lab.statistics;

import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;
import org.hipparchus.stat.descriptive.StatisticalSummary;

/**
 * A measured value with its 95% interval.
 *
 * @param freedom the interval's degrees of freedom: infinite unless it is Student's, and 0 when there is no interval
 */
public record Estimate(double value, double low, double high, double freedom) {
    private static final double ALPHA = 0.05;
    private static final double NORMAL_QUANTILE = NormalDistribution.of(0, 1).inverseSurvivalProbability(ALPHA / 2);

    /** When this many values are all equal, it is 95% certain that under one match in twenty gives another. */
    private static final int FEWEST_FOR_NO_SPREAD = 60;

    public Estimate(double value, double low, double high) {
        this(value, low, high, Double.POSITIVE_INFINITY);
    }

    /** A value from too few matches to give an interval. */
    public static Estimate withoutInterval(double value) {
        return new Estimate(value, value, value, 0);
    }

    /** A value that is known exactly, with no sampling error. */
    public static Estimate exactly(double value) {
        return new Estimate(value, value, value);
    }

    /** Wilson's interval, which does not shrink to nothing at a rate of 0 or 1. */
    public static Estimate ofRate(int successes, int trials) {
        return ofRate(successes, trials, 1);
    }

    /** @param comparisons how many intervals like it must all hold together 95% of the time */
    public static Estimate ofRate(int successes, int trials, int comparisons) {
        Interval interval =
                BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(trials, successes, ALPHA / comparisons);
        double rate = (double) successes / trials;
        return new Estimate(
                rate,
                Math.max(0, Math.min(rate, interval.getLowerBound())),
                Math.min(1, Math.max(rate, interval.getUpperBound())));
    }

    /**
     * Student's interval.
     *
     * @param known whether it is known that every value is the same
     */
    public static Estimate ofMean(StatisticalSummary sample, boolean known) {
        if (sample.getN() < 2 || sample.getVariance() == 0) {
            return known || sample.getN() >= FEWEST_FOR_NO_SPREAD
                    ? exactly(sample.getMean())
                    : withoutInterval(sample.getMean());
        }
        Interval interval = NormalConfidenceInterval.MEAN.fromErrorRate(
                sample.getMean(), sample.getVariance(), sample.getN(), ALPHA);
        return new Estimate(sample.getMean(), interval.getLowerBound(), interval.getUpperBound(), sample.getN() - 1.0);
    }

    /** As {@link #ofMean}, for differences over pairs. That no pair differed does not show that none can. */
    public static Estimate ofDifferences(StatisticalSummary sample, boolean known) {
        return !known && sample.getMin() == 0 && sample.getMax() == 0 ? withoutInterval(0) : ofMean(sample, known);
    }

    /** The first mean less the second, for two groups of different matches, by Welch's interval. */
    public static Estimate ofDifferenceOfMeans(StatisticalSummary one, StatisticalSummary other) {
        double difference = one.getMean() - other.getMean();
        double first = one.getVariance() / one.getN();
        double second = other.getVariance() / other.getN();
        if (one.getN() < 2 || other.getN() < 2 || first + second == 0) {
            return Math.min(one.getN(), other.getN()) >= FEWEST_FOR_NO_SPREAD
                    ? exactly(difference)
                    : withoutInterval(difference);
        }
        double freedom = (first + second)
                * (first + second)
                / (first * first / (one.getN() - 1) + second * second / (other.getN() - 1));
        double margin = TDistribution.of(freedom).inverseSurvivalProbability(ALPHA / 2) * Math.sqrt(first + second);
        return new Estimate(difference, difference - margin, difference + margin, freedom);
    }

    /**
     * The change in a rate over pairs, by Bonett and Price's interval. It adds one flip each way, so that few
     * flips, or none, do not give an interval of no width.
     */
    public static Estimate ofPairedRates(int gained, int lost, int pairs) {
        double up = (gained + 1.0) / (pairs + 2);
        double down = (lost + 1.0) / (pairs + 2);
        double margin = NORMAL_QUANTILE * Math.sqrt((up + down - (up - down) * (up - down)) / (pairs + 2));
        return new Estimate(
                (double) (gained - lost) / pairs, Math.max(-1, up - down - margin), Math.min(1, up - down + margin));
    }

    /** Widened by Bonferroni's rule, so that so many intervals like it all hold together 95% of the time. */
    public Estimate oneOf(int comparisons) {
        if (!hasInterval() || comparisons == 1 || low == high) {
            return this;
        }
        TDistribution luck = TDistribution.of(freedom);
        double stretch =
                luck.inverseSurvivalProbability(ALPHA / 2 / comparisons) / luck.inverseSurvivalProbability(ALPHA / 2);
        double middle = (low + high) / 2;
        return new Estimate(value, middle - stretch * margin(), middle + stretch * margin(), freedom);
    }

    /** The mean of two. The interval is no narrower than theirs, so it holds however their luck is related. */
    public Estimate meanWith(Estimate other) {
        double mean = (value + other.value) / 2;
        return hasInterval() && other.hasInterval()
                ? new Estimate(mean, (low + other.low) / 2, (high + other.high) / 2, Math.min(freedom, other.freedom))
                : withoutInterval(mean);
    }

    /** Half the interval's width. */
    public double margin() {
        return (high - low) / 2;
    }

    /** The distance to the interval's further end. A paired rate's interval is not centred on its value. */
    public double reach() {
        return Math.max(value - low, high - value);
    }

    public boolean hasInterval() {
        return freedom > 0;
    }

    /** With no interval, nothing is ruled out. */
    public boolean covers(double truth) {
        return !hasInterval() || (low <= truth && truth <= high);
    }
}
