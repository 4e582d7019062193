package org.tiltyard.rules.troop.unit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.tiltyard.rules.troop.rows.TroopRow;
import org.tiltyard.sim.Blow;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.Cause;
import org.tiltyard.sim.Unit;
import org.tiltyard.sim.shots.Projectile;
import org.tiltyard.sim.shots.ProjectileRow;
import org.tiltyard.sim.shots.Shot;
import org.tiltyard.sim.shots.Shots;
import org.tiltyard.sim.shots.Splashes;
import org.tiltyard.sim.shots.Zone;
import org.tiltyard.sim.shots.Zones;

/** Makes the attack that has fallen due: its blows or shots, and what follows them. */
final class Weapon {
    private final Troop troop;
    private final Targeting targeting;
    private final Blow load;
    private final List<Unit> victims = new ArrayList<>();
    private final Predicate<Unit> spare = this::isSpare;
    private int inTheAir;
    private final Runnable onCatch = this::catchShot;

    Weapon(Troop troop, Targeting targeting, Cause cause) {
        this.troop = troop;
        this.targeting = targeting;
        load = new Blow(troop, cause);
    }

    boolean awaitsCatch() {
        return inTheAir > 0;
    }

    void attack(TroopKit kit, Unit target, int damage) {
        TroopRow row = kit.numbers();
        troop.world()
                .events()
                .tell(TroopEvents.ATTACK, troop, target, kit.cause().name(), 0);
        hit(kit, target, damage);
        if (row.multipleTargets() > 1) {
            hitOthers(kit, target, damage);
        }
        Body body = troop.body();
        Zone zone = kit.zone();
        if (zone != null) {
            Zones.lay(zone, troop, body.x(), body.y());
        }
        if (row.attackPushBack() > 0 && !body.isRooted()) {
            body.drift().knockBack(-body.facingX() * row.attackPushBack(), -body.facingY() * row.attackPushBack());
        }
        if (row.kamikaze()) {
            troop.vitals().lose(troop.vitals().health());
        }
    }

    private void catchShot() {
        inTheAir--;
    }

    private void hitOthers(TroopKit kit, Unit target, int damage) {
        victims.clear();
        victims.add(target);
        for (int extra = 1; extra < kit.numbers().multipleTargets(); extra++) {
            Unit other = troop.world()
                    .crowd()
                    .nearest(troop, target.team(), kit.numbers().range(), spare);
            victims.add(other == null ? target : other);
            hit(kit, victims.get(extra), damage);
        }
    }

    private boolean isSpare(Unit unit) {
        return !victims.contains(unit) && targeting.test(unit) && targeting.reaches(unit);
    }

    private void hit(TroopKit kit, Unit victim, int damage) {
        Projectile projectile = kit.projectile();
        if (projectile == null) {
            swing(kit, victim, damage);
        } else {
            shoot(kit, projectile, victim, damage);
        }
    }

    private void swing(TroopKit kit, Unit victim, int damage) {
        TroopRow row = kit.numbers();
        load.reset(troop, kit.cause()).damage(damage).knockback(row.knockback()).afflictions(kit.afflictions());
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

    private void shoot(TroopKit kit, Projectile projectile, Unit victim, int damage) {
        Shot shot = Shots.launch(projectile, troop, kit.cause()).at(victim);
        shot.load().damage(damage).knockback(kit.numbers().knockback());
        if (projectile.row().flight() == ProjectileRow.Flight.RETURNING) {
            inTheAir++;
            shot.whenEnded(onCatch);
        }
    }
}
