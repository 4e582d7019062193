package org.tiltyard.combat.odds;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.tiltyard.combat.damage.DamageTrial;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;

/**
 * How many blows it takes to fell or to stagger a target, with misses counted.
 *
 * @param ends in order. Their chances add up to less than 1 where the target may outlast the count
 * @param mostBlows where the count gave up
 */
public record HitCount(List<End> ends, Method method, int mostBlows) {
    private static final double CERTAIN = 1 - 1e-9;

    /** A sample does not know more of a mean than this. */
    private static final int SAMPLED_DIGITS = 2;

    /** Playing a blow out costs about as much as judging this many outcomes. */
    private static final int OUTCOMES_FOR_A_BLOW = 4;

    /** The chance that it takes just so many blows, and when the target then falls. */
    public record End(int blows, double seconds, double probability) {}

    /** It is exact where the dice can be gone through, and is sampled elsewhere. */
    public static HitCount toFell(Encounter encounter, Effort effort) {
        Predicate<Unit> isFelled = victim -> victim.vitals().health() <= 0;
        if (encounter.start(1).victim().vitals().isEndless()) {
            return new HitCount(List.of(), Method.NO_DICE, effort.mostBlows());
        }
        return withoutDice(encounter, effort, false, isFelled)
                .or(() -> new HitEnumeration(encounter, effort).count())
                .orElseGet(() -> sampled(encounter, effort, false, isFelled));
    }

    /** The target's health is endless here, so that the count does not stop at its fall. */
    public static HitCount until(Encounter encounter, Effort effort, Predicate<Unit> done) {
        return withoutDice(encounter, effort, true, done).orElseGet(() -> sampled(encounter, effort, true, done));
    }

    /** Whether the target may outlast the count, which then has no mean. */
    public boolean isEndless() {
        return ends.stream().mapToDouble(End::probability).sum() < CERTAIN;
    }

    /** The chance of each number of attacks, where one attack makes several blows. */
    public NavigableMap<Integer, Double> byAttacks(int blowsPerAttack) {
        NavigableMap<Integer, Double> chances = new TreeMap<>();
        ends.forEach(end -> chances.merge(attacksOf(end, blowsPerAttack), end.probability(), Double::sum));
        return chances;
    }

    public OptionalDouble meanAttacks(int blowsPerAttack) {
        return meanOf(end -> attacksOf(end, blowsPerAttack));
    }

    /** From the start of the first attack to the last blow. */
    public OptionalDouble meanSeconds() {
        return meanOf(End::seconds);
    }

    /** The count, where no dice have a part in it. One that gave up is one more than the most. */
    public OptionalInt fixed() {
        return method != Method.NO_DICE
                ? OptionalInt.empty()
                : OptionalInt.of(ends.isEmpty() ? mostBlows + 1 : ends.get(0).blows());
    }

    /** Such as "3 hits" or, where dice may make some of them miss, "about 4.5 tries". */
    public String inWords() {
        if (isEndless()) {
            return "over " + Numbers.count(mostBlows) + " hits";
        }
        if (ends.size() == 1) {
            return Numbers.counted(ends.get(0).blows(), "hit");
        }
        double mean = meanAttacks(1).orElseThrow();
        return "about "
                + Numbers.rounded(method == Method.SAMPLED ? Numbers.significant(mean, SAMPLED_DIGITS) : mean, 1)
                + " tries";
    }

    private OptionalDouble meanOf(ToDoubleFunction<End> figure) {
        return isEndless()
                ? OptionalDouble.empty()
                : OptionalDouble.of(ends.stream()
                        .mapToDouble(end -> figure.applyAsDouble(end) * end.probability())
                        .sum());
    }

    private static int attacksOf(End end, int blowsPerAttack) {
        return (end.blows() + blowsPerAttack - 1) / blowsPerAttack;
    }

    private static Optional<HitCount> withoutDice(
            Encounter encounter, Effort effort, boolean endless, Predicate<Unit> done) {
        DamageTrial trial = encounter.start(1);
        Optional<End> end =
                play(encounter, trial, effort, endless, victim -> trial.hasRolledDice() || done.test(victim));
        return trial.hasRolledDice()
                ? Optional.empty()
                : Optional.of(new HitCount(end.stream().toList(), Method.NO_DICE, effort.mostBlows()));
    }

    private static HitCount sampled(Encounter encounter, Effort effort, boolean endless, Predicate<Unit> done) {
        Map<Integer, End> tally = new TreeMap<>();
        int trials = 0;
        for (long blows = 0; trials < effort.samples() && blows * OUTCOMES_FOR_A_BLOW < effort.mostOutcomes(); ) {
            Optional<End> end = play(encounter, encounter.start(++trials), effort, endless, done);
            end.ifPresent(found -> tally.merge(
                    found.blows(),
                    found,
                    (one, other) -> new End(
                            one.blows(),
                            one.seconds() + (other.seconds() - one.seconds()) / (one.probability() + 1),
                            one.probability() + 1)));
            blows += end.map(End::blows).orElse(effort.mostBlows());
        }
        double played = trials;
        return new HitCount(
                tally.values().stream()
                        .map(end -> new End(end.blows(), end.seconds(), end.probability() / played))
                        .toList(),
                Method.SAMPLED,
                effort.mostBlows());
    }

    private static Optional<End> play(
            Encounter encounter, DamageTrial trial, Effort effort, boolean endless, Predicate<Unit> done) {
        if (endless) {
            trial.victim().vitals().makeEndless(true);
        }
        for (int number = 0; number < effort.mostBlows(); number++) {
            encounter.strike(trial, number);
            if (number > 0 && trial.victim().vitals().health() <= 0) {
                // An effect felled it before this blow was due.
                return Optional.of(
                        new End(number, Clock.seconds(trial.attacker().now()), 1));
            }
            trial.land();
            if (done.test(trial.victim())) {
                return Optional.of(
                        new End(number + 1, Clock.seconds(trial.attacker().now()), 1));
            }
        }
        return Optional.empty();
    }
}
