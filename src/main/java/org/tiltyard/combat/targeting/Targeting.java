package org.tiltyard.combat.targeting;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.AttackRange;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.combat.world.Crowd;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.navigation.Navigator;
import org.tiltyard.sim.navigation.Route;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;

/**
 * Whom one unit goes for, in every style: the nearest enemy that it can see and hit, unless there is no way to that one. A
 * style decides when to ask, and how long to keep to the answer.
 */
public final class Targeting {
    /** How long an enemy is passed over before its way is searched for again. The wait doubles each time, since a search that fails is the dearest. */
    private static final long FIRST_WAIT = Clock.SECOND;

    private final Unit seeker;
    private final Body body;
    private final Crowd crowd;
    private final Navigator navigator;
    private final Team enemy;
    private final Approach approach;
    private final Route route;
    private final BitSet passedOver = new BitSet();
    private final Predicate<Unit> candidate = this::isCandidate;
    private final Predicate<Unit> untried = this::isUntried;
    private final Predicate<Unit> inReach = this::reaches;
    private final List<Unit> around = new ArrayList<>();
    private AttackRange[] ranges = {};
    private @Nullable Unit metOnRoute;
    private @Nullable Unit lastNearest;
    private @Nullable Unit lastInRange;
    private int placingsInRange;

    /** From edge to edge. No attack reaches further, whatever the bodies' sizes. */
    private double longestRange;

    private boolean hasBlindSpot;
    private boolean aimsAtWalkers;
    private @Nullable String ignoredEffect;
    private @Nullable Unit pursued;
    private boolean foundNoWay;
    private long wait = FIRST_WAIT;
    private long triesAgainAt = Clock.NEVER;
    private int obstaclesVersion;

    public Targeting(Unit seeker) {
        this.seeker = seeker;
        body = seeker.body();
        crowd = seeker.world().crowd();
        navigator = seeker.world().navigator();
        enemy = seeker.team().other();

        approach = new Approach(seeker);
        route = approach.route();
    }

    public void equip(List<AttackRange> attacks) {
        ranges = attacks.toArray(new AttackRange[attacks.size()]);
        lastInRange = null;
        longestRange = 0;
        hasBlindSpot = false;
        aimsAtWalkers = false;
        for (AttackRange range : ranges) {
            longestRange = Math.max(longestRange, range.furthest().gap(0, 0));
            hasBlindSpot |= range.minimum() > 0;
            aimsAtWalkers |= range.filter().layers().ground();
        }
    }

    /** Leaves alone whoever has this effect. */
    public void ignore(@Nullable String effect) {
        ignoredEffect = effect;
    }

    /** Whether it could attack a unit, were it in the right place. */
    public boolean canAimAt(Unit unit) {
        if (aimsAtWalkers && unit.body().walks()) {
            return isFairTarget(unit);
        }
        for (AttackRange range : ranges) {
            if (range.filter().allows(unit.body())) {
                return isFairTarget(unit);
            }
        }
        return false;
    }

    /** Whether it could attack a unit from where it stands. */
    public boolean reaches(Unit unit) {
        return isInRange(unit) && isFairTarget(unit);
    }

    /** Two that stand and fight ask this on every tick. In the open, the answer can change only when one of them moves. */
    private boolean isInRange(Unit unit) {
        int placings = body.placings() + unit.body().placings();
        if (unit == lastInRange && placings == placingsInRange && navigator.isOpen()) {
            return true;
        }
        if (!body.isWithin(unit.body(), longestRange)) {
            return false;
        }
        for (AttackRange range : ranges) {
            if (range.filter().allows(unit.body()) && LineOfFire.reaches(seeker, unit, range)) {
                lastInRange = unit;
                placingsInRange = placings;
                return true;
            }
        }
        return false;
    }

    /** Whether it can aim at a unit that is not in its blind spot. */
    public boolean isCandidate(Unit unit) {
        return canAimAt(unit)
                && !(hasBlindSpot && requireNonNull(rangeAgainst(unit)).isTooNear(body, unit.body()));
    }

    /** The nearest candidate within a gap, whether or not there is a way to it. */
    public @Nullable Unit nearest(double widestGap) {
        Unit[] enemies = crowd.standing(enemy);
        if (enemies.length == 1 && widestGap == Double.POSITIVE_INFINITY) {
            return isCandidate(enemies[0]) ? enemies[0] : null;
        }
        // It is nearly always the same one as last time.
        Unit former = lastNearest;
        if (former != null && isCandidate(former)) {
            double gap = body.gapTo(former.body());
            if (gap <= widestGap) {
                lastNearest = crowd.nearestStartingFrom(former, gap, seeker, candidate);
                return lastNearest;
            }
        }
        lastNearest = search(widestGap, candidate);
        return lastNearest;
    }

    /**
     * The candidate within a gap that a priority ranks highest.
     *
     * @param mayWalk false to choose only among those that it can attack from where it stands
     */
    public @Nullable Unit preferred(TargetPriority priority, double widestGap, boolean mayWalk) {
        crowd.touching(enemy, body.x(), body.y(), body.radius() + widestGap, around);
        Unit best = null;
        for (int index = 0; index < around.size(); index++) {
            Unit unit = around.get(index);
            if ((best == null || outranks(unit, best, priority)) && (mayWalk ? isCandidate(unit) : reaches(unit))) {
                best = unit;
            }
        }
        return best;
    }

