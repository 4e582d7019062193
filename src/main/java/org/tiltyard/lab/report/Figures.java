package org.tiltyard.lab.report;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.statistics.Spread;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;

/** Any measure, in words. Rates and shares are shown as percentages, and their changes as points. */
public final class Figures {
    public static final String NEVER = "never happened";

    private static final String NONE_SEEN = "none seen";

    private Figures() {}

    public static double scale(Measure measure) {
        return measure.unit() == Quantity.SHARE ? 100 : 1;
    }

    public static Estimate scaled(Estimate estimate, Measure measure) {
        return new Estimate(
                estimate.value() * scale(measure),
                estimate.low() * scale(measure),
                estimate.high() * scale(measure),
                estimate.freedom());
    }

    public static String axis(Measure measure) {
        return measure.title()
                + (symbol(measure).isEmpty() ? "" : ", " + symbol(measure).strip());
    }

    public static String changeAxis(Measure measure) {
        return "Change in " + measure.title().toLowerCase(Locale.ROOT)
                + (changeSymbol(measure).isEmpty() ? "" : "," + changeSymbol(measure));
    }

    public static String value(Measure measure, double value) {
        return Numbers.rounded(value * scale(measure), decimals(measure)) + symbol(measure);
    }

    public static String mean(Measure measure, Batch batch) {
        if (measure == Measure.WIN_RATE) {
            return ResultText.winRate(batch) + " (" + ResultText.winRateBounds(batch) + ")";
        }
        Spread spread = batch.spreads().get(measure);
        if (spread == null) {
            return NEVER;
        }
        String partial = spread.matches() < batch.matches() ? " (in " + Numbers.count(spread.matches()) + ")" : "";
        return estimate(measure, spread.mean()) + partial;
    }

    public static String estimate(Measure measure, Estimate estimate) {
        return plusMinus(scaled(estimate, measure), decimals(measure)) + symbol(measure);
    }

    public static String change(Measure measure, Estimate change) {
        if (isUnseen(change)) {
            return NONE_SEEN;
        }
        return measure.unit() == Quantity.SHARE
                ? ResultText.points(change)
                : signed(change, decimals(measure)) + symbol(measure);
    }

    /** Such as "± 0.33 s". */
    static String giveOrTake(Measure measure, Estimate estimate) {
        return ResultText.giveOrTake(estimate, scale(measure), decimals(measure))
                        .strip()
                + changeSymbol(measure);
    }

    static String exactChange(Measure measure, double change) {
        return ResultText.signed(change * scale(measure), decimals(measure)) + changeSymbol(measure);
    }

    public static String plusMinus(Estimate estimate, int decimals) {
        return Numbers.fixed(estimate.value(), decimals) + ResultText.giveOrTake(estimate, 1, decimals);
    }

    public static String signed(Estimate change, int decimals) {
        return isUnseen(change)
                ? NONE_SEEN
                : ResultText.signed(change.value(), decimals) + ResultText.giveOrTake(change, 1, decimals);
    }

    public static String band(Measure measure, double low, @Nullable Double high) {
        if (high == null) {
            return "at least " + value(measure, low);
        }
        return low <= 0 ? "at most " + value(measure, high) : value(measure, low) + " to " + value(measure, high);
    }

    public static String values(Variant values) {
        return values.changes().entrySet().stream()
                .map(change -> change.getKey() + " = " + TypedText.show(change.getValue()))
                .collect(joining(", "));
    }

    private static boolean isUnseen(Estimate change) {
        return change.value() == 0 && !change.hasInterval();
    }

    private static int decimals(Measure measure) {
        return measure.unit() == Quantity.SECONDS ? 2 : 1;
    }

    static String symbol(Measure measure) {
        return measure.unit() == Quantity.SHARE ? "%" : measure.unit() == Quantity.SECONDS ? " s" : "";
    }

    public static String changeSymbol(Measure measure) {
        return measure.unit() == Quantity.SHARE ? " points" : symbol(measure);
    }
}
