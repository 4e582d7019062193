package org.tiltyard.lab.studies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;

/**
 * Variants against one unchanged fight, all on the same seeds.
 *
 * @param entries best first: by the change for each unit of cost if every candidate has a cost, and else by the change
 */
public record Ranking(Matchup matchup, Aim aim, Batch unchanged, List<Entry> entries) {
    public static final int MOST_CANDIDATES = 200;

    /** @param lowerIsBetter as for the length of a fight that should be short */
    public record Aim(Measure measure, boolean lowerIsBetter) {
        /** How good a change in the measure is. */
        public double gain(double change) {
            return lowerIsBetter ? -change : change;
        }
    }

    /** @param variant the id or the file that names it */
    public record Candidate(String variant, OptionalDouble cost, Matchup matchup) {
        private static final Pattern PRICED = Pattern.compile("(.+):([^:/\\\\]*)");
        private static final Shape.Numeric COSTS = new Shape.Numeric(false, Quantity.NUMBER, 1e-6, 1e9);

        /** Reads {@code VARIANT} or {@code VARIANT:COST}. */
        public static Candidate parse(String typed, Function<String, Matchup> fightUnder) {
            Matcher priced = PRICED.matcher(typed);
            return priced.matches()
                    ? new Candidate(
                            priced.group(1),
                            OptionalDouble.of(VariedValue.numberWithin(typed, priced.group(2), COSTS)),
                            fightUnder.apply(priced.group(1)))
                    : new Candidate(typed, OptionalDouble.empty(), fightUnder.apply(typed));
        }
    }

    /** @param difference its interval is widened for the number of candidates */
    public record Entry(Candidate candidate, Comparison comparison, Estimate difference) {
        public Optional<Estimate> perCost() {
            return candidate.cost().stream()
                    .mapToObj(cost -> new Estimate(
                            difference.value() / cost,
                            difference.low() / cost,
                            difference.high() / cost,
                            difference.freedom()))
                    .findFirst();
        }
    }

    /**
     * Reports one step of progress for each match of each candidate.
     *
     * @throws BadInput when there are no candidates or too many, or the measure does not apply
     */
    public static Ranking run(Matchup matchup, List<Candidate> candidates, Aim aim, StudySettings settings) {
        if (candidates.isEmpty() || candidates.size() > MOST_CANDIDATES) {
            throw BadInput.of("Expected from 1 to " + MOST_CANDIDATES + " variants to rank.");
        }
        MatchSeries unchanged =
                settings.runOptions().store().orFresh().series(matchup, settings.seed(), List.of(aim.measure()));
        List<Entry> entries = new ArrayList<>();
        for (Candidate candidate : candidates) {
            MatchSeries changed = matchup.playsAs(candidate.matchup())
                    ? unchanged
                    : settings.series(candidate.matchup(), aim.measure());
            Comparison comparison = Comparison.run(unchanged, changed, settings.matches(), settings.runOptions());
            if (comparison.a().estimate(aim.measure()).isEmpty()) {
                throw BadInput.of(aim.measure().key(), "This measure applied in none of the scenario's matches.");
            }
            Estimate difference = comparison.differences().getOrDefault(aim.measure(), Estimate.withoutInterval(0));
            entries.add(new Entry(candidate, comparison, difference.oneOf(candidates.size())));
        }
        boolean priced =
                candidates.stream().allMatch(candidate -> candidate.cost().isPresent());
        entries.sort(Comparator.comparingDouble(
                entry -> -aim.gain((priced ? entry.perCost().orElseThrow() : entry.difference()).value())));
        return new Ranking(matchup, aim, entries.get(0).comparison().a(), List.copyOf(entries));
    }

    /** The candidate that gains the most, if it clearly gains. */
    public Optional<Entry> best() {
        return entries.stream()
                .filter(this::clearlyGains)
                .max(Comparator.comparingDouble(
                        entry -> aim.gain(entry.difference().value())));
    }

    /** Of those that have a cost and clearly gain, the one that gains the most for it. */
    public Optional<Entry> bestBuy() {
        return entries.stream()
                .filter(entry -> clearlyGains(entry) && entry.perCost().isPresent())
                .max(Comparator.comparingDouble(
                        entry -> aim.gain(entry.perCost().orElseThrow().value())));
    }

    private boolean clearlyGains(Entry entry) {
        return !entry.difference().covers(0) && aim.gain(entry.difference().value()) > 0;
    }
}
