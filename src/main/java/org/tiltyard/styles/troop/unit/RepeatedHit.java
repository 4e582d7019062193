package org.tiltyard.styles.troop.unit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.damage.DamageTrial;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.projectile.ProjectileRow;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.world.Blow;

/**
 * A troop's own attack, made in its steady rhythm from the moment that it has a target in range. A ramp climbs meanwhile.
 *
 * @param opening a charge or a dash with which it arrives, if any
 */
public record RepeatedHit(TroopSpec attacker, @Nullable AbilitySpec opening) implements RepeatedAttack {
    public RepeatedHit(TroopSpec attacker) {
        this(attacker, null);
    }

    /** Its own attack, and then one for each ability that deals damage in another way. */
    public static List<RepeatedAttack> allOf(TroopSpec troop) {
        List<RepeatedAttack> attacks = new ArrayList<>();
        if (troop.armed()) {
            attacks.add(new RepeatedHit(troop));
        }
        for (AbilitySpec ability : troop.abilitySpecs()) {
            if (ability.row() instanceof AbilityRow.RangedAttack weapon) {
                attacks.add(new RepeatedShot(troop, ability, weapon));
            } else if (troop.armed() && isAnOpening(ability)) {
                attacks.add(new RepeatedHit(troop, ability));
            }
        }
        return attacks;
    }

    @Override
    public String name() {
        return opening == null ? attacker.row().id() : opening.id();
    }

    @Override
    public String title() {
        return opening == null ? "its attack" : opening.title() + " and then its attack";
    }

    @Override
    public AttackRange range() {
        return attacker.range();
    }

    @Override
    public int blowsPerAttack() {
        return attacker.hitsAtOnce();
    }

    @Override
    public Blow strike(DamageTrial trial, int number) {
        AbilityRow first = opening == null ? null : opening.row();
        int attack = number / blowsPerAttack();
        if (first instanceof AbilityRow.Dash dash) {
            return attack == 0
                    ? landing(trial, dash, number)
                    : ownHit(trial, number - blowsPerAttack(), trial.attacker().duration(dash.dashLandingTime()));
        }
        return first instanceof AbilityRow.Charge charge && attack == 0
                ? load(trial, 0, charge.chargeDamage())
                : ownHit(trial, number, 0);
    }

    @Override
    public List<String> caveats() {
        List<String> caveats = new ArrayList<>();
        attacker.abilitySpecs().stream()
                .filter(ability -> !ability.equals(opening)
                        && (isAnOpening(ability) || ability.row() instanceof AbilityRow.RangedAttack))
                .forEach(ability ->
                        caveats.add(ability.title() + " is counted apart, as the attack \"" + ability.id() + "\"."));
        if (attacker.numbers().kamikaze()) {
            caveats.add("It dies when it attacks, so each attack takes another troop.");
        }
        Projectile projectile = attacker.projectile();
        if (projectile != null && projectile.row().flight() == ProjectileRow.Flight.RETURNING) {
            caveats.add("Its shot is counted only on its way out, and the wait for its return is left out.");
        }
        return caveats;
    }

    private static boolean isAnOpening(AbilitySpec ability) {
        return ability.row() instanceof AbilityRow.Charge || ability.row() instanceof AbilityRow.Dash;
    }

    /** A dash lands once, however many hits an attack has. */
    private Blow landing(DamageTrial trial, AbilityRow.Dash dash, int number) {
        return trial.strike(attacker.cause()).damage(number == 0 ? dash.dashDamage() : 0);
    }

    /** @param delay before the first wind-up */
    private Blow ownHit(DamageTrial trial, int number, long delay) {
        if (number % blowsPerAttack() == 0) {
            double windUp = attacker.windUp(number == 0 ? attacker.preload() : 0)
                    / trial.attacker().effects().attackSpeed();
            trial.pass((number == 0 ? delay : 0) + Math.round(windUp));
        }
        return load(trial, number / blowsPerAttack(), 0);
    }

    private Blow load(DamageTrial trial, int attack, int bonus) {
        double damage = attacker.numbers().damageOfHit(attack);
        for (AbilitySpec ability : attacker.abilitySpecs()) {
            if (ability.row() instanceof AbilityRow.VariableDamage ramp) {
                damage = ramp.damageAt(
                        ramp.stageAfter(
                                trial.attacker().now(), trial.attacker().world().clock()),
                        damage);
            }
        }
        Blow blow = trial.strike(attacker.cause()).damage(damage + bonus);
        Projectile projectile = attacker.projectile();
        if (projectile == null) {
            return blow.effects(attacker.effects());
        }
        projectile.addTo(blow.reach(Blow.Reach.SHOT));
        return blow;
    }
}
