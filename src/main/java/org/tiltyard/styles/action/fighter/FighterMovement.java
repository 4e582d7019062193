package org.tiltyard.styles.action.fighter;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.space.Turning;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.Traits;
import org.tiltyard.styles.action.state.Swing;

/** Walks, turns and carries a fighter's body. */
final class FighterMovement {
    private final Fighter fighter;
    private final Body body;
    private final Controls controls;
    private final Swing swing;
    private final Turning freeTurn = new Turning();
    private final Turning trackingTurn = new Turning();
    private final Predicate<Unit> ahead = this::isAhead;
    private @Nullable Unit aimedAt;
    private double speedX;
    private double speedY;
    private double dodgeX;
    private double dodgeY;
    private double acceleration;
    private double turnRate;

    FighterMovement(Fighter fighter) {
        this.fighter = fighter;
        body = fighter.body();
        controls = fighter.controls();
        swing = fighter.swing();
    }

    void retune(FighterRow row) {
        acceleration = row.body().acceleration();
        turnRate = row.body().turn();
    }

    double speedX() {
        return speedX;
    }

    double speedY() {
        return speedY;
    }

    /** Whom the attack under way is meant for. */
    @Nullable
    Unit aimedAt() {
        return aimedAt;
    }

    void stop() {
        speedX = 0;
        speedY = 0;
    }

    void begin(Move move) {
        stop();
        if (!move.isDodge()) {
            aim();
            if (aimedAt != null && !tracks()) {
                body.face(aimedAt.body());
            }
            return;
        }
        double length = Geometry.length(controls.dodgeX(), controls.dodgeY());
        dodgeX = length > Geometry.HAIR ? controls.dodgeX() / length : -body.facingX();
        dodgeY = length > Geometry.HAIR ? controls.dodgeY() / length : -body.facingY();
    }

    void advance() {
        Move move = swing.move();
        if (move != null) {
            carry(move);
            return;
        }
        body.hang(false);
        if (!fighter.status().mayAct() || body.isRooted()) {
            return;
        }
        if (fighter.isOnRoute()) {
            fighter.walkRoute(fighter.effects().speed(fighter.numbers().body().walk()) * fighter.elapsedSeconds());
        } else {
            walk();
            turn();
        }
    }

    private void aim() {
        Traits.Aim aim = fighter.numbers().aim();
        aimedAt = fighter.target();
        if (aimedAt == null || !canAimAt(aimedAt)) {
            aimedAt = fighter.world().crowd().nearest(fighter, fighter.team().other(), aim.range(), ahead);
        }
    }

    private boolean tracks() {
        return fighter.numbers().aim().tracking() > 0;
    }

    /** The target is picked afresh all through the start-up, since the lock may move and a lunge may bring one near. */
    private void track() {
        aim();
        if (aimedAt != null) {
            turnTo(aimedAt.body(), trackingTurn, fighter.numbers().aim().tracking());
        }
    }

    private boolean isAhead(Unit unit) {
        Body other = unit.body();
        return canAimAt(unit)
                && body.distanceTo(other) <= fighter.numbers().aim().range() + Geometry.HAIR
                && fighter.spec().aimArc().covers(body, other.x() - body.x(), other.y() - body.y());
    }

    private boolean canAimAt(Unit unit) {
        Move move = swing.move();
        return unit.canBeTargeted() && (move == null || move.canBeAimedAt(unit.body()));
    }

    private void carry(Move move) {
        boolean hangs = body.isAirborne() && move.isAttack() && !swing.isRecovering();
        body.hang(hangs);
        if (hangs) {
            body.rise(-move.row().dive());
        }
        if (swing.isWindingUp() && tracks()) {
            track();
        }
        followCarry();
    }

    /** Takes the body as far as its lunge or dodge has come. A move that ends between ticks must not lose the last of it. */
    void followCarry() {
        double meters = swing.takeCarry();
        if (meters == 0) {
            return;
        }
        Move move = swing.move();
        if (move != null && move.isDodge()) {
            body.step(dodgeX * meters, dodgeY * meters);
        } else {
            body.step(body.facingX() * meters, body.facingY() * meters);
        }
    }

    private void walk() {
        if (controls.speed() == 0 && speedX == 0 && speedY == 0) {
            return;
        }
        double guarded = fighter.isGuarding() ? fighter.numbers().guard().speedShare() : 1;
        double wanted = fighter.effects().speed(controls.speed() * guarded);
        double changeX = controls.headingX() * wanted - speedX;
        double changeY = controls.headingY() * wanted - speedY;
        double seconds = fighter.elapsedSeconds();
        double most =
                acceleration * (body.isAirborne() ? fighter.numbers().body().airControl() : 1) * seconds;
        boolean reached = changeX * changeX + changeY * changeY <= most * most;
        double share = reached ? 1 : most / Geometry.length(changeX, changeY);
        speedX += changeX * share;
        speedY += changeY * share;
        body.step(speedX * seconds, speedY * seconds);
    }

    private void turn() {
        Unit target = fighter.target();

        if (target != null) {
            turnTo(target.body(), freeTurn, turnRate);
        } else if (controls.speed() > 0) {
            freeTurn.toward(body, controls.headingX(), controls.headingY(), turnRate * fighter.elapsedSeconds());
        }
    }

    private void turnTo(Body other, Turning turn, double rate) {
        turn.toward(body, other.x() - body.x(), other.y() - body.y(), rate * fighter.elapsedSeconds());
    }
}
