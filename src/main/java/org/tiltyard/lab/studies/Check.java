package org.tiltyard.lab.studies;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Optional;
import org.tiltyard.lab.Batch;
import org.tiltyard.lab.Estimate;
import org.tiltyard.lab.Spread;
import org.tiltyard.pack.Matchup;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Target;
import org.tiltyard.schema.Quantity;
import org.tiltyard.schema.Variant;

/** The pack's targets, each held against a batch. */
public record Check(String pack, List<Finding> findings) {
    public enum Status {
        /** The whole interval lies in the band. */
        MET,
        /** The whole interval lies outside it, or the measure applied in no match. */
        MISSED,
        /** More matches would tell. */
        UNDECIDED
    }

    public record Finding(String id, Target target, Batch batch) {
        /** The mean and its interval or, for every match, the worst and the span of them all. */
        public Optional<Estimate> held() {
            return target.everyMatch()
                    ? spread().map(spread -> new Estimate(
                            worstOf(spread).value(),
                            spread.lowest().value(),
                            spread.highest().value()))
                    : batch.estimate(target.measure());
        }

        /** For a target of every match, the one that is furthest out of the band, or nearest its edge. */
        public Optional<Spread.Sample> worst() {
            return spread().filter(spread -> target.everyMatch()).map(this::worstOf);
        }

        public Status status() {
            return worst().map(sample -> Estimate.exactly(sample.value()))
                    .or(this::held)
                    .map(estimate -> statusOf(estimate, target))
                    .orElse(Status.MISSED);
        }

        private Optional<Spread> spread() {
            return Optional.ofNullable(batch.spreads().get(target.measure()));
        }

        /** No measure goes below 0, so a band that starts there has no edge to come near. */
        private Spread.Sample worstOf(Spread spread) {
            double roomBelow = target.low() > 0 ? spread.lowest().value() - target.low() : Double.POSITIVE_INFINITY;
            double roomAbove = requireNonNullElse(target.high(), Double.POSITIVE_INFINITY)
                    - spread.highest().value();
            return roomBelow < roomAbove ? spread.lowest() : spread.highest();
        }
    }

    /** @param variant changes to the pack, which win over each scenario's own set */
    public static Check run(Pack pack, Variant variant, Bench bench) {
        Pack edited = pack.with(variant);
        return new Check(
                pack.title(),
                edited.ids(Target.TABLE).stream()
                        .map(id -> {
                            Target target = edited.row(Target.TABLE, id);
                            Batch batch = bench.batch(
                                    Rosters.withBot(Matchup.of(pack, target.scenario(), variant), target.bot()),
                                    target.measure());
                            return new Finding(id, target, batch);
                        })
                        .toList());
    }

    public long count(Status status) {
        return findings.stream().filter(finding -> finding.status() == status).count();
    }

    static Status statusOf(Estimate estimate, Target target) {
        if (!estimate.hasInterval()) {
            return Status.UNDECIDED;
        }
        double high = requireNonNullElse(target.high(), Double.POSITIVE_INFINITY);
        if (estimate.high() < target.low() || estimate.low() > high) {
            return Status.MISSED;
        }
        // A mean's interval may poke past what the measure can be at all, which leaves nothing undecided.
        double ceiling = target.measure().unit() == Quantity.SHARE ? 1 : Double.POSITIVE_INFINITY;
        return Math.max(0, estimate.low()) >= target.low() && Math.min(ceiling, estimate.high()) <= high
                ? Status.MET
                : Status.UNDECIDED;
    }
}
