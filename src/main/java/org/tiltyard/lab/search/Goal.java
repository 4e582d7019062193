package org.tiltyard.lab.search;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.studies.Judgement;
import org.tiltyard.lab.studies.Requirement;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;

/**
 * What tuning aims for: a measure within a band.
 *
 * @param bot plays blue for this goal; null for the scenario's own
 */
public record Goal(@Nullable String bot, Measure measure, double low, double high) {
    /** A single value stands for a band this wide each way: in points for a rate or health, and as a share of any other. */
    private static final double TOLERANCE = 0.02;

    /** In a narrow band, the safety margin takes at most this share of the way from an edge to the middle. */
    private static final double MARGIN_SHARE = 0.85;

    /** A miss over this is nearer to the band's edge than to its safe part. */
    private static final double NEAR_AN_EDGE = 0.5;

    private static final double NARROWEST = 1e-6;
    private static final Pattern TYPED = Pattern.compile("(?:([^:=]+):)?([^:=]+)=([^:]+)(?::([^:]+))?");

    /** @throws BadInput unless the text is {@code [BOT:]MEASURE=VALUE} or {@code [BOT:]MEASURE=LOW:HIGH} */
    public static Goal parse(String typed) {
        Matcher parts = TYPED.matcher(typed.strip());
        if (!parts.matches()) {
            throw BadInput.of(typed, "Expected a target such as winRate=0.5, seconds=40:50 or novice:winRate=0.3.");
        }
        return of(
                parts.group(1), Measure.named(parts.group(2)), parts.group(3), requireNonNullElse(parts.group(4), ""));
    }

    /** @param high blank for a single value */
    public static Goal of(@Nullable String bot, Measure measure, String low, String high) {
        double from = number(low, measure);
        double until = high.isBlank() ? from : number(high, measure);
        if (until < from) {
            throw BadInput.of(measure.key(), "Expected the low end first, but " + low + " is above " + high + ".");
        }
        double slack =
                from < until ? 0 : Math.max(NARROWEST, TOLERANCE * (measure.unit() == Quantity.SHARE ? 1 : from));
        return new Goal(bot, measure, Numbers.round(from - slack, 9), Numbers.round(until + slack, 9));
    }

    /** The pack's targets for a scenario that are bands on a mean. Those on best play need a search of their own. */
    static List<Goal> fromTargetsOf(Matchup matchup) {
        Pack pack = matchup.rules();
        return pack.ids(Target.TABLE).stream()
                .map(id -> pack.row(Target.TABLE, id))
                .filter(target -> target.scenario().equals(matchup.scenarioId()))
                .filter(target -> !target.everyMatch() && !target.bestPlay())
                .filter(target -> target.high() != null || target.measure().unit() == Quantity.SHARE)
                .map(target -> new Goal(
                        target.player(), target.measure(), target.low(), requireNonNullElse(target.high(), 1.0)))
                .toList();
    }

    Requirement requirement() {
        return new Requirement(measure, low, high, false);
    }

    /**
     * How far a value is from being safely inside the band: 0 there, and 1 at the band's edge. The margin is kept for the luck
     * of fresh seeds, so none is needed at an edge that the measure cannot pass.
     *
     * @param matches how many will confirm it: the fewer, the more luck to allow for
     */
    double miss(double value, int matches) {
        boolean share = measure.unit() == Quantity.SHARE;
        double margin = Math.min(
                MARGIN_SHARE * (high - low) / 2,
                2 * Math.max(TOLERANCE, 1 / Math.sqrt(matches)) * (share ? 1 : (low + high) / 2));
        // A target of 0 would have no margin, and every miss of it would be equally infinite.
        margin = Math.max(margin, NARROWEST / 2);
        double under = low <= 0 ? 0 : low + margin - value;
        double over = share && high >= 1 ? 0 : value - (high - margin);
        return Math.max(0, Math.max(under, over)) / margin;
    }

    /** Whether a batch leaves this undecided, with a value so near an edge that more matches may never decide it. */
    boolean isOnAnEdgeIn(Batch batch, int matches) {
        Judgement judgement = new Judgement(requirement(), batch);
        return judgement.status() == Judgement.Status.UNDECIDED
                && miss(judgement.measured().orElseThrow().value(), matches) > NEAR_AN_EDGE;
    }

    /** @throws BadInput unless the measure can take this value. A share may be typed as a percentage */
    public static double number(String typed, Measure measure) {
        boolean share = measure.unit() == Quantity.SHARE;
        boolean percent = share && typed.strip().endsWith("%");
        Shape.Numeric shape = new Shape.Numeric(false, percent ? Quantity.PERCENT : measure.unit(), 0, share ? 1 : 1e9);
        double value = VariedValue.number(measure.key(), typed, shape) / (percent ? 100 : 1);
        if (!(value >= 0 && value <= shape.max())) {
            throw BadInput.of(
                    measure.key(),
                    "Expected " + (share ? "a percentage such as 30%, or a number from 0 to 1" : shape.expected())
                            + ", but found " + typed + ".");
        }
        return value;
    }
}
