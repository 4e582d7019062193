package org.tiltyard.styles.action.fighter;

import org.tiltyard.combat.terms.DamageSource;
import org.tiltyard.combat.terms.EventType;
import org.tiltyard.combat.world.Blow;
import org.tiltyard.combat.world.Defence;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.BlowResult;
import org.tiltyard.styles.action.moves.HitFeedback;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.Traits;
import org.tiltyard.styles.action.state.Swing;

/** How a fighter receives blows: each is judged alone, and then it reacts to all of a wave's together. */
final class FighterDefence implements Defence {
    private static final DamageSource RECOIL = () -> "parry";

    private final Fighter fighter;
    private final Swing swing;

    FighterDefence(Fighter fighter) {
        this.fighter = fighter;
        swing = fighter.swing();
    }

    @Override
    public boolean evades(Blow blow) {
        boolean evades = blow.cause() != RECOIL && swing.isEvading();
        if (evades && swing.isPerfectEvasion()) {
            blow.mark(BlowResult.PERFECTLY_EVADED);
        }
        return evades;
    }

    /** A move states its own stamina damage. */
    @Override
    public void shareWithStamina(Blow blow) {
        if (blow.cause() != RECOIL && !(blow.cause() instanceof Move)) {
            blow.staminaDamage(blow.damage() * fighter.numbers().hurt().staminaShare());
        }
    }

    @Override
    public void mitigate(Blow blow) {
        if (!guardMeets(blow)) {
            return;
        }
        Traits.Guard guard = fighter.numbers().guard();
        if (fighter.now() - fighter.presses().guardRaisedAt() < fighter.duration(guard.parryWindow())) {
            blow.setVerdict(Blow.Verdict.PARRIED);
        } else {
            blow.setVerdict(Blow.Verdict.BLOCKED);
            blow.push(blow.push() * guard.pushShare())
                    .staminaDamage(blow.staminaDamage() * fighter.stance().row().guardLoss());
        }
    }

    @Override
    public void addOpeningBonus(Blow blow) {
        if (blow.cause() == RECOIL) {
            return;
        }
        Traits.Hurt hurt = fighter.numbers().hurt();
        if (fighter.poise().isStaggered()) {
            blow.damage(blow.damage() * hurt.critical()).mark(BlowResult.CRITICAL);
        }
        if (fighter.body().isAirborne()) {
            blow.launch(Math.max(blow.launch(), hurt.juggle()));
        }
        if (blow.cause() instanceof Move move) {
            if (move.row().finishes() && fighter.poise().isFinishable()) {
                blow.damage(Math.max(
                                blow.damage(),
                                fighter.vitals().health() + fighter.vitals().shield()))
                        .mark(BlowResult.FINISHER);
            }
            if (move.row().breaksPierce() && swing.isPiercingWindUp()) {
                blow.mark(BlowResult.PIERCE_BREAK);
            }
        }
    }

    void suffer(Blow first) {
        boolean touched = false;
        boolean reels = false;
        double staminaLoss = 0;
        double poiseLoss = 0;
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (blow.landed() && blow.cause() != RECOIL) {
                fighter.driver().onHurt();
            }
            if (blow.verdict() == Blow.Verdict.PARRIED || blow.verdict() == Blow.Verdict.EVADED) {
                rewardAvoiding(blow);
            } else if (blow.touched() && blow.reach() != Blow.Reach.ZONE) {
                touched = true;
                reels |= blow.cause() == RECOIL || (blow.landed() && !swing.isArmored());
                boolean empties = blow.is(BlowResult.PIERCE_BREAK);
                staminaLoss += empties ? Double.POSITIVE_INFINITY : blow.staminaDamage();
                poiseLoss += empties ? Double.POSITIVE_INFINITY : blow.landed() ? blow.poiseDamage() : 0;
            }
        }
        if (touched) {
            boolean broke = loseStamina(staminaLoss)
                    || (fighter.poise().hasGauge() && fighter.poise().lose(poiseLoss));
            if (reels && !broke && !fighter.gauges().isSurging()) {
                fighter.poise().reel();
            }
            conclude(first, broke);
        }
    }

    /** An action's drain staggers as a blow's does. */
    void changeStamina(double points) {
        if (points < 0) {
            loseStamina(-points);
        } else {
            fighter.stamina().refund(points);
        }
    }

    private boolean guardMeets(Blow blow) {
        boolean unblockable = blow.reach() == Blow.Reach.ANSWER
                || (blow.cause() instanceof Move move && move.row().unblockable());
        // With poise, an empty stamina staggers nobody, so it must end the guard in another way.
        return fighter.isGuarding()
                && !unblockable
                && !(fighter.poise().hasGauge() && fighter.stamina().level() == 0)
                && fighter.spec().guardArc().covers(fighter.body(), -blow.directionX(), -blow.directionY());
    }

    private void rewardAvoiding(Blow blow) {
        FighterRow row = fighter.numbers();
        if (blow.verdict() == Blow.Verdict.PARRIED) {
            tell(ActionEvents.PARRY, blow);
            fighter.comboState().earnCounter();
            fighter.gauges().gainLimit(row.limit().perParry());
            if (blow.source() instanceof Fighter) {
                fighter.world()
                        .blows()
                        .answer(blow, RECOIL)
                        .staminaDamage(blow.staminaDamage())
                        .poiseDamage(blow.poiseDamage());
            }
        } else if (blow.is(BlowResult.PERFECTLY_EVADED) && swing.isPerfectEvasion()) {
            tell(ActionEvents.PERFECT_DODGE, blow);
            fighter.stamina().refund(swing.perfect());
            fighter.comboState().earnCounter();
            fighter.comboState().earnSlowTime();
            fighter.gauges().gainSpecial(row.special().perPerfectDodge());
            fighter.gauges().gainLimit(row.limit().perPerfectDodge());
        } else {
            tell(ActionEvents.EVADE, blow);
        }
    }

    /** Returns whether that made it stagger. One that staggers already loses none, and staggers no longer. */
    private boolean loseStamina(double loss) {
        boolean staggered = fighter.poise().isStaggered();
        fighter.stamina().drain(staggered ? 0 : loss, fighter.now());
        boolean broke = !staggered
                && !fighter.poise().hasGauge()
                && loss > 0
                && fighter.stamina().level() == 0;
        if (broke) {
            fighter.poise().stagger(fighter.now());
        }
        return broke;
    }

    private void conclude(Blow first, boolean broke) {
        for (Blow blow = first; blow != null; blow = blow.next()) {
            if (!blow.touched() || blow.reach() == Blow.Reach.ZONE || blow.cause() == RECOIL) {
                continue;
            }
            if (broke) {
                blow.mark(BlowResult.BROKE_STAMINA);
            }
            if (blow.landed()) {
                fighter.comboState().endCombo();
                fighter.driver().onHit();
            }
            announce(blow);
            HitFeedback.feel(fighter, fighter.numbers().impact(), blow);
        }
    }

    private void announce(Blow blow) {
        if (!blow.landed()) {
            tell(blow.is(BlowResult.BROKE_STAMINA) ? ActionEvents.GUARD_BREAK : ActionEvents.BLOCK, blow);
        } else if (blow.is(BlowResult.FINISHER)) {
            tell(ActionEvents.FINISHER, blow);
        } else if (blow.is(BlowResult.PIERCE_BREAK)) {
            tell(ActionEvents.PIERCE_BREAK, blow);
        } else if (blow.is(BlowResult.CRITICAL)) {
            tell(ActionEvents.CRITICAL, blow);
        }
    }

    private void tell(EventType type, Blow blow) {
        fighter.world().events().tell(type, blow);
    }
}
