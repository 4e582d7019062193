package org.tiltyard.lab.studies;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltyard.lab.Batch;
import org.tiltyard.lab.Comparison;
import org.tiltyard.lab.Estimate;
import org.tiltyard.lab.Trials;
import org.tiltyard.pack.Matchup;
import org.tiltyard.pack.Measure;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Scenario;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Numbers;
import org.tiltyard.schema.Shape;
import org.tiltyard.schema.Spot;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;
import org.tiltyard.sim.Team;

/**
 * Which values and moves matter. Every interval is widened for the number of comparisons, by Bonferroni's rule, so that
 * the chance of any false finding in the whole study is 5%.
 *
 * @param nudges largest effect first
 * @param idle how many values were left out because the first matches played out alike with them nudged
 */
public record Sensitivity(Matchup matchup, Measure measure, List<Nudge> nudges, List<Ban> bans, int idle) {
    public static final double USUAL_NUDGE = 0.1;
    public static final int USUAL_MATCHES = 200;

    /** What its progress counts. How many matches a value takes is not known beforehand. */
    public static final String STEPS = "values and bans";

    private static final int SCOUTING_MATCHES = 24;
    private static final int NUDGE_DECIMALS = 9;
    private static final Set<String> BANNABLE = Set.of("moves", "stances", "abilities");

    public record Nudge(ValuePath path, double lowered, double raised, Estimate whenLowered, Estimate whenRaised) {
        public double size() {
            return Math.max(Math.abs(whenLowered.value()), Math.abs(whenRaised.value()));
        }

        public boolean isClear() {
            return !whenLowered.covers(0) || !whenRaised.covers(0);
        }
    }

    public record Ban(Team team, ValuePath row, Estimate effect) {}

    /**
     * @param share how far each value is nudged, each way
     * @param only the paths to keep within; none for every value
     * @param bansOnly whether to leave out the nudges, which are most of the work
     */
    public record Scope(Measure measure, double share, List<ValuePath> only, boolean bansOnly) {
        /** @throws BadInput when one is neither a table nor a path in the pack */
        public static List<ValuePath> paths(List<String> typed, Pack pack) {
            return typed.stream()
                    .map(ValuePath::parse)
                    .map(path -> path.isTable()
                            ? ValuePath.of(Tables.named(path.table()).name())
                            : pack.spot(path).path())
                    .toList();
        }

        /** How many times the study will report progress: once for each value, and each row to ban. */
        public int stepsIn(Matchup matchup) {
            return valuesOf(matchup).size() + bannableIn(matchup).size();
        }

        private List<Spot> valuesOf(Matchup matchup) {
            return Knob.numbersOf(matchup).stream()
                    .filter(spot ->
                            !bansOnly && takes(spot.path()) && spot.value().asDouble() != 0)
                    .toList();
        }

        private List<ValuePath> bannableIn(Matchup matchup) {
            return matchup.setup().rules().rowsRead().stream()
                    .filter(row -> BANNABLE.contains(row.table()) && takes(row))
                    .sorted(Comparator.comparing(ValuePath::toString))
                    .toList();
        }

        private boolean takes(ValuePath path) {
            return only.isEmpty() || only.stream().anyMatch(kept -> kept.covers(path));
        }
    }

    /** @throws BadInput when the scope leaves nothing to try, or the measure does not apply */
    public static Sensitivity run(Matchup matchup, Scope scope, Bench bench) {
        if (scope.stepsIn(matchup) == 0) {
            throw BadInput.of(
                    scope.bansOnly()
                            ? "The scenario uses no such moves, stances or abilities."
                            : "The scenario uses no such values, or they are all 0.");
        }
        Prober prober = new Prober(
                matchup,
                scope.measure(),
                new Bench(bench.seed(), bench.matches(), bench.effort().unreported()));
        List<Spot> values = scope.valuesOf(matchup);
        List<Nudge> nudges = new ArrayList<>();
        for (Spot spot : values) {
            prober.nudge(spot, scope.share()).ifPresent(nudges::add);
            bench.effort().progress().run();
        }
        List<Ban> bans = new ArrayList<>();
        for (ValuePath row : scope.bannableIn(matchup)) {
            Stream.of(Team.values()).forEach(team -> prober.ban(team, row).ifPresent(bans::add));
            bench.effort().progress().run();
        }
        int comparisons = 2 * nudges.size() + bans.size();
        return new Sensitivity(
                matchup,
                scope.measure(),
                nudges.stream()
                        .map(nudge -> new Nudge(
                                nudge.path,
                                nudge.lowered,
                                nudge.raised,
                                nudge.whenLowered.oneOf(comparisons),
                                nudge.whenRaised.oneOf(comparisons)))
                        .sorted(Comparator.comparingDouble(Nudge::size).reversed())
                        .toList(),
                bans.stream()
                        .map(ban -> new Ban(ban.team, ban.row, ban.effect.oneOf(comparisons)))
                        .sorted(Comparator.comparingDouble(ban -> -Math.abs(ban.effect.value())))
                        .toList(),
                values.size() - nudges.size());
    }

