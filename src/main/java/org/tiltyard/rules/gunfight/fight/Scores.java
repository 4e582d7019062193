package org.tiltyard.rules.gunfight.fight;

import org.tiltyard.rules.gunfight.rows.BodyPart;
import org.tiltyard.rules.gunfight.rows.EquipmentRow;
import org.tiltyard.rules.gunfight.rows.GunfighterRow;
import org.tiltyard.rules.gunfight.rows.Modifiers;
import org.tiltyard.rules.gunfight.rows.Pace;
import org.tiltyard.rules.gunfight.rows.Range;
import org.tiltyard.rules.gunfight.rows.RulesRow;
import org.tiltyard.rules.gunfight.rows.Severity;
import org.tiltyard.sim.Body;

/** The first-shot score, the chance to hit, and the modifier of a brawler's throw. */
final class Scores {
    /** A wall that comes within this share of a body's radius of the line of fire hides half of that body. */
    private static final double GRAZE = 0.9;

    private Scores() {}

    static int firstShot(Gunfighter shooter, Gun gun, Plan plan, Tally tally) {
        Modifiers.FirstShot table = shooter.rules().firstShot();
        Action before = shooter.sights().lastTurnOn(plan.target);
        tally.add("Base", shooter.attributes().firstShotBase(gun.row()));
        tally.addIf(shooter.blueprint().temperament().yields(), "Yields the first move", table.yielding());
        tally.addIf(shooter.surprise() == GunfighterRow.Surprise.SURPRISED, "Surprised", table.surprised());
        tally.addIf(
                shooter.surprise() == GunfighterRow.Surprise.WHOLLY_SURPRISED,
                "Wholly surprised",
                table.whollySurprised());
        tally.add(plan.pace.ofShooter(), shooter.rules().paces().of(plan.pace).firstShot());
        tally.addIf(shooter.blueprint().character().mounted(), "Mounted", table.mounted());
        addWounds(shooter, table.wounded(), table.badlyWounded(), tally);
        tally.addIf(plan.grip == Grip.TWO_GUNS, "Two guns", table.twoGuns());
        tally.addIf(plan.grip == Grip.HIP, "From the hip", table.hip());
        tally.addIf(before == Action.FIRE, "Fired at this target", table.firedBefore());
        tally.addIf(before == Action.AIM, "Aimed at this target", table.aimedBefore());
        tally.addEquipment(shooter, EquipmentRow::firstShot);
        return tally.total();
    }

    /** What all of a turn's shots share. It is not clamped yet. */
    static int toHit(Gunfighter shooter, Gun gun, Plan plan, Range band, Pace targetPace, Tally tally) {
        RulesRow rules = shooter.rules();
        Modifiers.Hit table = rules.hit();
        tally.add("Base", shooter.attributes().hitBase(gun.row(), rules));
        tally.add(band.label(), table.range().at(band));
        tally.add(gun.title(), gun.row().accuracy());
        tally.add(plan.pace.ofShooter(), rules.paces().of(plan.pace).shooter());
        tally.add(targetPace.ofTarget(), rules.paces().of(targetPace).target());
        addWounds(shooter, table.wounded(), table.badlyWounded(), tally);
        Severity arm = shooter.injuries()
                .worstIn(
                        usesLeftHand(shooter, plan) == gun.equals(shooter.belt().inHand())
                                ? BodyPart.LEFT_ARM
                                : BodyPart.RIGHT_ARM);
        tally.addIf(
                arm != null,
                "Gun arm wounded",
                arm == Severity.LIGHT ? table.lightArmWound() : table.seriousArmWound());
        tally.addIf(plan.grip == Grip.BRACED, "Braced", table.braced());
        tally.addIf(plan.grip == Grip.OFF_HAND, "Off hand", table.offHand());
        tally.addIf(plan.grip == Grip.HIP, "From the hip", table.hip());
        tally.addIf(plan.grip == Grip.TWO_GUNS, "Two pistols", table.twoGuns());
        tally.addIf(isHalfHidden(plan.target, targetPace, shooter), "Target half hidden", table.hidden());
        tally.addEquipment(shooter, EquipmentRow::hit);
        return tally.total();
    }

    /**
     * Finishes a tally of {@link #toHit} for one shot, and clamps it.
     *
     * @param shot counted from 0
     */
    static int ofShot(Modifiers.Hit table, int shot, int aim, Tally tally) {
        tally.add("Aim", aim);
        tally.add("Later shot", table.ofShot(shot));
        tally.add("Kept within the limits", table.clamp(tally.total()) - tally.total());
        return tally.total();
    }

    static int ofThrow(Gunfighter brawler, Tally tally) {
        tally.add("From the last throws", brawler.footing().pending());
        tally.addEquipment(brawler, EquipmentRow::brawl);
        return tally.total();
    }

    private static boolean usesLeftHand(Gunfighter fighter, Plan plan) {
        return fighter.blueprint().character().leftHanded() != (plan.grip == Grip.OFF_HAND);
    }

    private static void addWounds(Gunfighter shooter, int wounded, int badlyWounded, Tally tally) {
        if (shooter.injuries().lost() > 0) {
            boolean badly = shooter.isBadlyWounded();
            tally.add(badly ? "Badly wounded" : "Wounded", badly ? badlyWounded : wounded);
        }
    }

    /** Only a wall within a square of the target is its cover. */
    private static boolean isHalfHidden(Gunfighter target, Pace targetPace, Gunfighter shooter) {
        Body from = target.body();
        Body to = shooter.body();
        double share = target.world()
                .terrain()
                .shotContact(from.x(), from.y(), to.x() - from.x(), to.y() - from.y(), GRAZE * from.radius());
        return (target.isInCover() && targetPace == Pace.STILL)
                || share * from.distanceTo(to) <= target.rules().square();
    }
}
