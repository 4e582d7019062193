package org.tiltyard.combat.odds;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.combat.damage.DamageTrial;
import org.tiltyard.combat.damage.Life;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.sim.time.Clock;

/**
 * Works out the exact odds of felling a target with each blow, by carrying along the chance of every health and shield that
 * it can have left.
 *
 * <p>That holds only while a blow depends on nothing else that the dice have decided, as it would through a combo, a stagger
 * or a trigger. So the odds are read from one trial that has the worst luck, and two witnesses check them at every blow: one
 * always hits hardest and never falls, and one always hits softest. Where either is judged otherwise, there is no result.
 */
final class HitEnumeration {
    /** Once the target stands with less chance than this, the count ends. */
    private static final double NEGLIGIBLE = 1e-13;

    /** A state with less chance than this is dropped. All such together stay far below the digits that are shown. */
    private static final double VANISHING = 1e-18;

    /** Amounts of health that differ only by the order of their subtractions are one state. */
    private static final double GRAINS_IN_A_POINT = 1e9;

    private record Key(double health, double shield) {
        static Key of(Life life) {
            return new Key(Math.rint(life.health() * GRAINS_IN_A_POINT), Math.rint(life.shield() * GRAINS_IN_A_POINT));
        }
    }

    private record State(Life life, double probability) {}

    private final Encounter encounter;
    private final Effort effort;
    private final Outcomes outcomes;
    private final DamageTrial unlucky;
    private final DamageTrial hardest;
    private final DamageTrial softest;
    private final Life full;
    private Map<Key, State> states = new LinkedHashMap<>();

    HitEnumeration(Encounter encounter, Effort effort) {
        this.encounter = encounter;
        this.effort = effort;
        outcomes = new Outcomes(effort);
        unlucky = encounter.start(1);
        hardest = encounter.start(1);
        softest = encounter.start(1);
        full = unlucky.life();
        states.put(Key.of(full), new State(full, 1));
        unlucky.victim().vitals().makeEndless(true);
        hardest.victim().vitals().makeEndless(true);
    }

    Optional<HitCount> count() {
        List<HitCount.End> ends = new ArrayList<>();
        for (int number = 0; number < effort.mostBlows() && standing() > NEGLIGIBLE; number++) {
            Blow blow = encounter.strike(unlucky, number);
            OptionalDouble felled = advance(blow, number);
            if (felled.isEmpty()
                    || Stream.of(unlucky, hardest, softest)
                            .anyMatch(trial -> trial.aftermath().hasActed())) {
                return Optional.empty();
            }
            if (felled.getAsDouble() > 0) {
                ends.add(new HitCount.End(
                        number + 1, Clock.seconds(unlucky.attacker().now()), felled.getAsDouble()));
            }
        }
        return Optional.of(new HitCount(ends, Method.ENUMERATED, effort.mostBlows()));
    }

    /** Takes every state through one blow, and returns the chance that this blow fells the target. */
    private OptionalDouble advance(Blow blow, int number) {
        Optional<List<Outcomes.Outcome>> atFull = outcomesAt(full, blow);
        if (atFull.isEmpty()) {
            return OptionalDouble.empty();
        }
        DamageRule rule = blow.damageRule();
        Function<Life, Optional<List<Outcomes.Outcome>>> odds =
                life -> rule != null && rule.readsVitals() ? outcomesAt(life, blow) : atFull;
        if (!agrees(hardest, number, odds) || !(softest.life().isGone() || agrees(softest, number, odds))) {
            return OptionalDouble.empty();
        }
        OptionalDouble felled = spread(odds);
        unlucky.setLife(full);
        unlucky.land(atFull.get().get(0).dice().again());
        return felled;
    }

    private OptionalDouble spread(Function<Life, Optional<List<Outcomes.Outcome>>> odds) {
        Map<Key, State> next = new LinkedHashMap<>();
        double felled = 0;
        for (State state : states.values()) {
            Optional<List<Outcomes.Outcome>> possible = odds.apply(state.life());
            if (possible.isEmpty() || !outcomes.spend(possible.get().size())) {
                return OptionalDouble.empty();
            }
            for (Outcomes.Outcome outcome : possible.get()) {
                Life left = unlucky.after(state.life(), outcome.damage());
                double probability = state.probability() * outcome.probability();
                if (left.isGone()) {
                    felled += probability;
                } else {
                    next.merge(
                            Key.of(left),
                            new State(left, probability),
                            (one, other) -> new State(one.life(), one.probability() + other.probability()));
                }
            }
        }
        next.values().removeIf(state -> state.probability() < VANISHING);
        states = next;
        return OptionalDouble.of(felled);
    }

    /** Plays one blow of a witness, and says whether it went as the odds would have it. */
    private boolean agrees(DamageTrial witness, int number, Function<Life, Optional<List<Outcomes.Outcome>>> odds) {
        Life before = witness.life();
        Blow blow = encounter.strike(witness, number);
        List<Outcomes.Outcome> seen = outcomes.byDamage(witness, blow).orElse(List.of());
        if (seen.isEmpty()
                || !witness.life().equals(before)
                || !figuresOf(seen).equals(figuresOf(odds.apply(before).orElse(List.of())))) {
            return false;
        }
        boolean lasts = witness.victim().vitals().isEndless();
        int softestHit = seen.get(0).judgement().landed() ? 0 : Math.min(1, seen.size() - 1);
        Outcomes.Outcome chosen = seen.get(lasts ? seen.size() - 1 : softestHit);
        witness.land(chosen.dice().again());
        return !witness.hasRolledDice() && (lasts || witness.life().equals(witness.after(before, chosen.damage())));
    }

    private Optional<List<Outcomes.Outcome>> outcomesAt(Life life, Blow blow) {
        unlucky.setLife(life);
        return outcomes.byDamage(unlucky, blow);
    }

    private double standing() {
        return states.values().stream().mapToDouble(State::probability).sum();
    }

    private static List<Double> figuresOf(List<Outcomes.Outcome> outcomes) {
        return outcomes.stream()
                .flatMap(outcome -> Stream.of(outcome.damage(), outcome.probability()))
                .toList();
    }
}
