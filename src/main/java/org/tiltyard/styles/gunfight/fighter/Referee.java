package org.tiltyard.styles.gunfight.fighter;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.orders.Grip;
import org.tiltyard.styles.gunfight.rows.EquipmentRow;
import org.tiltyard.styles.gunfight.state.Gun;
import org.tiltyard.styles.gunfight.state.Loadout;
import org.tiltyard.styles.gunfight.terms.Pace;
import org.tiltyard.styles.gunfight.terms.Severity;

/** Says why a declaration cannot stand, for people, scripts and opponents alike. Each answer is null when it can. */
public final class Referee {
    private Referee() {}

    static @Nullable String objectionToAnyOrder(Gunfighter fighter) {
        if (fighter.isDefeated()) {
            return "The defeated cannot act.";
        }
        if (fighter.world().isDecided()) {
            return "The fight is over.";
        }
        return fighter.isControlled() && fighter.world().tick() >= 0
                ? null
                : "This is out of turn: nobody is waiting for this fighter's order.";
    }

    public static @Nullable String objection(Gunfighter fighter, Plan plan) {
        if (plan.target.team() == fighter.team()) {
            return "The target must be an enemy.";
        }
        if (plan.target.isDefeated()) {
            return "The target is already down.";
        }
        if (plan.action != Action.WAIT && fighter.spec().banned().contains(plan.action)) {
            return "The scenario bans this action.";
        }
        String toPace = toPace(fighter, plan);
        return toPace == null ? toAction(fighter, plan) : toPace;
    }

    /** Guards what no action may bring about. A failure here is a fault in the rules' code, never in a designer's data. */
    public static void checkState(Gunfighter fighter) {
        boolean sound = fighter.attributes().isSound()
                && fighter.aim() >= 0
                && fighter.aim() <= fighter.rules().hit().mostAim();
        for (int place = 0; place < fighter.loadout().size(); place++) {
            Gun gun = fighter.loadout().gun(place);
            sound &= gun.loaded() >= 0 && gun.loaded() <= gun.row().holds() && gun.spare() >= 0;
        }
        if (!sound) {
            throw new IllegalStateException(fighter.name() + " is in an impossible state: " + fighter.facts());
        }
    }

    private static @Nullable String toPace(Gunfighter fighter, Plan plan) {
        boolean mounted = fighter.spec().character().mounted();
        if (!plan.pace.suits(mounted)) {
            return mounted ? "A rider can only walk, trot or gallop." : "That pace needs a horse.";
        }
        boolean upright = plan.pace != Pace.STILL && plan.pace != Pace.CRAWL;
        if (upright && !mounted && fighter.injuries().hasLegWound(Severity.SERIOUS)) {
            return "A serious leg wound allows only a crawl.";
        }
        boolean careful = plan.action == Action.AIM || plan.action == Action.RELOAD || plan.action == Action.CLEAR;
        return careful && !plan.pace.isSlow() ? "This allows a walk at most." : null;
    }

    private static @Nullable String toAction(Gunfighter fighter, Plan plan) {
        if (plan.action == Action.WAIT) {
            return null;
        }
        if (plan.action.isBrawling()) {
            return fighter.movement().squaresAfter(plan, plan.target)
                            > fighter.rules().brawl().reach()
                    ? "The target is out of reach at this pace."
                    : null;
        }
        Loadout loadout = fighter.loadout();
        Gun gun = loadout.inHand();
        if (gun == null) {
            return "This fighter is unarmed.";
        }
        return switch (plan.action) {
            case CLEAR -> gun.isJammed() ? null : "The weapon is not jammed.";
            case DRAW ->
                loadout.placeToDraw(plan.count) >= loadout.size()
                                || loadout.gun(loadout.placeToDraw(plan.count)).equals(gun)
                        ? "There is no other weapon to draw."
                        : null;
            case RELOAD -> toReloading(gun);
            default -> toPointing(fighter, gun, plan);
        };
    }

    private static @Nullable String toReloading(Gun gun) {
        if (gun.isJammed()) {
            return "The jam must be cleared first.";
        }
        if (gun.loaded() == gun.row().holds()) {
            return "The weapon is full.";
        }
        return gun.roundsToLoad(gun.loaded()) == 0 ? "There is nothing to load it with." : null;
    }

    private static @Nullable String toPointing(Gunfighter fighter, Gun gun, Plan plan) {
        if (gun.shotsReady() == 0) {
            return gun.isJammed() ? "The jam must be cleared first." : "The weapon is empty.";
        }
        if (plan.pace == Pace.STILL && !fighter.world().terrain().inView(fighter.body(), plan.target.body())) {
            return "A wall is in the way.";
        }
        if (plan.action == Action.AIM) {
            return fighter.aimState().aimFor(plan) >= fighter.rules().hit().mostAim()
                    ? "No more aim can be stored."
                    : null;
        }
        if (gun.row().range().bandAt(fighter.movement().squaresAfter(plan, plan.target)) == null) {
            return "The target is past extreme range.";
        }
        return plan.count > gun.shotsReady()
                ? "The weapon cannot fire that many shots this turn."
                : toGrip(fighter, plan);
    }

    private static @Nullable String toGrip(Gunfighter fighter, Plan plan) {
        if (plan.grip == Grip.TWO_GUNS && fighter.loadout().secondPistol() == null) {
            return "That takes two loaded pistols.";
        }
        if (plan.grip != Grip.BRACED) {
            return null;
        }
        if (plan.pace != Pace.STILL || !hasRest(fighter)) {
            return "Bracing takes standing still, with cover or equipment to rest the gun on.";
        }
        return fighter.aimState().lastTurnOn(plan.target) == Action.WAIT
                ? "A gun cannot be braced on the first turn on a target."
                : null;
    }

    private static boolean hasRest(Gunfighter fighter) {
        List<EquipmentRow> equipment = fighter.spec().equipment();
        for (int place = 0; place < equipment.size(); place++) {
            if (equipment.get(place).braces()) {
                return true;
            }
        }
        return fighter.isInCover();
    }
}
