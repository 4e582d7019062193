package org.tiltyard.styles.action.state;

import org.tiltyard.combat.stats.Reading;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.rows.FighterRow;
import org.tiltyard.styles.action.rows.Traits;

/** A fighter's poise, and whether it reels or staggers. Either ends its move, lowers its guard and drops its waiting press. */
public final class Poise {
    private final Unit fighter;
    private final Stamina stamina;
    private final Runnable interruption;
    private FighterRow numbers;
    private long shakenAt = Clock.LONG_AGO;
    private boolean staggered;
    private double level;
    private double capacity;
    private long regainsFrom;
    private boolean broken;

    /** @param interruption ends whatever the fighter is doing */
    public Poise(Unit fighter, FighterRow numbers, Stamina stamina, Runnable interruption) {
        this.numbers = numbers;
        this.stamina = stamina;
        this.interruption = interruption;
        this.fighter = fighter;
    }

    /** Whether it has poise, which then staggers it in place of stamina. */
    public boolean hasGauge() {
        return capacity > 0;
    }

    public double level() {
        return level;
    }

    public boolean isStaggered() {
        return staggered && fighter.now() < fighter.status().reelsUntil();
    }

    /** Whether a finishing attack would fell it now. */
    public boolean isFinishable() {
        Traits.Hurt hurt = numbers.hurt();
        return isStaggered() && !hurt.immortal() && fighter.vitals().healthShare() <= hurt.finishAt() + Geometry.HAIR;
    }

    /** How far through its reel or stagger it is, from 0 to 1. */
    public double progress() {
        long steadyAt = fighter.status().reelsUntil();
        return steadyAt > shakenAt ? (double) (fighter.now() - shakenAt) / (steadyAt - shakenAt) : 1;
    }

    public void retune(FighterRow row) {
        numbers = row;
        double edited = numbers.poise().capacity();
        level = Reading.resized(level, capacity, edited);
        capacity = edited;
    }

    public void restore() {
        level = capacity;
        broken = false;
    }

    public void regain() {
        if (level == capacity) {
            return;
        }
        long time = Math.min(fighter.elapsed(), fighter.now() - regainsFrom);
        if (broken && !isStaggered()) {
            restore();
        } else if (!broken && time > 0) {
            level = Math.min(capacity, level + numbers.poise().regen() * Clock.span(time));
        }
    }

    /** Returns whether that made it stagger. One that staggers already loses none. */
    public boolean lose(double loss) {
        if (loss == 0 || isStaggered()) {
            return false;
        }
        broken = loss >= level - Geometry.HAIR;
        level = broken ? 0 : level - loss;
        regainsFrom = fighter.now() + fighter.duration(numbers.poise().regenDelay());
        if (broken) {
            stagger(fighter.now());
        }
        return broken;
    }

    /** A winded fighter's move has ended early, so it staggers in place of reeling. One with poise and no reel time does not flinch. */
    public void reel() {
        double seconds = numbers.hurt().reel();
        if (stamina.isWinded() && !hasGauge()) {
            stagger(fighter.now());
        } else if (!isStaggered() && !(hasGauge() && seconds == 0)) {
            shake(false, fighter.now(), seconds);
        }
    }

    /** The move that took its last stamina is over. */
    public void collapseWinded(long from) {
        if (hasGauge()) {
            stamina.catchBreath();
        } else {
            stagger(from);
        }
    }

    public void stagger(long from) {
        shake(true, from, numbers.hurt().stagger());
        fighter.tell(ActionEvents.STAGGER);
    }

    private void shake(boolean staggers, long from, double seconds) {
        staggered = staggers;
        shakenAt = from;
        long until = from + fighter.duration(seconds);
        if (staggers) {
            fighter.status().staggerUntil(until);
        } else {
            fighter.status().reelUntil(until);
        }
        interruption.run();
    }
}