    /** Tries changes against one remembered batch of the unchanged matchup. */
    private static final class Prober {
        private static final int MOST_REMEMBERED = 20_000;

        private final Matchup matchup;
        private final Measure measure;
        private final Bench bench;
        private final Trials unchanged;

        Prober(Matchup matchup, Measure measure, Bench bench) {
            this.matchup = matchup;
            this.measure = measure;
            this.bench = bench;
            unchanged = bench.trials(matchup, measure).remembering(Math.min(bench.matches(), MOST_REMEMBERED));
            if (Batch.run(unchanged, bench.matches(), bench.effort())
                    .estimate(measure)
                    .isEmpty()) {
                throw BadInput.of(measure.key(), "This measure applied in none of the scenario's matches.");
            }
        }

        Optional<Nudge> nudge(Spot spot, double share) {
            Shape.Numeric shape = (Shape.Numeric) spot.shape();
            double value = spot.value().asDouble();
            double step = shape.whole() ? Math.max(1, Math.rint(Math.abs(value) * share)) : Math.abs(value) * share;
            double lowered = Math.max(shape.min(), Numbers.round(value - step, NUDGE_DECIMALS));
            double raised = Math.min(shape.max(), Numbers.round(value + step, NUDGE_DECIMALS));
            Optional<Estimate> down = effectOf(() -> matchup.with(Variant.of(spot.path(), Numbers.node(lowered))));
            Optional<Estimate> up = effectOf(() -> matchup.with(Variant.of(spot.path(), Numbers.node(raised))));
            return down.or(() -> up)
                    .map(any -> new Nudge(
                            spot.path(),
                            lowered,
                            raised,
                            down.orElse(Estimate.exactly(0)),
                            up.orElse(Estimate.exactly(0))));
        }

        Optional<Ban> ban(Team team, ValuePath row) {
            return effectOf(() -> Rosters.withBan(matchup, team, row))
                    .or(() -> unusedBy(team, row))
                    .map(effect -> new Ban(team, row, effect));
        }

        /** A move that blue has and never makes is worth knowing of. One that it does not have is not. */
        private Optional<Estimate> unusedBy(Team team, ValuePath row) {
            ValuePath others = Scenario.TABLE.path(matchup.scenarioId()).child(Names.of(team.other()));
            boolean has = matchup.with(Variant.of(others, JsonNodeFactory.instance.arrayNode()))
                    .setup()
                    .rules()
                    .rowsRead()
                    .contains(row);
            return has ? Optional.of(Estimate.exactly(0)) : Optional.empty();
        }

        /** Nothing when the change makes no difference to the first matches, or breaks a rule between fields. */
        private Optional<Estimate> effectOf(Supplier<Matchup> change) {
            Trials changed;
            try {
                changed = bench.trials(change.get(), measure).remembering(SCOUTING_MATCHES);
            } catch (BadInput unsound) {
                return Optional.empty();
            }
            if (Comparison.run(unchanged, changed, Math.min(SCOUTING_MATCHES, bench.matches()), bench.effort())
                    .identical()) {
                return Optional.empty();
            }
            return Optional.ofNullable(Comparison.run(unchanged, changed, bench.matches(), bench.effort())
                    .differences()
                    .get(measure));
        }
    }
}
