package org.tiltyard.styles.action.fighter;

import org.tiltyard.combat.stats.Reading;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.styles.action.rows.Traits;

/** A fighter's poise, and whether it reels or staggers. Either ends its move, lowers its guard and drops its waiting press. */
public final class Poise {
    private final Fighter fighter;
    private long shakenAt = Clock.LONG_AGO;
    private boolean staggered;
    private double level;
    private double capacity;
    private long regainsFrom;
    private boolean broken;

    Poise(Fighter fighter) {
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
        Traits.Hurt hurt = fighter.numbers().hurt();
        return isStaggered() && !hurt.immortal() && fighter.vitals().healthShare() <= hurt.finishAt() + Geometry.HAIR;
    }

    /** How far through its reel or stagger it is, from 0 to 1. */
    public double progress() {
        long steadyAt = fighter.status().reelsUntil();
        return steadyAt > shakenAt ? (double) (fighter.now() - shakenAt) / (steadyAt - shakenAt) : 1;
    }

    void retune() {
        double edited = fighter.numbers().poise().capacity();
        level = Reading.resized(level, capacity, edited);
        capacity = edited;
    }

    void restore() {
        level = capacity;
        broken = false;
    }

    void regain() {
        if (level == capacity) {
            return;
        }
        long time = Math.min(fighter.elapsed(), fighter.now() - regainsFrom);
        if (broken && !isStaggered()) {
            restore();
        } else if (!broken && time > 0) {
            level = Math.min(capacity, level + fighter.numbers().poise().regen() * Clock.span(time));
        }
    }

    /** Returns whether that made it stagger. One that staggers already loses none. */
    boolean lose(double loss) {
        if (loss == 0 || isStaggered()) {
            return false;
        }
        broken = loss >= level - Geometry.HAIR;
        level = broken ? 0 : level - loss;
        regainsFrom = fighter.now() + fighter.duration(fighter.numbers().poise().regenDelay());
        if (broken) {
            stagger(fighter.now());
        }
        return broken;
    }

    /** A winded fighter's move has ended early, so it staggers in place of reeling. One with poise and no reel time does not flinch. */
    void reel() {
        double seconds = fighter.numbers().hurt().reel();
        if (fighter.stamina().isWinded() && !hasGauge()) {
            stagger(fighter.now());
        } else if (!isStaggered() && !(hasGauge() && seconds == 0)) {
            shake(false, fighter.now(), seconds);
        }
    }

    /** The move that took its last stamina is over. */
    void collapseWinded(long from) {
        if (hasGauge()) {
            fighter.stamina().catchBreath();
        } else {
            stagger(from);
        }
    }

    void stagger(long from) {
        shake(true, from, fighter.numbers().hurt().stagger());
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
        fighter.interrupt();
    }
}
