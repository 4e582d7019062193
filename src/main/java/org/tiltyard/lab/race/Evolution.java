package org.tiltyard.lab.race;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.tiltyard.sim.dice.Dice;

/** Races some starting candidates, and then mutations of the leaders, for as long as the race's allowance lasts. */
public final class Evolution {
    private static final int LEADERS = 6;
    private static final int GENERATION = 56;
    private static final int SMALLEST_GENERATION = 8;

    /** Most mutations of a small candidate have been seen before, so many are drawn for each that is wanted. */
    private static final int DRAWS_A_CHILD = 20;

    private Evolution() {}

    /**
     * @param mutate makes a child of its first argument, and may borrow from the second
     * @param afterASweep how many more generations look for a safer win, once the leader wins every match
     * @return the candidates of the last heat, best first
     */
    public static <T> List<T> run(
            Race<T> race, List<T> starters, BinaryOperator<T> mutate, int afterASweep, Dice dice) {
        List<T> ranked = race.heat(starters);
        int sweeps = 0;
        while (race.winShare(ranked.get(0), Race.FINAL_MATCHES) < 1 || sweeps++ < afterASweep) {
            List<T> leaders = ranked.subList(0, Math.min(LEADERS, ranked.size()));
            int wanted = Math.min(GENERATION, Race.fieldFor(race.matchesLeft()));
            int before = race.matchesLeft();
            if (wanted < SMALLEST_GENERATION) {
                break;
            }
            List<T> children = Stream.generate(() -> mutate.apply(pick(leaders, dice), pick(leaders, dice)))
                    .limit((long) DRAWS_A_CHILD * wanted)
                    .filter(child -> !race.hasSeen(child))
                    .distinct()
                    .limit(wanted)
                    .toList();
            ranked = behindTheBest(
                    ranked.get(0),
                    race.heat(Stream.concat(leaders.stream(), children.stream()).toList()),
                    race);
            if (race.matchesLeft() == before) {
                break;
            }
        }
        return ranked;
    }

    /** The first few seeds can put the last leader out of a heat, so it keeps its place unless it was beaten over them all. */
    private static <T> List<T> behindTheBest(T former, List<T> ranked, Race<T> race) {
        T challenger = ranked.get(0);
        boolean beaten = race.playUpTo(List.of(former, challenger), Race.FINAL_MATCHES)
                && race.points(challenger, Race.FINAL_MATCHES) > race.points(former, Race.FINAL_MATCHES);
        return beaten
                ? ranked
                : Stream.concat(Stream.of(former), ranked.stream()).distinct().toList();
    }

    /** The better of two draws, which favours the front without leaving out the rest. */
    private static <T> T pick(List<T> leaders, Dice dice) {
        return leaders.get(Math.min(dice.upTo(leaders.size() - 1), dice.upTo(leaders.size() - 1)));
    }
}
