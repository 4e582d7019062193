package org.tiltyard.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.tiltyard.schema.text.JsonTrees;

/** Which element of a list as it was has become each element of the edited list, and so lends it its text and comments. */
final class ListOrigins {
    static final int NEW = -1;

    private final int[] origins;
    private final BitSet kept = new BitSet();

    /** @param followsValues whether an element is found wherever it has moved to. A number's comment is about its place */
    ListOrigins(JsonNode before, JsonNode after, boolean followsValues) {
        int[] places = byPlace(before, after);
        origins = IntStream.generate(() -> NEW).limit(after.size()).toArray();
        if (followsValues) {
            claimEqualValues(before, after);
        }
        for (int index = 0; index < origins.length; index++) {
            if (origins[index] == NEW && places[index] != NEW && !kept.get(places[index])) {
                claim(index, places[index]);
            }
        }
    }

    int of(int index) {
        return origins[index];
    }

    boolean isRemoved(int old) {
        return !kept.get(old);
    }

    /** Elements that match from the end stay together, so that adding or removing one rewrites no other. */
    private static int[] byPlace(JsonNode before, JsonNode after) {
        int shared = Math.min(before.size(), after.size());
        int tail = 0;
        while (tail < shared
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

    private void claimEqualValues(JsonNode before, JsonNode after) {
        Map<JsonNode, Deque<Integer>> unclaimed = new HashMap<>();
        for (int old = 0; old < before.size(); old++) {
            if (!before.get(old).isNumber()) {
                unclaimed
                        .computeIfAbsent(before.get(old), first -> new ArrayDeque<>())
                        .add(old);
            }
        }
        for (int index = 0; index < origins.length; index++) {
            Deque<Integer> equal = unclaimed.get(after.get(index));
            if (equal != null && !equal.isEmpty()) {
                claim(index, equal.remove());
            }
        }
    }

    private void claim(int index, int old) {
        origins[index] = old;
        kept.set(old);
    }
}
