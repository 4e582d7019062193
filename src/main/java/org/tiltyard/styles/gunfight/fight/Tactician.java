package org.tiltyard.styles.gunfight.fight;

import java.util.List;
import org.tiltyard.combat.targeting.NearestEnemies;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.ModifierSum;
import org.tiltyard.styles.gunfight.fighter.Plan;
import org.tiltyard.styles.gunfight.fighter.Referee;
import org.tiltyard.styles.gunfight.fighter.Scores;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.rows.TemperamentRow;
import org.tiltyard.styles.gunfight.rows.WeaponRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.terms.Pace;

/**
 * Chooses an opponent's declaration. It weighs every legal target, move and action by the harm done now, the harm that
 * it sets up for next turn, and the harm risked in both. It throws no dice, and takes its enemies to stand and shoot.
 */
final class Tactician {
    private static final Pace[] PACES = Pace.values();
    private static final Grip[] GRIPS = Grip.values();
    /** Where nothing can be gained within two turns, the nearer place is the better. */
    private static final double WORTH_OF_A_SQUARE = 1e-7;

    private final HarmEstimates estimates = new HarmEstimates();
    private final ModifierSum sum = new ModifierSum();
    private final NearestEnemies nearestEnemies = new NearestEnemies();
    private final Plan trial;
    private final Plan standing;
    private Gunfighter fighter;
    private Plan best;
    private double bestWorth;
    private List<Unit> watched = List.of();
    private int squares;
    private boolean hasShot;
    private double riskFromTarget;
    private double riskFromOthers;
    private double riskNextTurn;

    Tactician(Gunfighter anyone) {
        fighter = anyone;
        trial = new Plan(anyone);
        standing = new Plan(anyone);
        best = trial;
    }

    void choose(Gunfighter chooser, Plan chosen) {
        fighter = chooser;
        best = chosen.moving(chooser, Pace.STILL, false);
        bestWorth = Double.NEGATIVE_INFINITY;
        TemperamentRow temperament = chooser.spec().temperament();
        watched = nearestEnemies.of(chooser.targeting(), temperament.watches());
        for (int place = 0; place < watched.size(); place++) {
            for (Pace pace : PACES) {
                if (pace == Pace.STILL || temperament.advances()) {
                    weighMove(enemy(place), pace, false);
                }
                if (pace != Pace.STILL && temperament.retreats()) {
                    weighMove(enemy(place), pace, true);
                }
            }
        }
    }

    private Gunfighter enemy(int place) {
        return (Gunfighter) watched.get(place);
    }

    private void weighMove(Gunfighter target, Pace pace, boolean away) {
        if (Referee.objection(fighter, trial.moving(target, pace, away)) != null) {
            return;
        }
        squares = fighter.movement().squaresAfter(trial, target);
        hasShot = sees(target);
        riskFromOthers = 0;
        riskNextTurn = 0;
        for (int place = 0; place < watched.size(); place++) {
            double risk = riskFrom(enemy(place), pace);
            riskNextTurn =
                    HarmEstimates.either(riskNextTurn, pace == Pace.STILL ? risk : riskFrom(enemy(place), Pace.STILL));
            if (enemy(place).equals(target)) {
                riskFromTarget = risk;
            } else {
                riskFromOthers = HarmEstimates.either(riskFromOthers, risk);
            }
        }
        weighActions();
    }

    private void weighActions() {
        TemperamentRow temperament = fighter.spec().temperament();
        weigh(Action.WAIT, Grip.USUAL, 0);
        for (Grip grip : GRIPS) {
            if (grip == Grip.USUAL || temperament.tricks()) {
                weigh(Action.FIRE, grip, 0);
            }
        }
        if (temperament.aims()) {
            weigh(Action.AIM, Grip.USUAL, 0);
        }
        weigh(Action.RELOAD, Grip.USUAL, 0);
        weigh(Action.CLEAR, Grip.USUAL, 0);
        for (int place = 1; place <= fighter.loadout().size(); place++) {
            weigh(Action.DRAW, Grip.USUAL, place);
        }
    }

