package org.tiltyard.styles.action.state;

import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.moves.Move;
import org.tiltyard.styles.action.rows.FighterRow;

/** The special gauge, the limit gauge, and the surge that a full limit gauge brings on. */
public final class Gauges {
    private final Unit fighter;
    private FighterRow numbers;
    private double special;
    private double specialCapacity;
    private double specialRegen;
    private double limit;
    private double limitCapacity;
    private long surgeEnd = Clock.LONG_AGO;
    private long surgeLength = 1;
    private double wasted;

    public Gauges(Unit fighter, FighterRow numbers) {
        this.numbers = numbers;
        this.fighter = fighter;
    }

    public double special() {
        return special;
    }

    /** In a surge, it empties as the time runs out. */
    public double limitShare() {
        if (isSurging()) {
            return (double) (surgeEnd - fighter.now()) / surgeLength;
        }
        return limitCapacity > 0 ? limit / limitCapacity : 0;
    }

    public boolean isSurging() {
        return fighter.now() < surgeEnd;
    }

    /** The special points that were earned while the gauge was full. */
    public double wasted() {
        return wasted;
    }

    public boolean canPayFor(Move move) {
        if (isSurging()) {
            return true;
        }
        return !move.row().spendsSurge() && special >= move.row().specialCost() - Geometry.HAIR;
    }

    public void retune(FighterRow row) {
        numbers = row;
        special = Reading.resized(special, specialCapacity, row.special().capacity());
        specialCapacity = row.special().capacity();
        specialRegen = row.special().regen();
        limit = limitCapacity > 0
                ? Reading.resized(limit, limitCapacity, row.limit().capacity())
                : 0;
        limitCapacity = row.limit().capacity();
    }

    public void restore() {
        special = specialCapacity;
        limit = 0;
        surgeEnd = Clock.LONG_AGO;
    }

    public void payFor(Move move) {
        if (move.row().spendsSurge()) {
            surgeEnd = Clock.LONG_AGO;
        } else if (!isSurging()) {
            special = Math.max(0, special - move.row().specialCost());
        }
    }

    public void regain() {
        if (specialRegen != 0) {
            gainSpecial(specialRegen * fighter.elapsedSeconds());
        }
    }

    public void gainSpecial(double points) {
        if (specialCapacity > 0) {
            special += points;
            if (special > specialCapacity) {
                wasted += special - specialCapacity;
                special = specialCapacity;
            }
        }
    }

    public void gainLimit(double points) {
        if (limitCapacity == 0 || isSurging()) {
            return;
        }
        limit = Math.max(0, limit + points);
        if (limit >= limitCapacity - Geometry.HAIR) {
            limit = 0;
            special = specialCapacity;
            surgeLength = fighter.duration(numbers.limit().surgeTime());
            surgeEnd = fighter.now() + surgeLength;
            fighter.tell(ActionEvents.SURGE);
        }
    }
}
