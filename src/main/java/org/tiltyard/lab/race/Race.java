package org.tiltyard.lab.race;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.run.Seeds;
import org.tiltyard.lab.run.Workers;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

/**
 * Plays candidates for one side on shared seeds, and remembers every score. It never plays more matches than it has been
 * allowed, and nothing that it does depends on the number of threads.
 *
 * @param <T> a candidate, which must have {@code equals}
 */
public final class Race<T> {
    /** A heat plays this many matches of every candidate, then of the best quarter, and then of the best quarter of those. */
    private static final List<Integer> ROUNDS = List.of(3, 12, 48);

    /** The matches that a candidate has played when it leads a heat. */
    public static final int FINAL_MATCHES = 48;

    private static final int CUT = 4;
    public static final int FEWEST_MATCHES = 200;
    private static final int MOST_MATCHES = 10_000_000;

    /** The matches that a heat takes for each candidate in it, rounded up. */
    private static final int MATCHES_A_CANDIDATE = 8;

    private record Entry<T>(T candidate, int index) {}

    private final Function<T, Matchup> fightOf;
    private final Team side;
    private final long seed;
    private final RunOptions runOptions;
    private final Map<T, List<Score>> scores = new HashMap<>();
    private int matchesLeft;

    public Race(Function<T, Matchup> fightOf, Team side, long seed, RunOptions runOptions) {
        this.fightOf = fightOf;
        this.side = side;
        this.seed = seed;
        this.runOptions = runOptions;
    }

    /** How many candidates a heat of so many matches can take. */
    public static int fieldFor(int matches) {
        return Math.max(1, matches / MATCHES_A_CANDIDATE);
    }

    /** @throws BadInput when a search cannot be held to so many matches */
    public static void checkLimit(int matches) {
        if (matches < FEWEST_MATCHES || matches > MOST_MATCHES) {
            throw BadInput.of("A search takes from " + FEWEST_MATCHES + " to " + Numbers.count(MOST_MATCHES)
                    + " matches, but found " + matches + ".");
        }
    }

    /** Replaces whatever is left of the last allowance. */
    public void allow(int matches) {
        matchesLeft = matches;
    }

    public int matchesLeft() {
        return matchesLeft;
    }

    public boolean hasSeen(T candidate) {
        return scores.containsKey(candidate);
    }

    /** Returns the field, best first. Those that went further come first, and ties keep the order of the field. */
    public List<T> heat(List<T> field) {
        List<T> ranked = new ArrayList<>(new LinkedHashSet<>(field));
        int left = ranked.size();
        for (int matches : ROUNDS) {
            if (!playUpTo(ranked.subList(0, left), matches)) {
                break;
            }
            ranked.subList(0, left).sort(Comparator.comparingDouble(candidate -> -points(candidate, matches)));
            left = (left + CUT - 1) / CUT;
        }
        return ranked;
    }

    /** Plays the first so many seeds of each. Returns false, and plays nothing, when the allowance does not cover that. */
    public boolean playUpTo(List<T> candidates, int matches) {
        List<Entry<T>> entries = candidates.stream()
                .distinct()
                .flatMap(candidate -> IntStream.range(played(candidate).size(), matches)
                        .mapToObj(index -> new Entry<>(candidate, index)))
                .toList();
        if (entries.size() > matchesLeft) {
            return false;
        }
        matchesLeft -= entries.size();
        Map<T, Setup> setups = new ConcurrentHashMap<>();
        Iterator<Entry<T>> order = entries.iterator();
        Workers.inOrder(
                entries.size(),
                job -> {
                    Entry<T> entry = entries.get(job);
                    Setup setup = setups.computeIfAbsent(
                            entry.candidate(),
                            candidate -> fightOf.apply(candidate).setup());
                    return Score.play(setup, Seeds.ofMatch(seed, entry.index()), side, runOptions);
                },
                score -> {
                    Entry<T> entry = order.next();
                    if (entry.index() == matches - 1) {
                        setups.remove(entry.candidate());
                    }
                    return scores.computeIfAbsent(entry.candidate(), first -> new ArrayList<>())
                            .add(score);
                },
                runOptions);
        return true;
    }

    /** The mean score over the first so many seeds, or over those that it has played. A win is worth 1. */
    public double points(T candidate, int matches) {
        return played(candidate).stream()
                .limit(matches)
                .mapToDouble(Score::points)
                .average()
                .orElse(0);
    }

    /** The share that it won of the first so many seeds, or of those that it has played. */
    public double winShare(T candidate, int matches) {
        return played(candidate).stream()
                .limit(matches)
                .mapToInt(score -> score.won() ? 1 : 0)
                .average()
                .orElse(0);
    }

    private List<Score> played(T candidate) {
        return scores.getOrDefault(candidate, List.of());
    }
}
