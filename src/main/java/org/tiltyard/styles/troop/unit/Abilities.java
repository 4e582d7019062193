package org.tiltyard.styles.troop.unit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.tiltyard.combat.status.Status;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Defence;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.time.Clock;

/** All the abilities of one troop, and what they come to together. */
final class Abilities implements Defence {
    private static final Ability<?>[] NONE = {};
    private Ability<?>[] all = NONE;
    private final Status status;

    Abilities(Status status) {
        this.status = status;
    }
    /** An ability that the troop had before keeps its state. */
    void fit(Troop troop, List<AbilitySpec> abilitySpecs) {
        if (abilitySpecs.isEmpty() && all.length == 0) {
            return;
        }
        List<Ability<?>> former = new ArrayList<>(List.of(all));
        all = new Ability<?>[abilitySpecs.size()];
        for (int place = 0; place < all.length; place++) {
            all[place] = keepOrMake(troop, abilitySpecs.get(place), former);
        }
        former.forEach(Ability::onRemoved);
        sumUp();
        status.publishHiding();
    }

    List<Ability<?>> list() {
        return List.of(all);
    }

    void decide() {
        for (Ability<?> ability : all) {
            ability.decide();
        }
    }

    void advance() {
        if (all.length > 0) {
            for (Ability<?> ability : all) {
                ability.advance();
            }
            sumUp();
        }
    }

    void strike() {
        for (Ability<?> ability : all) {
            ability.strike();
        }
    }

    void onAttack() {
        for (Ability<?> ability : all) {
            ability.onAttack();
        }
    }

    void onKnockback() {
        for (Ability<?> ability : all) {
            ability.onKnockback();
        }
    }

    void onDisabled() {
        for (Ability<?> ability : all) {
            ability.onDisabled();
        }
    }

    boolean hold() {
        return any(Ability::holds);
    }

    boolean attack() {
        return any(Ability::isAttacking);
    }

    @Override
    public boolean evades(Blow blow) {
        return any(Ability::wardsOffBlows);
    }

    boolean skipWindUp() {
        return any(Ability::skipsWindUp);
    }

    double pace() {
        double pace = 1;
        for (Ability<?> ability : all) {
            pace *= ability.pace();
        }
        return pace;
    }

    double damageFrom(double own) {
        double damage = own;
        int bonus = 0;
        for (Ability<?> ability : all) {
            damage = ability.damageInPlaceOf(damage);
            bonus += ability.bonusDamage();
        }
        return damage + bonus;
    }

    long windUpLeft(Unit victim) {
        long soonest = Clock.NEVER;
        for (Ability<?> ability : all) {
            soonest = Math.min(soonest, ability.windUpLeft(victim));
        }
        return soonest;
    }

    private void sumUp() {
        status.hide(any(Ability::conceals), any(Ability::shelters));
    }

    private boolean any(Predicate<Ability<?>> test) {
        for (Ability<?> ability : all) {
            if (test.test(ability)) {
                return true;
            }
        }
        return false;
    }

    private static Ability<?> keepOrMake(Troop troop, AbilitySpec abilitySpec, List<Ability<?>> former) {
        for (int place = 0; place < former.size(); place++) {
            if (former.get(place).retune(abilitySpec)) {
                return former.remove(place);
            }
        }
        return abilitySpec.handler().apply(troop, abilitySpec);
    }
}
