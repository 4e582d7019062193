package org.tiltyard.styles.gunfight.fighter;

import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.rows.EquipmentRow;
import org.tiltyard.styles.gunfight.rows.GunfighterRow;
import org.tiltyard.styles.gunfight.rows.Modifiers;
import org.tiltyard.styles.gunfight.rows.RulesRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.terms.BodyPart;
import org.tiltyard.styles.gunfight.terms.Pace;
import org.tiltyard.styles.gunfight.terms.Range;
import org.tiltyard.styles.gunfight.terms.Severity;

/** The first-shot score, the chance to hit, and the modifier of a brawler's throw. */
public final class Scores {
    /** A wall that comes within this share of a body's radius of the line of fire hides half of that body. */
    private static final double GRAZE = 0.9;

    private Scores() {}

    public static int firstShot(Gunfighter shooter, Gun gun, Plan plan, ModifierSum sum) {
        Modifiers.FirstShot table = shooter.rules().firstShot();
        Action before = shooter.aimState().lastTurnOn(plan.target);
        sum.add("Base", shooter.attributes().firstShotBase(gun.row()));
        sum.addIf(shooter.spec().temperament().yields(), "Yields the first move", table.yielding());
        sum.addIf(shooter.surprise() == GunfighterRow.Surprise.SURPRISED, "Surprised", table.surprised());
        sum.addIf(
                shooter.surprise() == GunfighterRow.Surprise.WHOLLY_SURPRISED,
                "Wholly surprised",
                table.whollySurprised());
        sum.add(plan.pace.ofShooter(), shooter.rules().paces().of(plan.pace).firstShot());
        sum.addIf(shooter.spec().character().mounted(), "Mounted", table.mounted());
        addWounds(shooter, table.wounded(), table.badlyWounded(), sum);
        sum.addIf(plan.grip == Grip.TWO_GUNS, "Two guns", table.twoGuns());
        sum.addIf(plan.grip == Grip.HIP, "From the hip", table.hip());
        sum.addIf(before == Action.FIRE, "Fired at this target", table.firedBefore());
        sum.addIf(before == Action.AIM, "Aimed at this target", table.aimedBefore());
        sum.addEquipment(shooter, EquipmentRow::firstShot);
        return sum.total();
    }

    /** What all of a turn's shots share. It is not clamped yet. */
    public static int toHit(Gunfighter shooter, Gun gun, Plan plan, Range band, Pace targetPace, ModifierSum sum) {
        RulesRow rules = shooter.rules();
        Modifiers.Hit table = rules.hit();
        sum.add("Base", shooter.attributes().hitBase(gun.row(), rules));
        sum.add(band.label(), table.range().at(band));
        sum.add(gun.title(), gun.row().accuracy());
        sum.add(plan.pace.ofShooter(), rules.paces().of(plan.pace).shooter());
        sum.add(targetPace.ofTarget(), rules.paces().of(targetPace).target());
        addWounds(shooter, table.wounded(), table.badlyWounded(), sum);
        Severity arm = shooter.injuries()
                .worstIn(
                        usesLeftHand(shooter, plan)
                                        == gun.equals(shooter.loadout().inHand())
                                ? BodyPart.LEFT_ARM
                                : BodyPart.RIGHT_ARM);
        sum.addIf(
                arm != null,
                "Gun arm wounded",
                arm == Severity.LIGHT ? table.lightArmWound() : table.seriousArmWound());
        sum.addIf(plan.grip == Grip.BRACED, "Braced", table.braced());
        sum.addIf(plan.grip == Grip.OFF_HAND, "Off hand", table.offHand());
        sum.addIf(plan.grip == Grip.HIP, "From the hip", table.hip());
        sum.addIf(plan.grip == Grip.TWO_GUNS, "Two pistols", table.twoGuns());
        sum.addIf(isHalfHidden(plan.target, targetPace, shooter), "Target half hidden", table.hidden());
        sum.addEquipment(shooter, EquipmentRow::hit);
        return sum.total();
    }

    /**
     * Finishes a tally of {@link #toHit} for one shot, and clamps it.
     *
     * @param shot counted from 0
     */
    public static int ofShot(Modifiers.Hit table, int shot, int aim, ModifierSum sum) {
        sum.add("Aim", aim);
        sum.add("Later shot", table.ofShot(shot));
        sum.add("Kept within the limits", table.clamp(sum.total()) - sum.total());
        return sum.total();
    }

    public static int ofThrow(Gunfighter brawler, ModifierSum sum) {
        sum.add("From the last throws", brawler.brawlState().pending());
        sum.addEquipment(brawler, EquipmentRow::brawl);
        return sum.total();
    }

    private static boolean usesLeftHand(Gunfighter fighter, Plan plan) {
        return fighter.spec().character().leftHanded() != (plan.grip == Grip.OFF_HAND);
    }

    private static void addWounds(Gunfighter shooter, int wounded, int badlyWounded, ModifierSum sum) {
        if (shooter.injuries().lost() > 0) {
            boolean badly = shooter.isBadlyWounded();
            sum.add(badly ? "Badly wounded" : "Wounded", badly ? badlyWounded : wounded);
        }
    }

    /** Only a wall within a square of the target is its cover. */
    private static boolean isHalfHidden(Gunfighter target, Pace targetPace, Gunfighter shooter) {
        Body from = target.body();
        Body to = shooter.body();
        double share = target.world().terrain().nearWallAt(from, to, GRAZE * from.radius());
        return (target.isInCover() && targetPace == Pace.STILL)
                || share * from.distanceTo(to) <= target.rules().square();
    }
}
