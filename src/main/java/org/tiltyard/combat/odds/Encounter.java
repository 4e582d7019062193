package org.tiltyard.combat.odds;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.damage.DamageTrial;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.rule.DamageRule;
import org.tiltyard.combat.trigger.TrialTriggers;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.sim.time.Clock;

/**
 * An attack on a target that stands and takes it.
 *
 * @param distance from centre to centre
 * @param rule a rule to try in place of the attack's own, if any
 */
public record Encounter(
        RepeatedAttack attack,
        UnitSpec target,
        Clock clock,
        double distance,
        @Nullable DamageRule rule) {
    /** From as far away as the attack reaches, by its own rule. */
    public static Encounter of(RepeatedAttack attack, UnitSpec target, Clock clock) {
        double radius = attack.attacker().radius();
        double distance = radius + attack.range().furthest().gap(radius, target.radius()) + target.radius();
        return new Encounter(attack, target, clock, Math.min(distance, DamageTrial.FURTHEST), null);
    }

    public Encounter from(double newDistance) {
        return new Encounter(attack, target, clock, newDistance, rule);
    }

    public Encounter by(DamageRule tried) {
        return new Encounter(attack, target, clock, distance, tried);
    }

    /** The id of the rule that the attack goes by in a fight. */
    public Optional<String> ownRule() {
        return Optional.ofNullable(attack.strike(start(1), 0).damageRule()).map(DamageRule::id);
    }

    /** What a fight would add and a trial does not, as sentences. */
    List<String> omissions() {
        DamageTrial trial = start(1);
        strike(trial, 0);
        trial.land();
        return Stream.concat(attack.caveats().stream(), trial.aftermath().omissions().stream())
                .toList();
    }

    DamageTrial start(long seed) {
        return new DamageTrial(attack.attacker(), target, clock, distance, seed, TrialTriggers::new);
    }

    Blow strike(DamageTrial trial, int number) {
        Blow blow = attack.strike(trial, number);
        return rule == null ? blow : blow.damageRule(rule);
    }
}
