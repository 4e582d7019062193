package org.tiltyard.schema.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Which element of a list as it was has become each element of the edited list. They have no ids, so it goes by what they hold. */
public final class ListOrigins {
    public static final int NEW = -1;

    /** Where more have changed than can be compared each with each, they go by their places. */
    private static final long MOST_COMPARISONS = 10_000;

    private record Candidate(int index, int old, double likeness) {}

    private final int[] origins;
    private final BitSet kept = new BitSet();

    /** @param followsValues whether an element is found wherever it has moved to. A number is always known by its place */
    public ListOrigins(JsonNode before, JsonNode after, boolean followsValues) {
        int[] places = byPlace(before, after);
        origins = IntStream.generate(() -> NEW).limit(after.size()).toArray();
        if (followsValues) {
            claimPlaces(places, index -> JsonTrees.same(before.get(places[index]), after.get(index)));
            claimEqualValues(before, after);
            claimLikeValues(before, after);
        }
        claimPlaces(places, index -> true);
    }

    public int of(int index) {
        return origins[index];
    }

    public boolean isRemoved(int old) {
        return !kept.get(old);
    }

    /** Elements that match from either end stay together, so that adding or removing one rewrites no other. */
    private static int[] byPlace(JsonNode before, JsonNode after) {
        int shared = Math.min(before.size(), after.size());
        int head = 0;
        while (head < shared && JsonTrees.same(before.get(head), after.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shared
                && JsonTrees.same(before.get(before.size() - 1 - tail), after.get(after.size() - 1 - tail))) {
            tail++;
        }
        int[] places = new int[after.size()];
        for (int index = 0; index < places.length; index++) {
            if (index >= after.size() - tail) {
                places[index] = index + before.size() - after.size();
            } else {
                places[index] = index < shared - tail ? index : NEW;
            }
        }
        return places;
    }

    private void claimPlaces(int[] places, IntPredicate fits) {
        for (int index = 0; index < origins.length; index++) {
            if (places[index] != NEW && fits.test(index)) {
                claim(index, places[index]);
            }
        }
    }

    private void claimEqualValues(JsonNode before, JsonNode after) {
        Map<JsonNode, Deque<Integer>> unclaimed = new HashMap<>();
        for (int old = 0; old < before.size(); old++) {
            if (!kept.get(old) && !before.get(old).isNumber()) {
                unclaimed
                        .computeIfAbsent(before.get(old), first -> new ArrayDeque<>())
                        .add(old);
            }
        }
        for (int index = 0; index < origins.length; index++) {
            Deque<Integer> equal = unclaimed.get(after.get(index));
            if (origins[index] == NEW && equal != null && !equal.isEmpty()) {
                claim(index, equal.remove());
            }
        }
    }

    /** The most alike have first pick, and among those the nearest. */
    private void claimLikeValues(JsonNode before, JsonNode after) {
        List<Integer> unplaced = IntStream.range(0, origins.length)
                .filter(index -> origins[index] == NEW)
                .boxed()
                .toList();
        List<Integer> left = IntStream.range(0, before.size())
                .filter(this::isRemoved)
                .boxed()
                .toList();
        // Elements that were edited where they stand may share a value with a neighbour by chance.
        if ((long) unplaced.size() * left.size() <= MOST_COMPARISONS && !unplaced.containsAll(left)) {
            unplaced.stream()
                    .flatMap(index -> left.stream()
                            .map(old ->
                                    new Candidate(index, old, JsonTrees.likeness(before.get(old), after.get(index)))))
                    .filter(candidate -> candidate.likeness() >= JsonTrees.LEAST_LIKENESS)
                    .sorted(Comparator.comparingDouble((Candidate candidate) -> -candidate.likeness())
                            .thenComparingInt(candidate -> Math.abs(candidate.index() - candidate.old())))
                    .forEachOrdered(candidate -> claim(candidate.index(), candidate.old()));
        }
    }

    /** The first claim on either stands. */
    private void claim(int index, int old) {
        if (origins[index] == NEW && !kept.get(old)) {
            origins[index] = old;
            kept.set(old);
        }
    }
}
