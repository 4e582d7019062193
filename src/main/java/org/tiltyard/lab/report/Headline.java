package org.tiltyard.lab.report;

import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.text.Numbers;

/** One measure of a comparison in two short lines, as a tile shows it. */
public record Headline(String figure, String detail) {
    private static final String NO_SPREAD = "no spread seen yet";

    /** With no difference between the sides, it is B's figure and its interval. */
    public static Headline of(Comparison comparison, Measure measure) {
        boolean isOneFight = comparison.a().deterministic() && comparison.b().deterministic();
        String b = figure(comparison.b(), measure, isOneFight);
        if (comparison.identical() && comparison.exact()) {
            return new Headline(b, bounds(comparison.b(), measure));
        }
        String a = figure(comparison.a(), measure, isOneFight);
        String both = a.equals(b) ? b : a + " → " + b;
        Estimate change = comparison.differences().get(measure);
        return new Headline(both, change == null ? "no pair of matches has it" : change(comparison, measure, change));
    }

    /** @param isOneFight whether both sides are, since "wins" beside "all wins" would look like a change */
    private static String figure(Batch batch, Measure measure, boolean isOneFight) {
        if (measure != Measure.WIN_RATE) {
            return batch.estimate(measure)
                    .map(mean -> measure.unit() == Quantity.SHARE
                            ? ResultText.percent(mean.value())
                            : Figures.value(measure, mean.value()))
                    .orElse("never");
        }
        if (isOneFight) {
            return batch.blueWins() > 0 ? "wins" : batch.redWins() > 0 ? "loses" : "draws";
        }
        // A batch that never saw a loss has not shown that there can be none.
        return batch.blueWins() == 0
                ? "no wins"
                : batch.blueWins() == batch.matches() ? "all wins" : ResultText.winRate(batch);
    }

    private static String bounds(Batch batch, Measure measure) {
        if (measure == Measure.WIN_RATE || batch.deterministic()) {
            return ResultText.winRateBounds(batch);
        }
        int applied = batch.appliedIn(measure);
        String partial = applied < batch.matches() ? ", in " + Numbers.count(applied) + " matches" : "";
        return batch.estimate(measure)
                .map(mean -> (mean.hasInterval() ? Figures.giveOrTake(measure, mean) : NO_SPREAD) + partial)
                .orElse("in no match");
    }

    private static String change(Comparison comparison, Measure measure, Estimate change) {
        if (comparison.exact() && change.value() == 0) {
            return "as under A";
        }
        if (comparison.exact()) {
            return Figures.exactChange(measure, change.value());
        }
        if (change.value() == 0) {
            return "no change seen";
        }
        if (!change.hasInterval()) {
            return Figures.exactChange(measure, change.value()) + ", " + NO_SPREAD;
        }
        return Figures.change(measure, change) + (change.covers(0) ? ", may be luck" : "");
    }
}
