package org.tiltyard.lab.audit;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.lab.run.MatchStore;
import org.tiltyard.lab.run.Seeds;
import org.tiltyard.lab.search.Tuning;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.sim.space.Geometry;

/**
 * Tunes one number at a time, to find the smallest change that mends a fault. {@link Tuning} moves a few numbers that a designer
 * has chosen, toward a mean. Here there are dozens that might matter, and the aim may be about the worst match, so each gets a
 * quick look and only the most promising are tuned.
 */
final class MendSearch {
    /** A number is multiplied or divided by one of these. */
    private static final List<Double> FACTORS = List.of(1.1, 1.2, 1.35, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0);

    private static final int MIDDLE_RUNG = 3;
    private static final int TOP_RUNG = FACTORS.size() - 1;
    private static final int MOST_TUNED = 5;
    private static final int MOST_CONFIRMED = 10;
    private static final int DIGITS = 2;

    /** The matches that confirm a mend are this many times those of a step of tuning, and of a quick look. */
    private static final int TUNING_SHARE = 10;

    private static final int LOOK_SHARE = 50;
    private static final int FEWEST_MATCHES = 4;

    /** Closing a trick may move the win rate of the scenario's own players by no more than this. */
    private static final double MOST_SIDE_EFFECT = 0.1;

    /** A search reports about this many steps of progress for each match that confirms a mend. */
    static final int STEPS_A_MATCH = 12;

    /**
     * @param fight the fault's fight, under the scenario with a change
     * @param adapted the same once its player has adapted to the change, which takes matches to work out
     * @param excess how far some matches are from mended, which is at most 0 once they are
     * @param isMended whether a confirming batch shows that it is
     * @param keepsBalance whether the scenario as written must go on playing much as it did
     */
    record Aim(
            UnaryOperator<Matchup> fight,
            UnaryOperator<Matchup> adapted,
            ToDoubleFunction<Batch> excess,
            Predicate<Batch> isMended,
            boolean keepsBalance) {}

    private record Step(ValueCursor number, boolean up, int rung) {
        double from() {
            return number.get().number().orElseThrow();
        }

        double to() {
            Shape.Numeric shape = VariedValue.shapeOf(number).orElseThrow();
            double moved = Numbers.significant(up ? from() * FACTORS.get(rung) : from() / FACTORS.get(rung), DIGITS);
            return Geometry.clamp(shape.whole() ? Math.rint(moved) : moved, shape.min(), shape.max());
        }

        Step at(int other) {
            return new Step(number, up, other);
        }
    }

    private final Matchup matchup;
    private final Aim aim;
    private final StudySettings look;
    private final StudySettings tuning;
    private final StudySettings fresh;
    private int confirmationsLeft = MOST_CONFIRMED;

    /** @param settings its matches are those that confirm a mend */
    MendSearch(Matchup matchup, Aim aim, StudySettings settings) {
        this.matchup = matchup;
        this.aim = aim;
        look = settings.withMatches(Math.max(FEWEST_MATCHES, settings.matches() / LOOK_SHARE));
        tuning = settings.withMatches(Math.max(FEWEST_MATCHES, settings.matches() / TUNING_SHARE));
        fresh = new StudySettings(Seeds.apartFrom(settings.seed(), "mend"), settings.matches(), settings.runOptions());
    }

    Optional<Mend> among(List<ValueCursor> numbers) {
        Map<Step, Double> promise = new LinkedHashMap<>();
        numbers.stream()
                .flatMap(number -> Stream.of(new Step(number, false, TOP_RUNG), new Step(number, true, TOP_RUNG)))
                .filter(step -> excess(step, look) <= 0)
                .forEach(step -> promise.put(step, excess(step.at(MIDDLE_RUNG), look) + excess(step, look)));
        return promise.keySet().stream()
                .sorted(Comparator.comparing(promise::get))
                .limit(MOST_TUNED)
                .filter(step -> excess(step, tuning) <= 0)
                .map(step -> smallest(step, 0, TOP_RUNG))
                .sorted(Comparator.comparingInt(Step::rung).thenComparingInt(step -> numbers.indexOf(step.number())))
                .map(this::confirmed)
                .flatMap(Optional::stream)
                .findFirst();
    }

    /** A step may only confuse a bot, or be flattered by tuning's few matches. One that fails once the bot has adapted, or on fresh seeds, is taken further, by more each time. */
    private Optional<Mend> confirmed(Step smallest) {
        Step step = smallest;
        for (int further = 1; confirmationsLeft > 0 && isAllowed(step); further *= 2) {
            confirmationsLeft--;
            Matchup fight = aim.adapted().apply(matchup.with(changeOf(step)));
            if (aim.excess().applyAsDouble(tuning.batch(fight, Measure.values())) <= 0) {
                Optional<Comparison> asWritten = aim.keepsBalance() ? Optional.of(sideEffect(step)) : Optional.empty();
                if (asWritten
                        .filter(effect -> Math.abs(effect.winRate().value()) > MOST_SIDE_EFFECT)
                        .isPresent()) {
                    break;
                }
                Batch confirmed = fresh.batch(fight, Measure.values());
                if (aim.isMended().test(confirmed)) {
                    return Optional.of(new Mend(
                            step.number().path(), step.from(), step.to(), changeOf(step), confirmed, asWritten));
                }
            }
            if (step.rung() == TOP_RUNG) {
                break;
            }
            step = step.at(Math.min(TOP_RUNG, step.rung() + further));
        }
        return Optional.empty();
    }

    /** The step at the high rung is known to be enough. */
    private Step smallest(Step step, int low, int high) {
        if (low == high) {
            return step.at(high);
        }
        int middle = (low + high) / 2;
        return excess(step.at(middle), tuning) <= 0 ? smallest(step, low, middle) : smallest(step, middle + 1, high);
    }

    private Comparison sideEffect(Step step) {
        MatchStore store = fresh.runOptions().store();
        return Comparison.run(
                store.series(matchup, tuning.seed()),
                store.series(matchup.with(changeOf(step)), tuning.seed()),
                Math.max(FEWEST_MATCHES, fresh.matches() / 2),
                fresh.runOptions());
    }

    private double excess(Step step, StudySettings settings) {
        return isAllowed(step) ? aim.excess().applyAsDouble(play(step, settings)) : Double.POSITIVE_INFINITY;
    }

    private boolean isAllowed(Step step) {
        try {
            matchup.rules().edited(changeOf(step));
            matchup.with(changeOf(step));
            return step.to() != step.from();
        } catch (BadInput refused) {
            return false;
        }
    }

    private Batch play(Step step, StudySettings settings) {
        return settings.batch(aim.fight().apply(matchup.with(changeOf(step))), Measure.values());
    }

    private Variant changeOf(Step step) {
        return matchup.moving(step.number().path(), step.from(), step.to());
    }
}
