package org.tiltyard.lab.studies.response;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.studies.StudySettings;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Measure;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;

/** Plays a number's range in rounds of more and more matches on the same seeds. Each round builds on the kept ones. */
public final class ResponseSweep {
    /** The matches a point of each round. */
    private static final List<Integer> ROUNDS = List.of(8, 16, 40, 120, 400, 1000);

    /** The first round plays only one point in so many. */
    private static final int COARSE_STRIDE = 4;
    /** After so many matches that were all one fight at every point, more would show nothing new. */
    private static final int ENOUGH_WHEN_DETERMINISTIC = 40;

    private final Matchup matchup;
    private final ValuePath path;
    private final List<Double> values;
    private final Map<Double, Optional<Matchup>> matchups = new HashMap<>();
    private final NavigableMap<Double, Batch> points = new TreeMap<>();
    private final Consumer<Response> soFar;
    private int matchesEach;
    private boolean flat;
    private int lastRound;

    /** @param soFar is told after each point, or after each round while the line is flat */
    public ResponseSweep(Matchup matchup, ValuePath path, List<Double> values, Consumer<Response> soFar) {
        this.matchup = matchup;
        this.path = path;
        this.values = values;
        this.soFar = soFar;
    }

    /** The first round. It starts with points that lie far apart, so that a slow scenario shows the whole range early. */
    public void playCoarse(StudySettings settings) {
        int last = values.size() - 1;
        List<Double> some = IntStream.rangeClosed(0, last)
                .filter(place -> place % COARSE_STRIDE == 0 || place == last)
                .boxed()
                .sorted(Comparator.comparingInt(
                        place -> place == last ? Integer.MIN_VALUE : -Integer.numberOfTrailingZeros(place)))
                .map(values::get)
                .toList();
        playRound(some, settings.withMatches(Math.min(settings.matches(), ROUNDS.get(0))));
    }

    /** The rounds that are still to play, up to the settings' matches a point. */
    public void playUpTo(StudySettings settings) {
        for (int matches : ROUNDS.subList(1, ROUNDS.size())) {
            if (matches > lastRound && !isDeterministic()) {
                playRound(values, settings.withMatches(Math.min(settings.matches(), matches)));
                lastRound = matches;
            }
            if (matches >= settings.matches()) {
                break;
            }
        }
    }

    /** The last rounds, after which the response is finished. */
    public void sharpen(StudySettings settings) {
        playUpTo(settings);
        report(true);
    }

    private void playRound(List<Double> some, StudySettings settings) {
        for (double value : some) {
            matchups.computeIfAbsent(value, this::matchupAt).ifPresent(changed -> {
                points.put(value, settings.batch(changed, Measure.values()));
                // Half of a round would put a step into a flat line, since its points have more seeds than the rest.
                if (!flat) {
                    report(false);
                }
            });
        }
        matchesEach = settings.matches();
        flat = Response.playAlike(points.values());
        report(false);
    }

    private boolean isDeterministic() {
        return matchesEach >= ENOUGH_WHEN_DETERMINISTIC
                && points.values().stream().allMatch(Batch::deterministic);
    }

    /** A value that its row would refuse has no point. Only this scenario is checked, since checking the whole pack is slow. */
    private Optional<Matchup> matchupAt(double value) {
        try {
            return Optional.of(matchup.with(matchup.setting(path, value)));
        } catch (BadInput refused) {
            return Optional.empty();
        }
    }

    private void report(boolean finished) {
        soFar.accept(
                new Response(Collections.unmodifiableNavigableMap(new TreeMap<>(points)), matchesEach, flat, finished));
    }
}
