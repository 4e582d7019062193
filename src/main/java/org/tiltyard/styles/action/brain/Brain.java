package org.tiltyard.styles.action.brain;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.targeting.LineOfFire;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.dice.Dice;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.action.control.Steering;
import org.tiltyard.styles.action.fighter.Controls;
import org.tiltyard.styles.action.fighter.Driver;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.BrainRow;

/** The one state machine behind every foe and companion. What tells a wolf from a thrower is its {@link BrainSpec}. */
public final class Brain implements Driver {
    public enum State {
        POSTED,
        ALERTED,
        CLOSING,
        CIRCLING,
        ATTACKING,
        RETREATING,
        GUARDING,
        RETURNING
    }

    private final Fighter fighter;
    private final Controls controls;
    private final Steering steering;
    private final AttackTurns turns;
    private final Dice answerDice;
    private final Dice stepDice;
    private BrainSpec spec;
    private BrainRow row;
    private @Nullable Escort escort;
    private State state = State.POSTED;
    private long stateEnd;
    private @Nullable Unit foe;
    /** To the foe, from centre to centre, as this tick began. */
    private double distance;

    private int side;
    private long lookedOnTick;
    private boolean wasHit;
    private boolean wasHurt;

    Brain(Fighter fighter, BrainSpec spec) {
        this.fighter = fighter;
        this.spec = spec;
        row = spec.row();
        controls = fighter.controls();
        steering = new Steering(fighter);
        turns = new AttackTurns(fighter, spec);
        answerDice = fighter.dice("answers");
        stepDice = fighter.dice("steps");
        side = stepDice.sign();
    }

    public State state() {
        return state;
    }

    public BrainRow row() {
        return row;
    }

    void retune(BrainSpec edited) {
        spec = edited;
        row = edited.row();
        turns.retune(edited);
        BrainRow.Escort duty = edited.row().escort();
        escort = duty == null ? null : Escort.of(fighter, steering, edited, duty, escort);
    }

    @Override
    public void decide() {
        controls.halt();
        foe = escort == null ? findFoe() : escort.findFoe();
        if (escort != null && escort.keepsUp()) {
            turns.breakOff();
        } else if (foe == null) {
            idle();
        } else {
            fight(foe);
        }
        controls.watch(foe);
        controls.guard(state == State.GUARDING);
        lookedOnTick = fighter.world().tick();
        wasHit = false;
        wasHurt = false;
    }

    private @Nullable Unit findFoe() {
        boolean ledAway = !fighter.body().isNear(fighter.postX(), fighter.postY(), row.leash());
        if (state == State.RETURNING || ledAway) {
            return null;
        }
        boolean hasFoe = foe != null && foe.canBeTargeted();
        if (hasFoe && state == State.ATTACKING) {
            return foe;
        }
        boolean alert = hasFoe || wasHurt;
        double sight = alert ? Double.POSITIVE_INFINITY : Math.max(row.sight(), row.attackAt());
        Unit nearest = fighter.targeting().nearest(sight);
        return nearest != null
                        && (alert
                                || fighter.body()
                                        .isNear(
                                                nearest.body().x(),
                                                nearest.body().y(),
                                                sight))
                ? fighter.targeting().orReachable(nearest)
                : null;
    }

    private void idle() {
        if (escort != null) {
            escort.follow();
            enter(State.POSTED, 0);
        } else if (state != State.POSTED) {
            steering.goTo(fighter.postX(), fighter.postY(), steering.walk());
            enter(steering.isAt(fighter.postX(), fighter.postY()) ? State.POSTED : State.RETURNING, 0);
        }
    }

    private void fight(Unit enemy) {
        distance = fighter.body().distanceTo(enemy.body());
        switch (state) {
            case POSTED, RETURNING -> enter(State.ALERTED, row.alertTime());
            case ALERTED -> whenTimeIsUp(State.CLOSING);
            case CLOSING -> close(enemy);
            case CIRCLING -> waitForTurn(enemy);
            case ATTACKING -> attack(enemy);
            case RETREATING -> retreat(enemy);
            case GUARDING -> guard();
        }
        if (escort != null && escort.assists(enemy, lookedOnTick)) {
            turns.breakOff();
        }
    }

    private void close(Unit enemy) {
        if (escort != null || isWithin(enemy, row.circleAt())) {
            turns.waitFor(row.waitAfterClosing());
            enter(State.CIRCLING, 0);
        } else if (spec.strikesFromAfar() && turns.tryToBegin(enemy, true)) {
            enter(State.ATTACKING, 0);
            attack(enemy);
        } else {
            approach(enemy);
        }
    }

    private void waitForTurn(Unit enemy) {
        boolean inRange = escort == null || isWithin(enemy, row.attackAt());
        boolean hasAWay = hasAWayTo(enemy);
        if (!hasAWay) {
            turns.end();
        }
        if (hasAWay && (inRange || spec.strikesFromAfar()) && turns.tryToBegin(enemy, !inRange)) {
            enter(State.ATTACKING, 0);
            attack(enemy);
        } else if (escort != null) {
            escort.takeStation(enemy);
        } else if (!isWithin(enemy, row.circleAt() + row.circleSlack())) {
            enter(State.CLOSING, 0);
        } else {
            circle(enemy);
            answer(enemy);
        }
    }

