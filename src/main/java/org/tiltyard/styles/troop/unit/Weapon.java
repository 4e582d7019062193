package org.tiltyard.styles.troop.unit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.projectile.ProjectileRow;
import org.tiltyard.combat.projectile.Shot;
import org.tiltyard.combat.projectile.Shots;
import org.tiltyard.combat.projectile.Splashes;
import org.tiltyard.combat.targeting.Targeting;
import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.troop.rows.TroopRow;

/** Makes the attack that has fallen due: its blows or shots, and what follows them. */
final class Weapon {
    private final Troop troop;
    private final Targeting targeting;
    private final Blow load;
    private final List<Unit> victims = new ArrayList<>();
    private final Predicate<Unit> spare = this::isSpare;
    private int inTheAir;
    private final Runnable onCatch = this::catchShot;

    Weapon(Troop troop, Targeting targeting, DamageSource cause) {
        this.troop = troop;
        this.targeting = targeting;
        load = new Blow(troop, cause);
    }

    boolean awaitsCatch() {
        return inTheAir > 0;
    }

    void attack(TroopSpec form, Unit target, double damage) {
        TroopRow row = form.numbers();
        troop.world()
                .events()
                .tell(TroopEvents.ATTACK, troop, target, form.cause().name(), 0);
        hit(form, target, damage);
        if (row.multipleTargets() > 1) {
            hitOthers(form, target, damage);
        }
        Body body = troop.body();
        if (!form.onAttack().isEmpty()) {
            form.onAttack().run(troop, target);
        }
        if (row.attackPushBack() > 0 && !body.isRooted()) {
            body.externalMotion()
                    .knockBack(-body.facingX() * row.attackPushBack(), -body.facingY() * row.attackPushBack());
        }
        if (row.kamikaze()) {
            troop.world().blows().wear(troop, troop.vitals().health());
        }
    }

    private void catchShot() {
        inTheAir--;
    }

    private void hitOthers(TroopSpec form, Unit target, double damage) {
        victims.clear();
        victims.add(target);
        for (int extra = 1; extra < form.numbers().multipleTargets(); extra++) {
            Unit other = troop.world()
                    .crowd()
                    .nearest(troop, target.team(), form.numbers().range(), spare);
            victims.add(other == null ? target : other);
            hit(form, victims.get(extra), damage);
        }
    }

    private boolean isSpare(Unit unit) {
        return !victims.contains(unit) && targeting.reaches(unit);
    }

    private void hit(TroopSpec form, Unit victim, double damage) {
        Projectile projectile = form.projectile();
        if (projectile == null) {
            swing(form, victim, damage);
        } else {
            shoot(form, projectile, victim, damage);
        }
    }

    private void swing(TroopSpec form, Unit victim, double damage) {
        TroopRow row = form.numbers();
        load.reset(troop, form.cause())
                .damage(damage)
                .knockback(row.knockback())
                .effects(form.effects());
        if (victim.canBeStruck()) {
            troop.world().blows().deliver(load, victim);
        }
        if (row.aoeRadius() > 0) {
            Body centre = row.selfAsAoeCenter() ? troop.body() : victim.body();
            Splashes.in(troop.world())
                    .burst(
                            load,
                            centre.x(),
                            centre.y(),
                            row.aoeRadius(),
                            row.targetType().layers(),
                            victim);
        }
    }

    private void shoot(TroopSpec form, Projectile projectile, Unit victim, double damage) {
        Shot shot = Shots.launch(projectile, troop, form.cause()).at(victim);
        shot.load().damage(damage).knockback(form.numbers().knockback());
        if (projectile.row().flight() == ProjectileRow.Flight.RETURNING) {
            inTheAir++;
            shot.whenEnded(onCatch);
        }
    }
}
