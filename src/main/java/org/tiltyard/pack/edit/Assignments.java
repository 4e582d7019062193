package org.tiltyard.pack.edit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.value.Frames;

/** Several {@link Assignment}s, each of which builds on those before it. */
public final class Assignments {
    private Assignments() {}

    /**
     * Reads {@code PATH=VALUE} arguments. Each may build on those before it, as by setting a field of a new row.
     *
     * @throws BadInput with all that is wrong with them
     */
    public static Variant read(List<String> assignments, Pack pack) {
        return read(assignments, pack, () -> framesOfEveryScenario(pack));
    }

    /** The same, as the last layer of a match: {@code *=} works from what the scenario plays with, and a frame is one of its ticks. */
    public static Variant read(List<String> assignments, Matchup matchup) {
        return read(
                assignments,
                assignments.stream().anyMatch(Assignment::isRelative)
                        ? matchup.rules()
                        : matchup.pack().with(matchup.variant()),
                () -> new Frames(matchup.scenario().tickRate()));
    }

    private static Variant read(List<String> assignments, Pack pack, Supplier<Frames> frames) {
        Variant changes = Variant.NONE;
        List<Problem> problems = new ArrayList<>();
        for (String assignment : assignments) {
            try {
                Pack soFar = pack.with(changes);
                Variant change = Assignment.read(Assignment.inSeconds(assignment, soFar, frames), soFar);
                changes = joined(pack, changes, change, soFar.with(change));
            } catch (BadInput refusal) {
                problems.addAll(refusal.problems());
            }
        }
        try {
            pack.edited(changes);
        } catch (BadInput refusal) {
            problems.addAll(refusal.problems());
        }
        BadInput.throwIfAny(problems);
        return changes;
    }

    /** A variant names each path once. Where a list has lost an element in between, the same path meant two values. */
    private static Variant joined(Pack pack, Variant earlier, Variant later, Pack wanted) {
        Variant both = earlier.then(later);
        boolean repeatsAPath = both.size() < earlier.size() + later.size();
        return repeatsAPath
                        && !Difference.between(pack.apply(both, new ArrayList<>()), wanted)
                                .isEmpty()
                ? Difference.variant(pack, wanted)
                : both;
    }

    /** With no scenario to go by, a frame has a length only where all of the pack's scenarios agree on it. */
    private static Frames framesOfEveryScenario(Pack pack) {
        List<Integer> rates = pack.ids(Scenario.TABLE).stream()
                .map(id -> pack.row(Scenario.TABLE, id).tickRate())
                .distinct()
                .sorted()
                .toList();
        if (rates.size() != 1) {
            throw BadInput.of("A frame is one tick of a scenario, and this pack "
                    + (rates.isEmpty()
                            ? "has no scenario"
                            : "has the tick rates "
                                    + rates.stream().map(String::valueOf).collect(joining(", ")))
                    + ". Give the time in seconds.");
        }
        return new Frames(rates.get(0));
    }
}
