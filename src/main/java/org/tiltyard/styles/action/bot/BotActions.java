package org.tiltyard.styles.action.bot;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.control.Steering;
import org.tiltyard.styles.action.fighter.Controls;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.rows.BotRow;

/** Carries out a bot's actions on the controls, and knows which of them a press would achieve. */
final class BotActions {
    private final Fighter fighter;
    private final Controls controls;
    private final Steering steering;
    private final int side;
    private long recoveryTriedFor = Clock.LONG_AGO;

    BotActions(Fighter fighter) {
        this.fighter = fighter;
        controls = fighter.controls();
        steering = new Steering(fighter);
        side = fighter.dice("steps").sign();
    }

    /** @param freedom one that {@linkplain Freedom#allows allows} the rule's kind of action */
    boolean canDo(BotSpec.Rule rule, Perception seen, Freedom freedom) {
        Stance stance = rule.stance();
        return switch (rule.rule().action()) {
            case WAIT -> true;
            case APPROACH, RETREAT, CIRCLE -> seen.target != null;
            case LIGHT ->
                !fighter.moves().lights().isEmpty()
                        && canStart(fighter.moves().lights().get(0));
            case HEAVY -> canStart(fighter.heavyMove());
            case SPECIAL -> canStart(rule.special());
            case DODGE, SIDESTEP -> canDodge(freedom);
            case GUARD -> fighter.numbers().guard().arc() > 0;
            case RECOVER_STAMINA -> canTryRecovery();
            case STANCE ->
                stance != null && !stance.id().equals(fighter.stance().id());
            case JUMP -> !fighter.body().isAirborne();
            case HEAL -> fighter.inventory().canHeal();
            case ASSIST -> seen.target != null && isAssistReady();
            case LEAVE_ZONE -> seen.zone != null && seen.zone.covers(fighter.body());
        };
    }

    /** @param rule null to let go of the stick and the guard */
    void perform(BotSpec.@Nullable Rule rule, Perception seen) {
        BotRow.Action action = rule == null ? BotRow.Action.WAIT : rule.rule().action();
        boolean defends = action == BotRow.Action.GUARD && seen.threat != null;
        controls.halt();
        controls.watch(defends ? seen.threat : seen.target);
        controls.guard(action == BotRow.Action.GUARD || action == BotRow.Action.RECOVER_STAMINA);
        if (rule != null) {
            press(rule, seen);
        }
    }

    private void press(BotSpec.Rule rule, Perception seen) {
        double dangerX = seen.threat == null ? seen.targetX : seen.threatX;
        double dangerY = seen.threat == null ? seen.targetY : seen.threatY;
        switch (rule.rule().action()) {
            case WAIT, GUARD -> {}
            case APPROACH -> steering.approach(requireNonNull(seen.target), seen.targetX, seen.targetY, steering.run());
            case RETREAT -> steering.backFrom(seen.targetX, seen.targetY, steering.run());
            case CIRCLE -> steering.circle(seen.targetX, seen.targetY, side, 0, steering.walk());
            case LIGHT -> controls.light();
            case HEAVY -> controls.heavy();
            case SPECIAL -> controls.perform(requireNonNull(rule.special()));
            case DODGE -> steering.leapBack(dangerX, dangerY);
            case SIDESTEP -> steering.sidestep(dangerX, dangerY, side);
            case RECOVER_STAMINA -> recoveryTriedFor = fighter.swing().times().start();
            case STANCE -> controls.take(requireNonNull(rule.stance()));
            case JUMP -> controls.jump();
            case HEAL -> controls.heal();
            case ASSIST -> controls.callAssist();
            case LEAVE_ZONE -> leave(requireNonNull(seen.zone), seen);
        }
        if (rule.attacks()) {
            controls.holdFor(rule.hold());
        }
    }

    /** From the very centre, any way out is as short as another, so it backs away from its target. */
    private void leave(ZoneSense zone, Perception seen) {
        boolean atCentre = steering.isAt(zone.x(), zone.y()) && seen.target != null;
        steering.backFrom(atCentre ? seen.targetX : zone.x(), atCentre ? seen.targetY : zone.y(), steering.run());
    }

    /** A bot starts no attack while one of its casts is waiting, since an endless chain would never let that in. */
    private boolean canStart(@Nullable Move move) {
        return move != null && !(fighter.status().isCastWaiting() && move.isAttack()) && fighter.canAfford(move);
    }

    /** A dodge also cancels an attack's recovery. */
    private boolean canDodge(Freedom freedom) {
        boolean ready = freedom != Freedom.COMMITTED
                || (fighter.swing().isAttack() && fighter.swing().isRecovering());
        return ready && !fighter.body().isAirborne() && canStart(fighter.moves().dodge());
    }

    /** One try a swing, so that a press which comes too early is really wasted. */
    private boolean canTryRecovery() {
        return fighter.stamina().isRecoveryOffered()
                && recoveryTriedFor != fighter.swing().times().start();
    }

    private boolean isAssistReady() {
        for (Unit friend : fighter.world().crowd().standing(fighter.team())) {
            if (friend instanceof Fighter companion && companion.driver().isAssistReady()) {
                return true;
            }
        }
        return false;
    }
}
