package org.tiltyard.rules.action.minds;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.tiltyard.rules.action.fighter.Controls;
import org.tiltyard.rules.action.fighter.Fighter;
import org.tiltyard.rules.action.fighter.Move;
import org.tiltyard.rules.action.fighter.Moveset;
import org.tiltyard.rules.action.fighter.Stance;
import org.tiltyard.rules.action.rows.BotRow;
import org.tiltyard.sim.Clock;
import org.tiltyard.sim.Unit;

/** Carries out a bot's actions on the controls, and knows which of them a press would achieve. */
final class Deeds {
    private final Fighter fighter;
    private final Controls controls;
    private final Legs legs;
    private final int side;
    private long recoveryTriedFor = Clock.LONG_AGO;

    Deeds(Fighter fighter) {
        this.fighter = fighter;
        controls = fighter.controls();
        legs = new Legs(fighter);
        side = fighter.dice("steps").sign();
    }

    /** No press achieves anything in a reel, a stagger or a start-up. */
    boolean canDoAnything() {
        return fighter.isFree()
                || (fighter.swing().isUnderWay() && !fighter.swing().isWindingUp());
    }

    boolean canDo(Habits.Habit habit, Glimpse seen) {
        Moveset moves = fighter.moves();
        Stance stance = habit.stance();
        return switch (habit.rule().action()) {
            case WAIT -> true;
            case APPROACH, RETREAT, CIRCLE -> seen.target != null && fighter.isFree();
            case LIGHT -> !moves.lights().isEmpty() && canStart(moves.lights().get(0));
            case HEAVY -> canStart(fighter.heavyMove());
            case SPECIAL -> canStart(habit.special());
            case DODGE, SIDESTEP -> canDodge(moves.dodge());
            case GUARD -> fighter.numbers().guard().arc() > 0;
            case RECOVER_STAMINA -> canTryRecovery();
            case STANCE ->
                stance != null
                        && fighter.isFree()
                        && !stance.id().equals(fighter.stance().id());
            case JUMP -> fighter.isFree() && !fighter.body().isAirborne();
            case HEAL -> fighter.satchel().canHeal();
            case ASSIST -> seen.target != null && isAssistReady();
        };
    }

    /** @param habit null to let go of the stick and the guard */
    void perform(Habits.@Nullable Habit habit, Glimpse seen) {
        BotRow.Action action = habit == null ? BotRow.Action.WAIT : habit.rule().action();
        boolean defends = action == BotRow.Action.GUARD && seen.threat != null;
        controls.halt();
        controls.watch(defends ? seen.threat : seen.target);
        controls.guard(action == BotRow.Action.GUARD || action == BotRow.Action.RECOVER_STAMINA);
        if (habit != null) {
            press(habit, seen);
        }
    }

    private void press(Habits.Habit habit, Glimpse seen) {
        double dangerX = seen.threat == null ? seen.targetX : seen.threatX;
        double dangerY = seen.threat == null ? seen.targetY : seen.threatY;
        switch (habit.rule().action()) {
            case WAIT, GUARD -> {}
            case APPROACH -> legs.goTo(seen.targetX, seen.targetY, legs.run());
            case RETREAT -> legs.backFrom(seen.targetX, seen.targetY, legs.run());
            case CIRCLE -> legs.circle(seen.targetX, seen.targetY, side, 0, legs.walk());
            case LIGHT -> controls.light();
            case HEAVY -> controls.heavy();
            case SPECIAL -> controls.perform(requireNonNull(habit.special()));
            case DODGE -> legs.leapBack(dangerX, dangerY);
            case SIDESTEP -> legs.sidestep(dangerX, dangerY, side);
            case RECOVER_STAMINA -> recoveryTriedFor = fighter.swing().times().start();
            case STANCE -> controls.take(requireNonNull(habit.stance()));
            case JUMP -> controls.jump();
            case HEAL -> controls.heal();
            case ASSIST -> controls.callAssist();
        }
    }

    /** It presses on the chain point and no sooner, so that it has not given away a choice that it still has. */
    private boolean canStart(@Nullable Move move) {
        boolean ready =
                fighter.isFree() || fighter.now() >= fighter.swing().times().chainPoint();
        return move != null && ready && fighter.canAfford(move);
    }

    private boolean canDodge(@Nullable Move dodge) {
        boolean cancels = fighter.swing().isAttack() && fighter.swing().isRecovering();
        return dodge != null && !fighter.body().isAirborne() && (cancels ? fighter.canAfford(dodge) : canStart(dodge));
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
