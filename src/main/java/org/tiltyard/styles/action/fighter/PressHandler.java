package org.tiltyard.styles.action.fighter;

import org.jspecify.annotations.Nullable;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.moves.MoveTimes;
import org.tiltyard.styles.action.moves.Moveset;
import org.tiltyard.styles.action.moves.Stance;
import org.tiltyard.styles.action.state.Swing;

/** Turns the presses that the controls noted into moves, guards and the rest, each at the time that it is due. */
final class PressHandler {
    private final Fighter fighter;
    private final Controls controls;
    private final Swing swing;
    private long freeSince;
    private long guardRaisedAt = Clock.NEVER;
    private long assistCalledOnTick = Clock.LONG_AGO;

    PressHandler(Fighter fighter) {
        this.fighter = fighter;
        controls = fighter.controls();
        swing = fighter.swing();
    }

    boolean isGuarding() {
        return guardRaisedAt != Clock.NEVER;
    }

    long guardRaisedAt() {
        return guardRaisedAt;
    }

    long assistCalledOnTick() {
        return assistCalledOnTick;
    }

    void lowerGuard() {
        guardRaisedAt = Clock.NEVER;
    }

    /** Does all that is due by a time on the fighter's clock. */
    void catchUp(long time) {
        if (controls.areIdle()) {
            leaveMove(time);
        } else {
            answerPresses(time);
        }
        boolean guards = controls.isGuardHeld()
                && time >= fighter.status().actsFrom()
                && !swing.isUnderWay()
                && fighter.numbers().guard().arc() > 0;
        guardRaisedAt = guards ? Math.min(guardRaisedAt, time) : Clock.NEVER;
    }

    private void answerPresses(long time) {
        if (controls.wasTapped(Controls.Tap.GUARD)) {
            fighter.stamina().recover(time);
        }
        if (controls.wasTapped(Controls.Tap.RELEASE_CHARGE) && swing.isCharging()) {
            swing.holdFor(Math.max(0, time - swing.times().start()));
        }
        if (controls.wasTapped(Controls.Tap.CANCEL) && (swing.isUnderWay() || controls.hasPressWaiting())) {
            fighter.interrupt();
        }
        leaveMove(time);
        boolean steady = time >= fighter.status().actsFrom();
        boolean free = steady && !swing.isUnderWay();
        changeStance(free);
        answerTaps(steady, free);
        if (free && controls.hasPressWaiting()) {
            startAsked(Math.max(
                    controls.askedAt(), Math.max(freeSince, fighter.status().actsFrom())));
        }
    }

    private void leaveMove(long time) {
        MoveTimes times = swing.times();
        if (!swing.isUnderWay() || time < times.activeUntil() || swing.hasPartsLeft() || swing.hasActionsDue()) {
            return;
        }
        fighter.movement().followCarry();
        boolean cancelsRecovery =
                controls.asked() == Controls.Ask.DODGE && swing.isAttack() && controls.askedAt() >= times.activeUntil();
        long chainAt = Math.max(controls.askedAt(), cancelsRecovery ? times.activeUntil() : times.chainPoint());
        if (controls.hasPressWaiting() && chainAt <= time && chainAt < times.end() && startAsked(chainAt)) {
            return;
        }
        if (times.end() <= time) {
            freeSince = times.end();
            swing.end();
            if (fighter.stamina().isWinded()) {
                fighter.poise().collapseWinded(freeSince);
            }
        }
    }

    private void changeStance(boolean free) {
        Stance asked = controls.takeAskedStance();
        if (free && asked != null && !asked.id().equals(fighter.stance().id())) {
            fighter.takeStance(asked);
        }
    }

    private void answerTaps(boolean steady, boolean free) {
        if (controls.wasTapped(Controls.Tap.JUMP) && free && !fighter.body().isAirborne()) {
            fighter.body().rise(fighter.numbers().body().jump());
        }
        if (controls.wasTapped(Controls.Tap.HEAL) && steady) {
            fighter.inventory().eatHerb(fighter.spec().herb());
        }
        if (controls.wasTapped(Controls.Tap.ASSIST)) {
            assistCalledOnTick = fighter.world().tick();
        }
    }

    /** Returns false when the press had to be dropped. */
    private boolean startAsked(long time) {
        Move move = askedMove();
        int light = controls.asked() == Controls.Ask.LIGHT ? askedLight() : Swing.NOT_A_LIGHT;
        controls.dropPress();
        if (move == null || !fighter.canAfford(move)) {
            return false;
        }
        fighter.world().events().tell(ActionEvents.MOVE, fighter, fighter, move.name(), 0);
        swing.start(
                move,
                fighter.stance(),
                light,
                timeFactor(move),
                fighter.limits().use(move, time));
        swing.holdFor(controls.askedHold());
        fighter.gauges().payFor(move);
        fighter.movement().begin(move);
        return true;
    }

    private @Nullable Move askedMove() {
        Moveset moves = fighter.moves();
        return switch (controls.asked()) {
            case NOTHING -> null;
            case LIGHT -> moves.lights().isEmpty() ? null : moves.lights().get(askedLight());
            case HEAVY -> fighter.heavyMove();
            case DODGE -> fighter.body().isAirborne() ? null : moves.dodge();
            case MOVE -> orFirstSpecial(controls.askedMove());
        };
    }

    /** The chain starts over after its last attack. */
    private int askedLight() {
        return controls.askedLight() < fighter.moves().lights().size() ? controls.askedLight() : 0;
    }

    private @Nullable Move orFirstSpecial(@Nullable Move move) {
        boolean lacksSurge =
                move != null && move.row().spendsSurge() && !fighter.gauges().isSurging();
        return lacksSurge ? fighter.moves().firstSpecial() : move;
    }

    private double timeFactor(Move move) {
        if (!move.isAttack()) {
            return 1;
        }
        return move.timeFactor(fighter.stance())
                * fighter.rage().timeFactor()
                / fighter.effects().attackSpeed();
    }
}
