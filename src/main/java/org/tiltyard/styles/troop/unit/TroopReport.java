package org.tiltyard.styles.troop.unit;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.stats.Vitals;
import org.tiltyard.combat.trigger.AbilitySet;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;

/** A troop's state, put into words and gauges for the window. */
final class TroopReport {
    private static final String LOAD = "Load";
    private static final double PERCENT = 100;

    private TroopReport() {}

    static String activity(Troop troop) {
        Optional<Ability<?>> busy =
                troop.abilities().stream().filter(Ability::holds).findFirst();
        if (busy.isPresent()) {
            return words(busy.get().state());
        }
        if (troop.effects().isDisabled()) {
            return "stunned";
        }
        if (troop.status().isCasting()) {
            return "casting";
        }
        if (troop.readiness().isDeploying()) {
            return "deploying";
        }
        if (troop.readiness().isAsleep()) {
            return "dormant";
        }
        if (troop.body().externalMotion().isKnockedBack() || troop.body().isAirborne()) {
            return "knocked back";
        }
        if (troop.awaitsCatch()) {
            return "waiting for the catch";
        }
        if (troop.isWalking()) {
            return troop.target() == null ? "marching" : "closing in";
        }
        return troop.timer().isWindingUp() ? "winding up" : "idle";
    }
    /** An ability's gauge comes before the load, since the first gauge gets a chart to itself. */
    static List<Reading> readings(Troop troop) {
        Vitals vitals = troop.vitals();
        List<Reading> readings = new ArrayList<>();
        readings.add(new Reading(Reading.HEALTH, vitals.health(), vitals.maxHealth()));
        troop.abilities().forEach(ability -> ability.reading().ifPresent(readings::add));
        if (troop.form().armed() && troop.form().loadTime() > 0) {
            readings.add(new Reading(
                    LOAD, PERCENT * troop.timer().load() / troop.form().loadTime(), PERCENT));
        }
        if (vitals.maxShield() > 0) {
            readings.add(new Reading(Reading.SHIELD, vitals.shield(), vitals.maxShield()));
        }
        return readings;
    }

    static List<Fact> facts(Troop troop) {
        List<Fact> facts = new ArrayList<>();
        Unit target = troop.target();
        facts.add(new Fact("Target", target == null ? "none" : target.name() + (troop.isEngaged() ? ", locked" : "")));
        if (!troop.form().row().equals(troop.spec().row())) {
            facts.add(new Fact("Has become", troop.form().title()));
        }
        if (troop.timer().isWindingUp()) {
            facts.add(new Fact("Next hit", "in " + Numbers.fixed(Clock.seconds(troop.timeToHit()), 2) + " s"));
        }
        int steps = troop.numbers().attackSequence().size();
        if (steps > 0) {
            facts.add(new Fact("Sequence", "hit " + (troop.timer().hit() + 1) + " of " + steps));
        }
        troop.abilities().stream()
                .filter(ability -> !AbilitySet.runs(ability.row()))
                .forEach(ability -> facts.add(new Fact(ability.abilitySpec().title(), words(ability.state()))));
        if (troop.allyBuff().isActive()) {
            facts.add(new Fact("Buffed", Numbers.counted(troop.allyBuff().attacks(), "attack") + " toward the bonus"));
        }
        String weaponIds = weaponIdsOf(troop.form());
        if (!weaponIds.isEmpty()) {
            facts.add(new Fact("Weapon id", weaponIds));
        }
        return facts;
    }

    /** Of its own shot, then of its abilities' shots. */
    private static String weaponIdsOf(TroopSpec form) {
        return Stream.concat(
                        Stream.ofNullable(form.projectile()),
                        form.abilitySpecs().stream()
                                .flatMap(abilitySpec -> Stream.ofNullable(abilitySpec.projectile())))
                .map(projectile -> projectile.row().weaponId())
                .filter(id -> id > 0)
                .map(String::valueOf)
                .collect(joining(", "));
    }

    private static String words(Enum<?> state) {
        return Names.of(state).replace('-', ' ');
    }
}
