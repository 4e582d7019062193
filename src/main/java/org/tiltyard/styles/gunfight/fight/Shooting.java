package org.tiltyard.styles.gunfight.fight;

import static java.util.Objects.requireNonNull;

import org.tiltyard.combat.world.Blow;
import org.tiltyard.styles.gunfight.dice.Roll;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.ModifierSum;
import org.tiltyard.styles.gunfight.fighter.Plan;
import org.tiltyard.styles.gunfight.fighter.Scores;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.rows.WeaponRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.tables.Wound;
import org.tiltyard.styles.gunfight.terms.Occasion;
import org.tiltyard.styles.gunfight.terms.Range;

/** The turn's shots, highest first-shot score first. Wounds land between scores, so equal scores fire together. */
final class Shooting {
    private final Gunfight gunfight;
    private final InitiativeOrder shooters = new InitiativeOrder();
    private final ModifierSum sum = new ModifierSum();

    Shooting(Gunfight gunfight) {
        this.gunfight = gunfight;
    }

    void playOut() {
        lineUp();
        for (int place = 0; place < shooters.size(); place++) {
            if (!shooters.fighter(place).isDefeated()) {
                volley(shooters.fighter(place), (int) shooters.score(place));
            }
            if (place + 1 == shooters.size() || shooters.score(place + 1) != shooters.score(place)) {
                gunfight.settle();
            }
        }
    }

    /** Throws for place and severity. */
    static Wound rollWound(Gunfighter attacker, Gunfighter victim, Narrator narrator) {
        int place = Roll.D100.with(attacker.streams().wound());
        int severity = Roll.D100.with(attacker.streams().wound());
        Wound wound = attacker.tables().woundAt(place, severity);
        narrator.wound(attacker, victim, wound, place, severity);
        return wound;
    }

    private void lineUp() {
        shooters.clear();
        for (int place = 0; place < gunfight.size(); place++) {
            Gunfighter fighter = gunfight.fighter(place);
            Gun gun = fighter.loadout().inHand();
            if (gun != null && !fighter.isDefeated() && fighter.plan().action == Action.FIRE) {
                shooters.add(fighter, Scores.firstShot(fighter, gun, fighter.plan(), sum.start(false)));
            }
        }
    }

    private void volley(Gunfighter shooter, int score) {
        Plan plan = shooter.plan();
        Gun gun = requireNonNull(shooter.loadout().inHand());
        Range band = gun.row().range().bandAt(shooter.movement().squaresTo(plan.target));
        if (band == null
                || plan.target.isDefeated()
                || !shooter.world().terrain().inView(shooter.body(), plan.target.body())) {
            gunfight.narrator().holdsFire(shooter, band == null);
            shooter.aimState().lower();
            return;
        }
        gunfight.narrator().opensFire(shooter, score);
        Gun second = plan.grip == Grip.TWO_GUNS ? shooter.loadout().secondPistol() : null;
        int shots = plan.shotsFrom(gun);
        int secondShots = second == null ? 0 : plan.shotsFrom(second);
        boolean working = true;
        for (int shot = 0; working && shot < Math.max(shots, secondShots); shot++) {
            working = shot >= shots || fire(shooter, gun, shot);
            if (working && second != null && shot < secondShots) {
                working = fire(shooter, second, shot);
            }
        }
    }

    /** Returns false for a jam, which ends the turn's shooting. */
    private boolean fire(Gunfighter shooter, Gun gun, int shot) {
        Plan plan = shooter.plan();
        Range band = gun.row().range().bandAt(shooter.movement().squaresTo(plan.target));
        if (band == null) {
            return true;
        }
        Scores.toHit(
                shooter,
                gun,
                plan,
                band,
                plan.target.movement().pace(),
                sum.start(gunfight.narrator().isHeard()));
        int chance =
                Scores.ofShot(shooter.rules().hit(), shot, shooter.aimState().aimFor(plan), sum);
        int roll = Roll.D100.with(shooter.streams().hit());
        shooter.aimState().firedAt(plan.target);
        if (!shooter.rules().endlessAmmunition()) {
            gun.spendRound();
        }
        if (roll >= shooter.tables().lowestJam(gun.row())) {
            gun.jam(true);
            gunfight.narrator().shot(shooter, gun, Occasion.JAM, roll, sum);
            return false;
        }
        gunfight.narrator().shot(shooter, gun, roll <= chance ? Occasion.HIT : Occasion.MISS, roll, sum);
        for (int wounds = roll <= chance ? woundsOfHit(shooter, gun, band) : 0; wounds > 0; wounds--) {
            Wound wound = rollWound(shooter, plan.target, gunfight.narrator());
            shooter.world()
                    .blows()
                    .strike(shooter, wound, plan.target)
                    .reach(Blow.Reach.SHOT)
                    .damage(wound.cost());
        }
        return true;
    }

    private int woundsOfHit(Gunfighter shooter, Gun gun, Range band) {
        Roll die = gun.spreadDie();
        WeaponRow.Spread spread = gun.row().spread();
        if (spread == null || die == null) {
            return 1;
        }
        int face = die.with(shooter.streams().wound());
        int wounds = spread.woundsAt(band).get(face - 1);
        gunfight.narrator().spread(shooter, face, wounds);
        return wounds;
    }
}
