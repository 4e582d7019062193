package org.tiltyard.lab.studies;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.rosters.Bannable;
import org.tiltyard.lab.rosters.Rosters;
import org.tiltyard.lab.rosters.RowUsers;
import org.tiltyard.lab.run.MatchSeries;
import org.tiltyard.lab.statistics.Estimate;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Which values and moves matter. Every interval is widened for the number of comparisons, by Bonferroni's rule, so that
 * the chance of any false finding in the whole study is 5%.
 *
 * @param nudges largest effect first
 * @param idle how many values were left out because every match played out alike with them nudged
 * @param unchanged the batch that each change was compared with
 */
public record Sensitivity(
        Matchup matchup, Measure measure, List<Nudge> nudges, List<Ban> bans, int idle, Batch unchanged) {
    public static final double USUAL_NUDGE = 0.1;
    public static final int USUAL_MATCHES = 200;

    /** What its progress counts. How many matches a value takes is not known beforehand. */
    public static final String STEPS = "values and bans";

    private static final int NUDGE_DECIMALS = 9;

    public enum Status {
        MEASURED,
        /** The change breaks a rule between values, so it was not played. */
        REFUSED,
        /** With the change, the measure applied in no match. */
        NEVER_HAPPENED
    }

    /**
     * @param change 0 with no interval, unless it was measured
     * @param alike whether every match played out as it did without the change
     * @param timeOuts how many more matches ran into the time limit with the change than without
     */
    public record Effect(Status status, Estimate change, boolean alike, int timeOuts) {
        private static Effect unmeasured(Status status) {
            return new Effect(status, Estimate.withoutInterval(0), false, 0);
        }

        /** A change after which the measure never applies ranks above every other. */
        public double size() {
            return status == Status.NEVER_HAPPENED ? Double.POSITIVE_INFINITY : Math.abs(change.value());
        }

        public boolean isClear() {
            return !change.covers(0);
        }

        private Effect oneOf(int comparisons) {
            return new Effect(status, change.oneOf(comparisons), alike, timeOuts);
        }
    }

    public record Nudge(ValuePath path, double lowered, double raised, Effect whenLowered, Effect whenRaised) {
        public double size() {
            return Math.max(whenLowered.size(), whenRaised.size());
        }

        public boolean isClear() {
            return whenLowered.isClear() || whenRaised.isClear();
        }
    }

    public record Ban(Team team, Bannable banned, Effect effect) {}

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
                            : pack.cursor(path).path())
                    .toList();
        }

        /** How many times the study will report progress: once for each value, and for each thing to ban. */
        public int stepsIn(Matchup matchup) {
            return valuesOf(matchup).size() + bannableIn(matchup).size();
        }

        private List<ValueCursor> valuesOf(Matchup matchup) {
            return VariedValue.numbersOf(matchup).stream()
                    .filter(cursor -> !bansOnly
                            && takes(cursor.path())
                            && cursor.get().number().orElse(0) != 0)
                    .toList();
        }

        private List<Bannable> bannableIn(Matchup matchup) {
            return Bannable.in(matchup, this::takes);
        }

        private boolean takes(ValuePath path) {
            return only.isEmpty() || only.stream().anyMatch(kept -> kept.covers(path));
        }
    }

    /** @throws BadInput when the scope leaves nothing to try, or the measure does not apply */
    public static Sensitivity run(Matchup matchup, Scope scope, StudySettings settings) {
        if (scope.stepsIn(matchup) == 0) {
            throw BadInput.of(
                    scope.bansOnly()
                            ? "The scenario uses no such moves, stances, abilities or actions."
                            : "The scenario uses no such values, or they are all 0.");
        }
        Prober prober = new Prober(
                matchup,
                scope.measure(),
                new StudySettings(
                        settings.seed(),
                        settings.matches(),
                        settings.runOptions().unreported()));
        List<ValueCursor> values = scope.valuesOf(matchup);
        List<Nudge> nudges = new ArrayList<>();
        for (ValueCursor cursor : values) {
            prober.nudge(cursor, scope.share()).ifPresent(nudges::add);
            settings.runOptions().progress().run();
        }
        List<Ban> bans = new ArrayList<>();
        for (Bannable banned : scope.bannableIn(matchup)) {
            Stream.of(Team.values()).forEach(team -> prober.ban(team, banned).ifPresent(bans::add));
            settings.runOptions().progress().run();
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
                        .map(ban -> new Ban(ban.team, ban.banned, ban.effect.oneOf(comparisons)))
                        .sorted(Comparator.comparingDouble(ban -> -ban.effect.size()))
                        .toList(),
                values.size() - nudges.size(),
                prober.baseline);
    }

    /** Tries changes against one remembered batch of the unchanged matchup. */
    private static final class Prober {

        private final Matchup matchup;
        private final Measure measure;
        private final StudySettings settings;
        private final MatchSeries unchanged;
        private final Batch baseline;

        Prober(Matchup matchup, Measure measure, StudySettings settings) {
            this.matchup = matchup;
            this.measure = measure;
            this.settings = settings;
            unchanged = settings.runOptions().store().orFresh().series(matchup, settings.seed(), List.of(measure));
            baseline = Batch.run(unchanged, settings.matches(), settings.runOptions());
            if (baseline.estimate(measure).isEmpty()) {
                throw BadInput.of(measure.key(), "This measure applied in none of the scenario's matches.");
            }
        }

        Optional<Nudge> nudge(ValueCursor cursor, double share) {
            Shape.Numeric shape = (Shape.Numeric) cursor.shape();
            double value = cursor.get().number().orElse(0);
            double step = shape.whole() ? Math.max(1, Math.rint(Math.abs(value) * share)) : Math.abs(value) * share;
            double lowered = Math.max(
                    shape.storable(shape.min()),
                    shape.storableFrom(value, Numbers.round(value - step, NUDGE_DECIMALS)));
            double raised = Math.min(
                    shape.storable(shape.max()),
                    shape.storableFrom(value, Numbers.round(value + step, NUDGE_DECIMALS)));
            Effect down = effectOf(() -> matchup.with(matchup.moving(cursor.path(), value, lowered)));
            Effect up = effectOf(() -> matchup.with(matchup.moving(cursor.path(), value, raised)));
            List<Effect> played = Stream.of(down, up)
                    .filter(effect -> effect.status() != Status.REFUSED)
                    .toList();
            return !played.isEmpty() && played.stream().allMatch(Effect::alike)
                    ? Optional.empty()
                    : Optional.of(new Nudge(cursor.path(), lowered, raised, down, up));
        }

        /** Tries a ban only on a side that has the thing banned, whether or not that side uses it. */
        Optional<Ban> ban(Team team, Bannable banned) {
            boolean applies = banned.row()
                    .map(row -> RowUsers.withinBans(matchup, team).contains(row))
                    .orElseGet(() -> matchup.setup().entrants().stream().anyMatch(entrant -> entrant.team() == team));
            return applies
                    ? Optional.of(new Ban(team, banned, effectOf(() -> Rosters.withBan(matchup, team, banned))))
                    : Optional.empty();
        }

        private Effect effectOf(Supplier<Matchup> change) {
            MatchSeries changed;
            try {
                changed = settings.series(change.get(), measure);
            } catch (BadInput unsound) {
                return Effect.unmeasured(Status.REFUSED);
            }
            Comparison comparison = Comparison.run(unchanged, changed, settings.matches(), settings.runOptions());
            if (comparison.b().estimate(measure).isEmpty()) {
                return Effect.unmeasured(Status.NEVER_HAPPENED);
            }
            return new Effect(
                    Status.MEASURED,
                    comparison.differences().getOrDefault(measure, Estimate.withoutInterval(0)),
                    comparison.identical(),
                    comparison.b().timeOuts() - comparison.a().timeOuts());
        }
    }
}
