package org.tiltyard.styles.gunfight.fight;

import java.util.Set;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.fighter.ModifierSum;
import org.tiltyard.styles.gunfight.fighter.OrderPreview;
import org.tiltyard.styles.gunfight.fighter.Plan;
import org.tiltyard.styles.gunfight.fighter.Scores;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.rows.Modifiers;
import org.tiltyard.styles.gunfight.rows.RulesRow;
import org.tiltyard.styles.gunfight.rows.TemperamentRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.tables.BrawlSpec;
import org.tiltyard.styles.gunfight.terms.Pace;
import org.tiltyard.styles.gunfight.terms.Range;

/** Expected harm under the tables in force. Harm is a share of the victim's remaining strength, from 0 to 1. */
final class HarmEstimates {
    private final ModifierSum sum = new ModifierSum();

    /** The harm of a plan's shots, from both guns if it draws two. */
    double ofFiring(Gunfighter shooter, Gun gun, Plan plan, int squares) {
        double harm = ofShots(
                shooter,
                gun,
                plan,
                squares,
                Pace.STILL,
                plan.shotsFrom(gun),
                shooter.aimState().aimFor(plan));
        Gun second = plan.grip == Grip.TWO_GUNS ? shooter.loadout().secondPistol() : null;
        return second == null
                ? harm
                : either(harm, ofShots(shooter, second, plan, squares, Pace.STILL, plan.shotsFrom(second), 0));
    }

    double ofShots(Gunfighter shooter, Gun gun, Plan plan, int squares, Pace targetPace, int shots, int aim) {
        Range band = gun.row().range().bandAt(squares);
        if (band == null || shots == 0) {
            return 0;
        }
        Modifiers.Hit table = shooter.rules().hit();
        int shared = Scores.toHit(shooter, gun, plan, band, targetPace, sum.start(false));
        int highestSafe = shooter.tables().lowestJam(gun.row()) - 1;
        double perHit =
                Math.min(1, gun.row().meanWounds(band) * shooter.tables().worthOfWound(plan.target.strength()));
        double harm = 0;
        double unjammed = 1;
        for (int shot = 0; shot < shots; shot++) {
            int chance = Math.min(highestSafe, table.clamp(shared + table.ofShot(shot) + (shot == 0 ? aim : 0)));
            harm = either(harm, unjammed * perHit * chance / OrderPreview.PERCENT);
            unjammed *= (double) highestSafe / OrderPreview.PERCENT;
        }
        return harm;
    }

    /** A turn's rounds of brawling, or nothing out of reach. */
    double ofBrawling(Gunfighter brawler, Gunfighter victim, int squares, boolean withBlade) {
        RulesRow.Brawling rules = brawler.rules().brawl();
        if (squares > rules.reach()) {
            return 0;
        }
        return Math.min(
                1,
                rules.rounds()
                        * Math.max(
                                ofThrow(brawler, Action.PUNCH, victim, 0, withBlade),
                                ofThrow(brawler, Action.GRAPPLE, victim, 0, withBlade)));
    }

    /** The best of punching, grappling and defending. A defence is worth its bonus only if a throw comes after it. */
    Action bestThrow(Gunfighter brawler, Gunfighter victim) {
        RulesRow.Brawling rules = brawler.rules().brawl();
        TemperamentRow temperament = brawler.spec().temperament();
        double punch = worthOfThrow(brawler, Action.PUNCH, victim);
        double grapple = worthOfThrow(brawler, Action.GRAPPLE, victim);
        double coming = Math.max(
                ofThrow(victim, Action.PUNCH, brawler, 0, victim.loadout().hasBladeInHand()),
                ofThrow(victim, Action.GRAPPLE, brawler, 0, false));
        boolean blade = brawler.loadout().hasBladeInHand();
        double gain = ofThrow(brawler, Action.PUNCH, victim, rules.defendBonus(), blade)
                - ofThrow(brawler, Action.PUNCH, victim, 0, blade);
        double defend = temperament.caution() * coming * (1 - rules.defendedShare()) + temperament.patience() * gain;
        Set<Action> banned = brawler.spec().banned();
        if (!banned.contains(Action.DEFEND)
                && !brawler.brawlState().gaveUpLastThrow()
                && defend > Math.max(punch, grapple)) {
            return Action.DEFEND;
        }
        Action better = grapple > punch ? Action.GRAPPLE : Action.PUNCH;
        return banned.contains(better) ? Action.WAIT : better;
    }

    /** Two harms together, of which the second can take only what the first has left. */
    static double either(double first, double second) {
        return first + (1 - first) * second;
    }

    private double worthOfThrow(Gunfighter brawler, Action action, Gunfighter victim) {
        if (brawler.spec().banned().contains(action)) {
            return Double.NEGATIVE_INFINITY;
        }
        double own = brawler.tables().brawl(action).meanOwnDamage(Scores.ofThrow(brawler, sum.start(false)))
                / brawler.strength();
        return ofThrow(brawler, action, victim, 0, brawler.loadout().hasBladeInHand())
                - brawler.spec().temperament().caution() * own;
    }

    private double ofThrow(Gunfighter brawler, Action action, Gunfighter victim, int bonus, boolean withBlade) {
        int modifier = Scores.ofThrow(brawler, sum.start(false)) + bonus;
        BrawlSpec brawlSpec = brawler.tables().brawl(action);
        if (withBlade && action == Action.PUNCH) {
            return brawlSpec.chanceToLand(modifier, false) * brawler.tables().worthOfWound(victim.strength());
        }
        return Math.min(
                brawlSpec.meanDamage(modifier, false) / victim.strength(), brawlSpec.chanceToLand(modifier, false));
    }
}