    /**
     * Whether a unit with a route has an enemy to fight first. That is one that came within its reach, for as long as it can
     * aim at it.
     *
     * @param pursues false once it has given up the chase
     */
    public boolean hasMetEnemy(boolean pursues) {
        if (metOnRoute == null || !pursues || !canAimAt(metOnRoute)) {
            metOnRoute = seeker.isPeaceful() ? null : search(Double.POSITIVE_INFINITY, inReach);
        }
        return metOnRoute != null;
    }

    /** Whom it would go for at any distance, as {@link #orReachable} chooses. */
    public @Nullable Unit nearestReachable() {
        Unit nearest = nearest(Double.POSITIVE_INFINITY);
        return nearest == null ? null : orReachable(nearest);
    }

    /** The nearest enemy if there is a way to it, else the nearest to which there is. With no way to any, the nearest after all. */
    public Unit orReachable(Unit nearest) {
        if (navigator.isOpen()) {
            return nearest;
        }
        if (!seeker.canWalk()) {
            return reaches(nearest) ? nearest : requireNonNullElse(search(Double.POSITIVE_INFINITY, inReach), nearest);
        }
        forgetOldSearches();
        Unit choice = nearest;
        while (choice != null && !isWorthPursuing(choice)) {
            passOver(choice);
            choice = foundNoWay ? null : search(Double.POSITIVE_INFINITY, untried);
        }
        foundNoWay = choice == null;
        pursued = choice;
        return requireNonNullElse(choice, nearest);
    }

    /** Whether it can attack a unit now, or can walk to where it could. */
    public boolean canGetTo(Unit unit) {
        AttackRange range = rangeAgainst(unit);
        return reaches(unit) || (range != null && seeker.canWalk() && approach.plan(unit, range));
    }

    /** As {@link #canGetTo}, with no search where there is nothing to walk round. */
    public boolean hasAWayTo(Unit unit) {
        return navigator.isOpen() || canGetTo(unit);
    }

    /** The way to where its longest attack reaches a unit. */
    public Route routeTo(Unit unit) {
        if (navigator.isOpen() && !hasBlindSpot) {
            route.planStraight(unit.body().x(), unit.body().y());
        } else {
            approach.plan(unit, requireNonNullElse(rangeAgainst(unit), AttackRange.CONTACT));
        }
        return route;
    }

    /** A nearer enemy may be further by the way round. To turn for each such one could keep a unit pacing between two for ever. */
    private boolean isWorthPursuing(Unit unit) {
        if (unit == pursued) {
            return canGetTo(unit);
        }
        if (reaches(unit) || approach.isStraight(unit, requireNonNull(rangeAgainst(unit)))) {
            return true;
        }
        if (passedOver.get(unit.index())) {
            return false;
        }
        Unit former = pursued;
        double toBeat =
                former != null && canAimAt(former) && canGetTo(former) ? wayTo(former) : Double.POSITIVE_INFINITY;
        return canGetTo(unit) && wayTo(unit) < toBeat;
    }

    private double wayTo(Unit unit) {
        return reaches(unit)
                ? body.gapTo(unit.body())
                : routeTo(unit).length() - body.radius() - unit.body().radius();
    }

    private void passOver(Unit unit) {
        if (passedOver.isEmpty()) {
            triesAgainAt = seeker.now() + wait;
        }
        passedOver.set(unit.index());
    }

    private void forgetOldSearches() {
        int version = navigator.version();
        boolean changed = version != obstaclesVersion || (pursued != null && !canAimAt(pursued));
        if (changed || seeker.now() >= triesAgainAt) {
            wait = changed ? FIRST_WAIT : 2 * wait;
            obstaclesVersion = version;
            triesAgainAt = Clock.NEVER;
            foundNoWay = false;
            passedOver.clear();
        }
    }

    private boolean isUntried(Unit unit) {
        return !passedOver.get(unit.index()) && isCandidate(unit);
    }

    private boolean outranks(Unit one, Unit other, TargetPriority priority) {
        double lead = priority.rank(one) - priority.rank(other);
        if (Math.abs(lead) <= Geometry.HAIR) {
            lead = body.gapTo(other.body()) - body.gapTo(one.body());
        }
        return Math.abs(lead) <= Geometry.HAIR ? seeker.prefers(one, other) : lead > 0;
    }

    private boolean isFairTarget(Unit unit) {
        return unit.canBeTargeted() && (ignoredEffect == null || !unit.effects().has(ignoredEffect));
    }

    @Nullable
    Unit search(double widestGap, Predicate<Unit> test) {
        return crowd.nearest(seeker, enemy, widestGap, test);
    }

    /** The longest of the attacks that can touch a unit. */
    private @Nullable AttackRange rangeAgainst(Unit unit) {
        AttackRange longest = null;
        for (AttackRange range : ranges) {
            if (range.filter().allows(unit.body())
                    && (longest == null || range.widestGap(body, unit.body()) > longest.widestGap(body, unit.body()))) {
                longest = range;
            }
        }
        return longest;
    }
}
