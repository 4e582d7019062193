package org.tiltyard.styles.troop.unit;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.targeting.TargetPriority;
import org.tiltyard.combat.targeting.Targeting;
import org.tiltyard.combat.world.Unit;

/** Whom a troop goes for. It takes the nearest enemy afresh each tick until one is in range, and then stays locked on it. */
final class TargetLock {
    private final Troop troop;
    private final Targeting targeting;
    private final Predicate<Unit> aimable;
    private @Nullable Unit target;
    private @Nullable Unit goal;
    private boolean locked;
    private boolean startedOver;

    TargetLock(Troop troop) {
        this.troop = troop;
        targeting = new Targeting(troop);
        aimable = targeting::canAimAt;
    }

    Targeting targeting() {
        return targeting;
    }

    @Nullable
    Unit target() {
        return target;
    }

    /** Its target, or else the enemy that it marches on or backs away from. */
    @Nullable
    Unit goal() {
        return goal;
    }

    boolean isLocked() {
        return locked;
    }

    /** Whether this tick's change of target breaks the rhythm. Going straight on from a kill does not. */
    boolean startedOver() {
        return startedOver;
    }

    /** Stays locked on its target, if it can still attack that. Returns whether it does. */
    boolean keep() {
        startedOver = false;
        return locked && target != null && targeting.reaches(target);
    }

    void update() {
        startedOver = false;
        Unit former = target;
        if (troop.numbers().targetPriority() != TargetPriority.NEAREST && takePreferred()) {
            // A change from one enemy in range to another keeps the rhythm, or it might never finish a wind-up.
            startedOver = former != null && target != former && !locked;
            return;
        }
        if (!troop.numbers().targetOnlyBuildings() && keep()) {
            return;
        }
        search();
        locked = target != null && targeting.reaches(target);
        startedOver = former != null && target != former && (former.isStanding() || !locked);
    }

    void clear() {
        target = null;
        goal = null;
        locked = false;
    }

    /** Once it is attacking, it chooses only among those in range, so that it does not pace between two. */
    private boolean takePreferred() {
        TargetPriority priority = troop.numbers().targetPriority();
        double sight = troop.form().sight();
        Unit best = locked || !troop.canWalk() ? targeting.preferred(priority, sight, false) : null;
        if (best == null && troop.canWalk()) {
            best = targeting.preferred(priority, sight, true);
        }
        if (best == null || !targeting.canGetTo(best)) {
            return false;
        }
        target = best;
        goal = best;
        locked = targeting.reaches(best);
        return true;
    }

    private void search() {
        double sight = troop.form().sight();
        Unit nearest = targeting.nearest(troop.canWalk() ? Double.POSITIVE_INFINITY : sight);
        Unit best = nearest == null ? null : targeting.orReachable(nearest);
        if (best != null && troop.body().isWithin(best.body(), sight)) {
            target = best;
        } else if (target != null && !isKept(target, best == nearest)) {
            target = null;
        }
        goal = target == null ? inBlindSpotOr(best) : target;
    }

    /** @param wayIsOpen false when the nearest enemy had to be given up, which may be this one */
    private boolean isKept(Unit unit, boolean wayIsOpen) {
        return wayIsOpen
                && targeting.isCandidate(unit)
                && troop.body()
                        .isWithin(
                                unit.body(),
                                troop.form().sight() * troop.numbers().retention());
    }

    /** With nobody else in sight, it backs away from an enemy in its blind spot until it can shoot. */
    private @Nullable Unit inBlindSpotOr(@Nullable Unit distant) {
        double minimum = troop.numbers().minimumRange();
        Unit tooNear = minimum == 0
                ? null
                : troop.world().crowd().nearest(troop, troop.team().other(), minimum, aimable);
        return tooNear == null ? distant : tooNear;
    }
}
