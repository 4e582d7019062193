package org.tiltyard.styles.troop.unit;

import static java.util.Objects.requireNonNull;

import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.damage.DamageTrial;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;

/** The shots of a troop's ranged ability alone, each after its wind-up, its delay and the cooldown of the one before. */
record RepeatedShot(TroopSpec attacker, AbilitySpec ability, AbilityRow.RangedAttack weapon) implements RepeatedAttack {
    @Override
    public String name() {
        return ability.id();
    }

    @Override
    public String title() {
        return ability.title();
    }

    @Override
    public AttackRange range() {
        return requireNonNull(ability.range());
    }

    @Override
    public int blowsPerAttack() {
        return projectile().fan().size();
    }

    @Override
    public Blow strike(DamageTrial trial, int number) {
        if (number % blowsPerAttack() == 0) {
            Unit troop = trial.attacker();
            trial.pass((number == 0 ? 0 : troop.duration(weapon.cooldown()))
                    + troop.duration(weapon.windUp())
                    + troop.duration(weapon.attackDelay()));
        }
        Blow blow = trial.strike(ability.cause()).reach(Blow.Reach.SHOT).damage(weapon.damage());
        projectile().addTo(blow);
        return blow;
    }

    private Projectile projectile() {
        return requireNonNull(ability.projectile());
    }
}
