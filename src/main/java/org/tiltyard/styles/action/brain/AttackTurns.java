package org.tiltyard.styles.action.brain;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.tiltyard.combat.projectile.Projectile;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.BrainRow;

/** When a brain's turn to attack comes, and the plan that it makes of it. */
final class AttackTurns {
    private final Fighter fighter;
    private final AttackTokens tokens;
    private final Dice waitDice;
    private final Dice planDice;
    private BrainSpec spec;
    private long readyAt;
    private List<Move> plan = List.of();
    private boolean startsAtOnce;
    private int pressed;

    /** Of each plan, as last weighed. It is 0 for one that does not suit. */
    private double[] weights = new double[0];

    AttackTurns(Fighter fighter, BrainSpec spec) {
        this.fighter = fighter;
        this.spec = spec;
        tokens = AttackTokens.of(fighter.world());
        waitDice = fighter.dice("waits");
        planDice = fighter.dice("plans");
    }

    void retune(BrainSpec edited) {
        spec = edited;
        weights = new double[edited.plans().size()];
    }

    void waitFor(BrainRow.Span span) {
        waitFor(waitDice.between(span.from(), span.to()));
    }

    /** A brain that attacks to a rhythm takes only its first wait. */
    void waitFor(double seconds) {
        if (spec.row().attackEvery() == null || readyAt == 0) {
            readyAt = fighter.now() + fighter.duration(seconds);
        }
    }

    /**
     * Returns true when the turn is this brain's, with a plan picked. Until then it claims the token.
     *
     * @param fromAfar whether only the plans that start at once will do
     */
    boolean tryToBegin(Unit enemy, boolean fromAfar) {
        boolean hasToken = tokens.isHeldBy(fighter);
        if (!hasToken
                && (fighter.now() < readyAt || !fighter.isFree() || spec.plans().isEmpty())) {
            return false;
        }
        double total = weighPlans(enemy, fromAfar);
        if (total == 0 && spec.hasLimits()) {
            tokens.letGo(fighter, 0);
            return false;
        }
        if (!hasToken && spec.row().takesToken()) {
            tokens.claim(fighter, fighter.world().now() - (fighter.now() - readyAt));
            return false;
        }
        pickPlan(total);
        pressed = 0;
        BrainRow.Span rhythm = spec.row().attackEvery();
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

    boolean startsAtOnce() {
        return startsAtOnce;
    }

    /** Whether the plan's first move, if it is a shot, would fly as far as a unit. */
    boolean shotsReach(Unit unit) {
        Projectile shot = plan.isEmpty() ? null : plan.get(0).projectile();
        return shot == null
                || fighter.body().distanceTo(unit.body()) - unit.body().radius() <= shot.range();
    }

    /** Presses the plan's next move, to wait for the chain point of the one under way. A brain charges fully. */
    void pressNext() {
        if (pressed < plan.size() && !fighter.controls().hasPressWaiting()) {
            fighter.controls().perform(plan.get(pressed++));
            fighter.controls().holdFor(Clock.NEVER);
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
        tokens.letGo(fighter, fighter.duration(spec.row().tokenRest()));
    }

    String describePlan() {
        return plan.stream().map(Move::title).collect(joining(", "));
    }

    private double weighPlans(Unit enemy, boolean fromAfar) {
        double total = 0;
        for (int index = 0; index < weights.length; index++) {
            BrainSpec.Plan each = spec.plans().get(index);
            boolean suits = !spec.hasLimits() || ((!fromAfar || each.startsAtOnce()) && each.suits(fighter, enemy));
            weights[index] = suits ? each.weight(fighter.isRaging()) : 0;
            total += weights[index];
        }
        return total;
    }

    /** It has no moves at all, when no plan has any weight. */
    private void pickPlan(double total) {
        plan = List.of();
        startsAtOnce = false;
        double roll = weights.length == 1 ? 0 : planDice.share() * total;
        for (int index = 0; index < weights.length && roll >= 0; index++) {
            roll -= weights[index];
            if (roll < 0) {
                plan = spec.plans().get(index).moves();
                startsAtOnce = spec.plans().get(index).startsAtOnce();
            }
        }
    }
}
