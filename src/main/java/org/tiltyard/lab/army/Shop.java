package org.tiltyard.lab.army;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.lab.rosters.Prices;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.dice.Dice;

/**
 * The rosters that a budget allows. A roster is a count for each kind of unit, in the order of the costs here. Each that it
 * gives has spent all that it can.
 */
record Shop(List<Double> costs, double budget, Dice dice) {
    private static final List<Double> SPLITS = List.of(0.5, 0.25, 0.75);

    double costOf(List<Integer> roster) {
        return Numbers.tidied(
                kinds().mapToDouble(kind -> roster.get(kind) * costs.get(kind)).sum());
    }

    /** One kind alone, then two kinds in a few proportions, and then mixes drawn by lot. */
    List<List<Integer>> starters(int most) {
        List<Integer> none = Collections.nCopies(costs.size(), 0);
        Stream<List<Integer>> pure = kinds().mapToObj(kind -> filled(buying(none, kind, 1)));
        Stream<List<Integer>> pairs = SPLITS.stream()
                .flatMap(split -> kinds().boxed()
                        .flatMap(first -> IntStream.range(first + 1, costs.size())
                                .mapToObj(second -> filled(buying(buying(none, first, split), second, 1)))));
        Stream<List<Integer>> mixed = IntStream.range(0, most).mapToObj(draw -> filled(none));
        return Stream.concat(pure, Stream.concat(pairs, mixed))
                .distinct()
                .limit(most)
                .toList();
    }

    /** Sells some of one kind, mostly a few, and spends the money on another. */
    List<Integer> child(List<Integer> parent) {
        int[] owned = kinds().filter(kind -> parent.get(kind) > 0).toArray();
        int sold = owned[dice.upTo(owned.length - 1)];
        List<Integer> smaller = new ArrayList<>(parent);
        smaller.set(sold, parent.get(sold) - 1 - dice.upTo(dice.upTo(parent.get(sold) - 1)));
        return filled(buying(smaller, dice.upTo(costs.size() - 1), 1));
    }

    private List<Integer> filled(List<Integer> roster) {
        int[] affordable = kinds().filter(kind -> Prices.affordable(budget - costOf(roster), costs.get(kind)) > 0)
                .toArray();
        if (affordable.length == 0) {
            return roster;
        }
        int kind = affordable[dice.upTo(affordable.length - 1)];
        return filled(adding(
                roster, kind, 1 + dice.upTo(Prices.affordable(budget - costOf(roster), costs.get(kind)) - 1)));
    }

    /** @param share of the money that is left */
    private List<Integer> buying(List<Integer> roster, int kind, double share) {
        return adding(roster, kind, Math.max(0, Prices.affordable(share * (budget - costOf(roster)), costs.get(kind))));
    }

    private static List<Integer> adding(List<Integer> roster, int kind, int count) {
        List<Integer> larger = new ArrayList<>(roster);
        larger.set(kind, roster.get(kind) + count);
        return List.copyOf(larger);
    }

    private IntStream kinds() {
        return IntStream.range(0, costs.size());
    }
}
