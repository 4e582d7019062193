package org.tiltyard.styles.gunfight.fighter;

import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.targeting.Approach;
import org.tiltyard.sim.navigation.Retreat;
import org.tiltyard.sim.space.Arena;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.styles.gunfight.rows.Modifiers;
import org.tiltyard.styles.gunfight.terms.Pace;
import org.tiltyard.styles.gunfight.terms.Severity;

/** A fighter's movement in a turn. */
public final class GunfighterMovement {
    /** Closing in stops this share of a square from the target: well within reach, and clear of its body. */
    private static final double CLOSEST = 0.75;

    private final Gunfighter fighter;
    private final Approach approach;
    private final Retreat retreat;
    private Pace pace = Pace.STILL;
    private double fromX;
    private double fromY;
    private boolean everMoved;

    GunfighterMovement(Gunfighter fighter) {
        this.fighter = fighter;
        approach = new Approach(fighter);
        retreat = new Retreat(fighter.world().navigator(), fighter.body());
    }

    /** That of the last turn played. */
    public Pace pace() {
        return pace;
    }
    /** Where the last turn found it. */
    public double fromX() {
        return fromX;
    }

    public double fromY() {
        return fromY;
    }

    /** How far a pace takes it, on the legs that it has. */
    public int squaresAt(Pace wanted) {
        Modifiers.Paces paces = fighter.rules().paces();
        int squares = paces.of(wanted).squares();
        boolean limps =
                !fighter.spec().character().mounted() && fighter.injuries().hasLegWound(Severity.LIGHT);
        return limps ? (int) Math.floor(squares * paces.limp() + Geometry.HAIR) : squares;
    }

    /** Whole squares from where it stands. Part of a square counts as one. */
    public int squaresTo(Gunfighter other) {
        return squares(fighter.body().distanceTo(other.body()));
    }

    boolean hasEverMoved() {
        return everMoved;
    }

    /** The range to somebody at the end of a plan's move, if nobody else moves and no wall is in the way. */
    public int squaresAfter(Plan plan, Gunfighter other) {
        Body body = fighter.body();
        Body target = plan.target.body();
        double distance = body.distanceTo(target);
        if (plan.pace == Pace.STILL || distance < Geometry.HAIR) {
            return squaresTo(other);
        }
        double share = metersToward(plan, distance) / distance;
        Arena arena = fighter.world().terrain().arena();
        return squares(other.body()
                .distanceTo(
                        Geometry.clamp(
                                body.x() + (target.x() - body.x()) * share,
                                body.radius(),
                                arena.width() - body.radius()),
                        Geometry.clamp(
                                body.y() + (target.y() - body.y()) * share,
                                body.radius(),
                                arena.height() - body.radius())));
    }

    public void beginTurn() {
        pace = Pace.STILL;
        fromX = fighter.body().x();
        fromY = fighter.body().y();
    }

    /** Heads for where the target has got to so far, or away from there. */
    public void carryOut(Plan plan) {
        Body target = plan.target.body();
        pace = plan.pace;
        everMoved = true;
        if (plan.away) {
            retreat.planFrom(target.nextX(), target.nextY(), metersAt(pace));
            fighter.body().step(retreat.headingX() * retreat.run(), retreat.headingY() * retreat.run());
        } else {
            boolean canTouch = approach.plan(plan.target, target.nextX(), target.nextY(), AttackRange.CONTACT);
            (canTouch ? approach.route() : fighter.targeting().routeTo(plan.target))
                    .follow(metersAt(pace), CLOSEST * fighter.rules().square());
        }
    }

    private double metersToward(Plan plan, double distance) {
        double gap = Math.max(0, distance - CLOSEST * fighter.rules().square());
        return plan.away ? -metersAt(plan.pace) : Math.min(metersAt(plan.pace), gap);
    }

    private double metersAt(Pace wanted) {
        return squaresAt(wanted) * fighter.rules().square();
    }

    private int squares(double meters) {
        return (int) Math.ceil(meters / fighter.rules().square() - Geometry.HAIR);
    }
}
