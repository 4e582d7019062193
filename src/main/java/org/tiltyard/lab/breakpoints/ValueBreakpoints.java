package org.tiltyard.lab.breakpoints;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;

/** The breakpoints along one number's range. */
public record ValueBreakpoints(List<Step> steps) {
    public static final ValueBreakpoints NONE = new ValueBreakpoints(List.of());

    /** Only so many attacks are followed along the range: those that take the fewest hits. */
    private static final int MOST_PAIRINGS = 12;

    /** A crossing between two neighbouring values, from the lower to the higher. */
    public record Step(double below, double above, Crossing crossing) {}

    /** The nearest value at which a crossing has happened, for a number that moves there from where it is. */
    public record Next(double value, Crossing crossing) {}

    /** @param values in order. A count that leaves its value and comes back to it between two others may be missed */
    public static ValueBreakpoints along(Matchup matchup, ValuePath path, List<Double> values, RunOptions runOptions) {
        Walk walk = new Walk(matchup, path, values, runOptions);
        List<Pairing> pairings = Pairing.in(matchup);
        int first = 0;
        int last = values.size() - 1;
        // A troop with no damage has no attack, and so no count to differ from.
        while (first < last
                && walk.fightAt(first)
                        .filter(fight -> Pairing.in(fight).containsAll(pairings))
                        .isEmpty()) {
            first++;
        }
        while (first < last && walk.fightAt(last).isEmpty()) {
            last--;
        }
        return new ValueBreakpoints(walk.between(first, last, pairings).toList());
    }

    /**
     * The nearest below a value and the nearest above it, so many each way, with the nearer first. A step that has the value inside
     * it is left out, since its crossing may lie on either side.
     */
    public List<Next> around(double value, int eachWay) {
        Stream<Next> down = steps.stream()
                .filter(step -> step.above <= value)
                .map(step -> new Next(step.below, step.crossing.reversed()));
        Stream<Next> up =
                steps.stream().filter(step -> step.below >= value).map(step -> new Next(step.above, step.crossing));
        Comparator<Next> nearest = Comparator.comparingDouble(next -> Math.abs(next.value - value));
        return Stream.of(down, up)
                .flatMap(way -> {
                    Set<Double> marked = new HashSet<>();
                    return way.sorted(nearest)
                            .filter(next -> marked.add(next.value))
                            .limit(eachWay);
                })
                .sorted(nearest)
                .toList();
    }

    /** Halves each stretch whose ends differ, so that a number with no breakpoint costs only its two ends. */
    private static final class Walk {
        private final Matchup matchup;
        private final ValuePath path;
        private final List<Double> values;
        private final RunOptions runOptions;
        private final Map<Integer, Optional<Matchup>> fights = new HashMap<>();

        Walk(Matchup matchup, ValuePath path, List<Double> values, RunOptions runOptions) {
            this.matchup = matchup;
            this.path = path;
            this.values = values;
            this.runOptions = runOptions;
        }

        Stream<Step> between(int low, int high, List<Pairing> pairings) {
            if (pairings.isEmpty() || fightAt(low).isEmpty() || fightAt(high).isEmpty()) {
                return Stream.empty();
            }
            List<Crossing> crossings =
                    Crossing.between(fightAt(low).orElseThrow(), fightAt(high).orElseThrow(), pairings, runOptions);
            if (high - low <= 1) {
                return crossings.stream().map(crossing -> new Step(values.get(low), values.get(high), crossing));
            }
            List<Pairing> changing = crossings.stream()
                    .limit(MOST_PAIRINGS)
                    .map(Crossing::pairing)
                    .toList();
            int middle = (low + high) / 2;
            return Stream.concat(between(low, middle, changing), between(middle, high, changing));
        }

        /** Empty for a value that the pack refuses. */
        Optional<Matchup> fightAt(int place) {
            return fights.computeIfAbsent(place, first -> {
                try {
                    return Optional.of(matchup.with(matchup.moving(
                            path, matchup.workedCursor(path).get().number().orElse(0), values.get(place))));
                } catch (BadInput refused) {
                    return Optional.empty();
                }
            });
        }
    }
}
