package org.tiltyard.rules.action.minds;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.tiltyard.rules.action.fighter.Fighter;
import org.tiltyard.rules.action.fighter.Move;
import org.tiltyard.rules.action.rows.BrainRow;
import org.tiltyard.sim.Dice;

/** When a brain's turn to attack comes, and the plan that it makes of it. */
final class Turns {
    private final Fighter fighter;
    private final AttackTokens tokens;
    private final Dice waitDice;
    private final Dice planDice;
    private Temper temper;
    private long readyAt;
    private List<Move> plan = List.of();
    private int pressed;

    Turns(Fighter fighter, Temper temper) {
        this.fighter = fighter;
        this.temper = temper;
        tokens = AttackTokens.of(fighter.world());
        waitDice = fighter.dice("waits");
        planDice = fighter.dice("plans");
    }

    void retune(Temper edited) {
        temper = edited;
    }

    void waitFor(BrainRow.Span span) {
        waitFor(waitDice.between(span.from(), span.to()));
    }

    /** A brain that attacks to a rhythm takes only its first wait. */
    void waitFor(double seconds) {
        if (temper.row().attackEvery() == null || readyAt == 0) {
            readyAt = fighter.now() + fighter.duration(seconds);
        }
    }

    /** Returns true when the turn is this brain's, with a plan picked. Until then it claims the token. */
    boolean tryToBegin() {
        if (!tokens.isHeldBy(fighter)) {
            if (fighter.now() < readyAt || !fighter.isFree() || temper.plans().isEmpty()) {
                return false;
            }
            if (temper.row().takesToken()) {
                tokens.claim(fighter, fighter.world().now() - (fighter.now() - readyAt));
                return false;
            }
        }
        plan = temper.pickPlan(planDice, fighter.isRaging());
        pressed = 0;
        BrainRow.Span rhythm = temper.row().attackEvery();
        if (rhythm != null) {
            boolean onTime = fighter.now() - readyAt < fighter.elapsed();
            readyAt =
                    (onTime ? readyAt : fighter.now()) + fighter.duration(waitDice.between(rhythm.from(), rhythm.to()));
        }
        return true;
    }

    boolean hasStruck() {
        return pressed > 0;
    }

    /** Presses the plan's next move, to wait for the chain point of the one under way. */
    void pressNext() {
        if (pressed < plan.size() && !fighter.controls().hasPressWaiting()) {
            fighter.controls().perform(plan.get(pressed++));
        }
    }

    boolean isDone() {
        return pressed == plan.size()
                && !fighter.controls().hasPressWaiting()
                && !fighter.swing().isUnderWay();
    }

    /** Leaves the rest of the plan unmade. */
    void breakOff() {
        pressed = plan.size();
    }

    void end() {
        tokens.letGo(fighter, fighter.duration(temper.row().tokenRest()));
    }

    String describePlan() {
        return plan.stream().map(Move::title).collect(joining(", "));
    }
}
