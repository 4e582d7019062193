package org.tiltyard.lab;

import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.interval.BinomialConfidenceInterval;
import org.apache.commons.statistics.interval.Interval;
import org.apache.commons.statistics.interval.NormalConfidenceInterval;
import org.hipparchus.stat.descriptive.StatisticalSummary;

/** A measured value with its 95% interval. */
public record Estimate(double value, double low, double high) {
    private static final double ALPHA = 0.05;
    private static final double NORMAL_QUANTILE = NormalDistribution.of(0, 1).inverseSurvivalProbability(ALPHA / 2);

    /** A value that no luck went into. */
    public static Estimate exactly(double value) {
        return new Estimate(value, value, value);
    }

    /** Wilson's interval, which stays honest at 0 and at 1. */
    public static Estimate ofRate(int successes, int trials) {
        Interval interval = BinomialConfidenceInterval.WILSON_SCORE.fromErrorRate(trials, successes, ALPHA);
        double rate = (double) successes / trials;
        return new Estimate(
                rate,
                Math.max(0, Math.min(rate, interval.getLowerBound())),
                Math.min(1, Math.max(rate, interval.getUpperBound())));
    }

    /** Student's interval. */
    static Estimate ofMean(StatisticalSummary sample) {
        if (sample.getN() < 2 || sample.getVariance() == 0) {
            return exactly(sample.getMean());
        }
        Interval interval = NormalConfidenceInterval.MEAN.fromErrorRate(
                sample.getMean(), sample.getVariance(), sample.getN(), ALPHA);
        return new Estimate(sample.getMean(), interval.getLowerBound(), interval.getUpperBound());
    }

    /**
     * The change in a rate over pairs, by Bonett and Price's interval. It counts one imagined flip each way, so that few
     * flips, or none, do not pass for certainty.
     */
    static Estimate ofPairedRates(int gained, int lost, int pairs) {
        double up = (gained + 1.0) / (pairs + 2);
        double down = (lost + 1.0) / (pairs + 2);
        double margin = NORMAL_QUANTILE * Math.sqrt((up + down - (up - down) * (up - down)) / (pairs + 2));
        return new Estimate(
                (double) (gained - lost) / pairs, Math.max(-1, up - down - margin), Math.min(1, up - down + margin));
    }

    /** Widened by Bonferroni's rule, so that so many intervals like it all hold together 95% of the time. */
    public Estimate oneOf(int comparisons) {
        double stretch =
                NormalDistribution.of(0, 1).inverseSurvivalProbability(ALPHA / 2 / comparisons) / NORMAL_QUANTILE;
        double middle = (low + high) / 2;
        return new Estimate(value, middle - stretch * margin(), middle + stretch * margin());
    }

    /** The mean of two. The interval is no narrower than theirs, so it holds however their luck is related. */
    public Estimate meanWith(Estimate other) {
        return new Estimate((value + other.value) / 2, (low + other.low) / 2, (high + other.high) / 2);
    }

    /** Half the interval's width. */
    public double margin() {
        return (high - low) / 2;
    }

    public boolean covers(double truth) {
        return low <= truth && truth <= high;
    }
}