    private void circle(Unit enemy) {
        if (stepDice.chance(row.circleTurns() * fighter.elapsedSeconds())) {
            side = -side;
        }
        double beyond = distance - row.circleAt();
        if (beyond < -row.circleSlack()) {
            backAway(enemy);
        } else {
            steering.circle(
                    enemy.body().x(), enemy.body().y(), side, beyond > 0 ? 1 : 0, steering.walk() * row.circlePace());
        }
    }

    /** One roll for each attack that starts nearby. */
    private void answer(Unit enemy) {
        BrainRow.Answers answers = row.answers();
        boolean attackStarted = enemy instanceof Fighter other
                && other.swing().isAttack()
                && other.swing().startedOnTick() >= lookedOnTick;
        boolean hasAnswer = answers.sidestep() + answers.leapBack() + answers.guard() > 0;
        if (!attackStarted || !hasAnswer || !fighter.isFree() || distance > answers.within()) {
            return;
        }
        double roll = answerDice.share();
        if (roll < answers.sidestep()) {
            steering.sidestep(enemy.body().x(), enemy.body().y(), side);
        } else if (roll < answers.sidestep() + answers.leapBack()) {
            steering.leapBack(enemy.body().x(), enemy.body().y());
        } else if (roll < answers.sidestep() + answers.leapBack() + answers.guard()) {
            enter(State.GUARDING, answers.guardTime());
        }
    }

    private void attack(Unit enemy) {
        boolean shaken = !fighter.isFree() && !fighter.swing().isUnderWay();
        if (wasHit || shaken) {
            controls.dropPress();
            enter(State.RETREATING, row.retreatTime());
        } else if (turns.isDone()) {
            enter(State.RETREATING, row.retreatTime());
        } else if (turns.hasStruck()
                || (isWithin(enemy, turns.startsAtOnce() ? Double.POSITIVE_INFINITY : row.attackAt())
                        && turns.shotsReach(enemy))) {
            turns.pressNext();
        } else if (!hasAWayTo(enemy)) {
            enter(State.RETREATING, row.retreatTime());
        } else if (!approach(enemy) && fighter.targeting().reaches(enemy)) {
            // It can get no nearer, as across water, and its weapon is long enough.
            turns.pressNext();
        }
    }

    /** One that has none must leave its side's turn to attack to the others. */
    private boolean hasAWayTo(Unit enemy) {
        return fighter.attackRanges().isEmpty() || fighter.targeting().hasAWayTo(enemy);
    }

    private void retreat(Unit enemy) {
        if (whenTimeIsUp(State.CIRCLING)) {
            turns.waitFor(row.waitAfterRetreat());
        } else {
            backAway(enemy);
        }
    }

    private void guard() {
        if (whenTimeIsUp(State.CIRCLING)) {
            turns.waitFor(row.answers().waitAfterGuard());
        }
    }

    private boolean approach(Unit enemy) {
        return steering.approach(
                enemy,
                enemy.body().x(),
                enemy.body().y(),
                distance > row.runBeyond() ? steering.run() : steering.walk());
    }

    private void backAway(Unit enemy) {
        steering.backFrom(enemy.body().x(), enemy.body().y(), steering.walk() * row.retreatPace());
    }

    private boolean whenTimeIsUp(State next) {
        boolean up = fighter.now() >= stateEnd;
        if (up) {
            enter(next, 0);
        }
        return up;
    }

    private void enter(State next, double seconds) {
        if (next != State.ATTACKING && next != State.CIRCLING) {
            turns.end();
        }
        state = next;
        stateEnd = fighter.now() + fighter.duration(seconds);
    }

    /** Bodies in contact are always in range, and those with a wall between them never are. */
    private boolean isWithin(Unit enemy, double range) {
        double touching = fighter.body().radius() + enemy.body().radius();
        return distance <= Math.max(range, touching) + Geometry.HAIR && LineOfFire.isClearForAll(fighter, enemy);
    }

    @Override
    public void advance() {
        if (escort != null) {
            escort.advance(foe != null);
        }
    }

    @Override
    public void strike() {
        if (escort != null) {
            escort.heal();
        }
    }

    @Override
    public void onHit() {
        wasHit = true;
    }

    @Override
    public void onHurt() {
        wasHurt = true;
    }

    @Override
    public void onLanded(Move move) {
        if (escort != null) {
            escort.onLanded(move);
        }
    }

    @Override
    public void standDown() {
        foe = null;
        enter(State.POSTED, 0);
    }

    @Override
    public boolean isFighting() {
        return state != State.POSTED && state != State.RETURNING;
    }

    @Override
    public boolean isAssistReady() {
        return escort != null && escort.isAssistReady();
    }

    @Override
    public String thought() {
        return Names.of(state);
    }

    @Override
    public List<Reading> readings() {
        return escort == null ? List.of() : List.of(escort.assistGauge());
    }

    @Override
    public List<Fact> facts() {
        return List.of(
                new Fact("Brain", thought()),
                new Fact("Plan", state == State.ATTACKING ? turns.describePlan() : "none"));
    }
}