    private void weigh(Action action, Grip grip, int count) {
        if (Referee.objection(fighter, trial.doing(action, grip, count)) != null) {
            return;
        }
        TemperamentRow temperament = fighter.spec().temperament();
        Gun gun = action == Action.DRAW
                ? fighter.loadout().gun(count - 1)
                : fighter.loadout().inHand();
        double shots = 0;
        double reply = riskFromTarget;
        if (action == Action.FIRE && gun != null && hasShot) {
            int lead = leadOverTarget(gun);
            shots = estimates.ofFiring(fighter, gun, trial, squares) * (lead < 0 ? 1 - riskFromTarget : 1);
            reply *= lead > 0 ? 1 - shots : 1;
        }
        double risk = HarmEstimates.either(reply, riskFromOthers);
        boolean blade =
                gun != null && gun.row().kind() == WeaponRow.Kind.BLADE && gun.loaded() > 0 && action != Action.FIRE;
        double fists = temperament.brawls() && hasShot
                ? (1 - risk) * estimates.ofBrawling(fighter, trial.target, squares, blade)
                : 0;
        double now = HarmEstimates.either(shots, fists);
        double later = HarmEstimates.either(gun == null ? 0 : nextTurnWith(gun), fists);
        double worth = HarmEstimates.either(now, temperament.patience() * (1 - risk) * later)
                - temperament.caution() * HarmEstimates.either(risk, temperament.patience() * (1 - now) * riskNextTurn)
                - WORTH_OF_A_SQUARE * squares;
        if (worth > bestWorth) {
            bestWorth = worth;
            best.copy(trial);
        }
    }

    /** The harm of standing and shooting next turn. A gun that must first be cleared or loaded is a turn further off. */
    private double nextTurnWith(Gun gun) {
        if (!hasShot && (trial.pace == Pace.STILL || trial.away)) {
            return 0;
        }
        double patience = fighter.spec().temperament().patience();
        int rounds = gun.loaded();
        if (trial.action == Action.RELOAD) {
            rounds += gun.roundsToLoad(rounds);
        } else if (trial.action == Action.FIRE && !fighter.rules().endlessAmmunition()) {
            rounds -= trial.shotsFrom(gun);
        }
        double discount = gun.isJammed() && trial.action != Action.CLEAR ? patience : 1;
        if (rounds == 0) {
            rounds = gun.roundsToLoad(0);
            discount *= patience;
        }
        int aim = trial.action == Action.AIM
                ? fighter.aimState().afterAiming(trial, fighter.rules().hit())
                : 0;
        standing.moving(trial.target, Pace.STILL, false);
        return discount
                * estimates.ofShots(
                        fighter,
                        gun,
                        standing,
                        squares,
                        Pace.STILL,
                        Math.min(rounds, gun.row().shots()),
                        aim);
    }

    private double riskFrom(Gunfighter enemy, Pace ownPace) {
        if (!sees(enemy)) {
            return 0;
        }
        int range = fighter.movement().squaresAfter(trial, enemy);
        Gun gun = enemy.loadout().inHand();
        standing.moving(fighter, Pace.STILL, false);
        double shots = gun == null
                ? 0
                : estimates.ofShots(
                        enemy,
                        gun,
                        standing,
                        range,
                        ownPace,
                        gun.shotsReady(),
                        enemy.aimState().aimFor(standing));
        return HarmEstimates.either(
                shots,
                estimates.ofBrawling(enemy, fighter, range, enemy.loadout().hasBladeInHand()));
    }

    private int leadOverTarget(Gun gun) {
        Gun theirs = trial.target.loadout().inHand();
        if (theirs == null || theirs.shotsReady() == 0) {
            return 1;
        }
        int own = Scores.firstShot(fighter, gun, trial, sum.start(false));
        return own
                - Scores.firstShot(trial.target, theirs, standing.moving(fighter, Pace.STILL, false), sum.start(false));
    }

    private boolean sees(Gunfighter enemy) {
        return fighter.world().terrain().inView(fighter.body(), enemy.body());
    }
}
