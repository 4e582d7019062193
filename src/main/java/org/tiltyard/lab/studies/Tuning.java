package org.tiltyard.lab.studies;

import java.util.List;
import java.util.stream.IntStream;
import org.tiltyard.lab.Batch;
import org.tiltyard.pack.Matchup;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Variant;
import org.tiltyard.sim.Checksum;

/**
 * The smallest change of some values that meets some goals, or else the nearest that was found.
 *
 * @param confirmed for each goal, a batch on seeds that the search never saw
 */
public record Tuning(Matchup matchup, List<Knob> knobs, List<Goal> goals, Variant values, List<Batch> confirmed) {
    public static final int MOST_KNOBS = 12;

    /** @throws BadInput when nothing may move, or a goal's bot has nobody to play */
    public static Tuning run(Matchup matchup, List<Knob> knobs, List<Goal> goals, Bench bench) {
        if (knobs.isEmpty() || knobs.size() > MOST_KNOBS || goals.isEmpty()) {
            throw BadInput.of(
                    "Tuning needs from 1 to " + MOST_KNOBS + " values that may move, and at least one target.");
        }
        Knob.requireDistinct(knobs);
        goals.forEach(goal -> Rosters.withBot(matchup, goal.bot()));
        Bench fresh = new Bench(Checksum.mix(bench.seed(), "confirm".hashCode()), bench.matches(), bench.effort())
                .withMatches((long) Search.CLOSE_LOOK * bench.matches());
        Landscape landscape = new Landscape(matchup, knobs, goals, fresh.matches());
        Variant values = landscape.valuesAt(new Search(landscape, bench).run());

        return new Tuning(matchup, knobs, goals, values, landscape.batches(values, fresh));
    }

    public boolean isMet(int goal) {
        return confirmed
                .get(goal)
                .estimate(goals.get(goal).measure())
                .filter(estimate -> goals.get(goal).isMetBy(estimate.value()))
                .isPresent();
    }

    public boolean reached() {
        return IntStream.range(0, goals.size()).allMatch(this::isMet);
    }
}
