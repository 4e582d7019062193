package org.tiltyard.styles.action.state;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Body;
import org.tiltyard.styles.action.rows.Traits;

/** A player's lock on a target. Seen from above, the middle of the view is the way that the fighter faces. */
public final class LockOn {
    private final Unit fighter;
    private final Supplier<Traits.Aim> aim;
    private @Nullable Unit locked;

    public LockOn(Unit fighter, Supplier<Traits.Aim> aim) {
        this.aim = aim;
        this.fighter = fighter;
    }

    /** Lets go of a target that has fallen, vanished or gone too far. */
    @Nullable
    public Unit target() {
        if (locked != null && !isWithin(locked, aim.get().lockBreak())) {
            locked = null;
        }
        return locked;
    }

    public void toggle() {
        Body body = fighter.body();
        double angleCost = aim.get().lockAngleCost();
        ToDoubleFunction<Unit> score = unit ->
                body.distanceTo(unit.body()) + angleCost * Math.abs(angleTo(unit, body.facingX(), body.facingY()));
        locked = target() != null ? null : best(candidates(), score).orElse(null);
    }

    /** Moves the lock to the target nearest in angle on one side: -1 for the fighter's left, 1 for its right. */
    public void shift(int side) {
        Unit current = target();
        if (current != null) {
            double dx = current.body().x() - fighter.body().x();
            double dy = current.body().y() - fighter.body().y();
            ToDoubleFunction<Unit> angle = unit -> side * angleTo(unit, dx, dy);
            locked = best(candidates().filter(unit -> !unit.equals(current) && angle.applyAsDouble(unit) > 0), angle)
                    .orElse(current);
        }
    }

    private Stream<Unit> candidates() {
        return Stream.of(fighter.world().crowd().standing(fighter.team().other()))
                .filter(unit -> isWithin(unit, aim.get().lockRange()));
    }

    private static Optional<Unit> best(Stream<Unit> units, ToDoubleFunction<Unit> score) {
        return units.min(Comparator.comparingDouble(score).thenComparingLong(Unit::luck));
    }

    private boolean isWithin(Unit unit, double range) {
        return unit.canBeTargeted() && fighter.body().distanceTo(unit.body()) <= range;
    }

    /** Positive to the right of the direction. */
    private double angleTo(Unit unit, double aheadX, double aheadY) {
        double dx = unit.body().x() - fighter.body().x();
        double dy = unit.body().y() - fighter.body().y();
        return StrictMath.atan2(aheadX * dy - aheadY * dx, aheadX * dx + aheadY * dy);
    }
}
