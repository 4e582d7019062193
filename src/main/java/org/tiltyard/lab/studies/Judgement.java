package org.tiltyard.lab.studies;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Checkpoints;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.lab.statistics.Spread;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.shape.Quantity;

/** What a batch says about a requirement. Checking and tuning both judge by this. */
public record Judgement(Requirement requirement, Batch batch) {
    /** A mean over fewer of the matches than this describes the exceptions, and not the scenario. */
    public static final double LEAST_SHARE_APPLIED = 0.5;

    public enum Status {
        /** The whole interval lies in the band. */
        MET,
        /** The whole interval lies outside the band, or the measure applied in too few matches. */
        MISSED,
        /** The matches played do not tell. */
        UNDECIDED
    }

    /** Plays one batch until it decides all the requirements, or reaches the last checkpoint. */
    public static Batch play(
            Matchup matchup,
            List<Requirement> requirements,
            long seed,
            Checkpoints checkpoints,
            RunOptions runOptions) {
        return play(matchup, requirements, seed, checkpoints, batch -> false, runOptions);
    }

    /** @param givesUp stops the batch at a checkpoint, though a requirement is still undecided */
    public static Batch play(
            Matchup matchup,
            List<Requirement> requirements,
            long seed,
            Checkpoints checkpoints,
            Predicate<Batch> givesUp,
            RunOptions runOptions) {
        List<Measure> measures = requirements.stream().map(Requirement::measure).toList();
        return Batch.runUntil(
                runOptions.store().series(matchup, seed, measures),
                checkpoints,
                batch -> givesUp.test(batch)
                        || requirements.stream()
                                .allMatch(
                                        requirement -> new Judgement(requirement, batch).status() != Status.UNDECIDED),
                runOptions);
    }

    public Status status() {
        if (appliedTooRarely()) {
            return Status.MISSED;
        }
        if (requirement.everyMatch()) {
            return statusOf(Estimate.exactly(worst().orElseThrow().value()), requirement);
        }
        Status status = statusOf(measured().orElseThrow(), requirement);
        return status == Status.MET && mayApplyTooRarely() ? Status.UNDECIDED : status;
    }

    /** Whether the measure applied in clearly under half of the matches or, where every match is held, not in all. */
    public boolean appliedTooRarely() {
        int applied = batch.appliedIn(requirement.measure());
        return requirement.everyMatch()
                ? applied < batch.matches()
                : applied == 0 || batch.rate(applied).high() < LEAST_SHARE_APPLIED;
    }

    /** Whether the matches leave it possible that the measure applies in under half of all matches. */
    public boolean mayApplyTooRarely() {
        int applied = batch.appliedIn(requirement.measure());
        return applied < batch.matches() && batch.rate(applied).low() < LEAST_SHARE_APPLIED;
    }

    /** The mean and its interval or, where every match is held, the worst match and the range of them all. */
    public Optional<Estimate> measured() {
        return requirement.everyMatch()
                ? spread().map(spread -> new Estimate(
                        worstOf(spread).value(),
                        spread.lowest().value(),
                        spread.highest().value()))
                : batch.estimate(requirement.measure());
    }

    /** Where every match is held, the one that is furthest out of the band, or nearest its edge. */
    public Optional<Spread.Sample> worst() {
        return spread().filter(spread -> requirement.everyMatch()).map(this::worstOf);
    }

    /** Where every match is held, the seed of the first in which the measure did not apply. */
    public Optional<Long> seedWithout() {
        return Optional.ofNullable(batch.firstSeedWithout().get(requirement.measure()))
                .filter(seed -> requirement.everyMatch());
    }

    static Status statusOf(Estimate estimate, Requirement band) {
        if (!estimate.hasInterval()) {
            return Status.UNDECIDED;
        }
        if (estimate.high() < band.low() || estimate.low() > band.high()) {
            return Status.MISSED;
        }
        // The part of an interval that lies beyond what the measure can be leaves nothing undecided.
        double ceiling = band.measure().unit() == Quantity.SHARE ? 1 : Double.POSITIVE_INFINITY;
        return Math.max(0, estimate.low()) >= band.low() && Math.min(ceiling, estimate.high()) <= band.high()
                ? Status.MET
                : Status.UNDECIDED;
    }

    private Optional<Spread> spread() {
        return Optional.ofNullable(batch.spreads().get(requirement.measure()));
    }

    /** No measure goes below 0, so a band that starts there has no lower edge to come near. */
    private Spread.Sample worstOf(Spread spread) {
        double roomBelow =
                requirement.low() > 0 ? spread.lowest().value() - requirement.low() : Double.POSITIVE_INFINITY;
        double roomAbove = requirement.high() - spread.highest().value();
        return roomBelow < roomAbove ? spread.lowest() : spread.highest();
    }
}
