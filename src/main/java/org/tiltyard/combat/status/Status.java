package org.tiltyard.combat.status;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.Stats;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.sim.space.Body;
import org.tiltyard.sim.time.Clock;

/**
 * Whether a unit may act, and whether it can be aimed at, struck or pushed. Every style asks here, and a comeback resets it
 * here. Times are on the unit's own clock, except for that of its fall.
 */
public final class Status {
    private final Body body;
    private final ActiveEffects effects = new ActiveEffects();
    private long now;
    private long reelsUntil = Clock.LONG_AGO;

    private long inTheAirUntil = Clock.LONG_AGO;

    /** The latest of the times that hold it back. Every style asks for this several times a tick. */
    private long actsFrom = Clock.LONG_AGO;

    private long castsUntil = Clock.LONG_AGO;
    private boolean castBroken;
    private boolean castWaiting;
    private long fellAt = Clock.NEVER;
    private boolean leaked;
    private boolean untouchable;
    private boolean immovable;
    private boolean actsInTheAir;

    /** Whether {@link #passTo} has anything to look at. Most units on most ticks have no effect and are on the ground. */
    private boolean watching;

    private boolean concealed;
    private boolean sheltered;
    private boolean concealedNext;
    private boolean shelteredNext;

    public Status(Body body) {
        this.body = body;
    }

    public ActiveEffects effects() {
        return effects;
    }

    /** A unit whose health is gone still stands until the tick's end. */
    public boolean isStanding() {
        return fellAt == Clock.NEVER;
    }

    /** The match time of its fall. */
    public long fellAt() {
        return fellAt;
    }

    /** Whether it may walk and attack: it is not stunned, frozen, reeling, staggering, casting or thrown into the air. */
    public boolean mayAct() {
        return now >= actsFrom;
    }

    /** When it may act again, or was last freed to. What it then begins counts from that time. */
    public long actsFrom() {
        return actsFrom;
    }

    /** When its reel or stagger ends, or ended. */
    public long reelsUntil() {
        return reelsUntil;
    }

    /** A unit that cannot be hurt is no target, and does not keep its side in the match. */
    public boolean canBeHurt() {
        return !untouchable;
    }

    /** Whether a swing, a shot or a splash that crosses it can touch it. */
    public boolean canBeStruck() {
        return isStanding() && !untouchable && !sheltered;
    }

    /** Whether an enemy can see it, and so may aim at it. */
    public boolean canBeTargeted() {
        return canBeStruck() && !concealed;
    }

    public boolean isHidden() {
        return concealed || sheltered;
    }

    public boolean canBePushed() {
        return !immovable && !body.isRooted();
    }

    public void makeUntouchable(boolean isUntouchable) {
        untouchable = isUntouchable;
    }

    public void makeImmovable(boolean isImmovable) {
        immovable = isImmovable;
    }

    /** For a unit that jumps. Any other is helpless until it lands. */
    public void letActInTheAir() {
        actsInTheAir = true;
    }

    /**
     * It counts from {@link #publishHiding}, so that all units of a tick see the same, whichever advances first.
     *
     * @param invisible no enemy can aim at it
     * @param outOfReach nothing can touch it either, as under the ground
     */
    public void hide(boolean invisible, boolean outOfReach) {
        concealedNext = invisible;
        shelteredNext = outOfReach;
    }

    public void publishHiding() {
        concealed = concealedNext;
        sheltered = shelteredNext;
    }

    /** Replaces any reel or stagger that is under way. */
    public void reelUntil(long time) {
        reelsUntil = time;
        sumUp();
    }

    /** As {@link #reelUntil}, but it also ends a cast. A mere reel does not, or a caster under attack would start for ever and never act. */
    public void staggerUntil(long time) {
        breakCast();
        reelUntil(time);
    }

    public boolean isCasting() {
        return now < castsUntil;
    }

    /** Holds it still for a cast. */
    public void castUntil(long time) {
        castsUntil = time;
        castBroken = false;
        sumUp();
    }

    /** Whether a cast is ready, and waits only for the unit to finish what it is doing. */
    public boolean isCastWaiting() {
        return castWaiting;
    }

    public void noteCastWaiting(boolean waits) {
        castWaiting = waits;
    }

    /** Whether a stun, a stagger or a launch cut its last cast short. */
    public boolean wasCastBroken() {
        return castBroken;
    }

    /**
     * Adds a stack of an effect. Its modifiers count once {@link ActiveEffects#settle} has been called.
     *
     * @param rank decides between stacks that arrive together
     * @param applier its place among the match's units
     */
    public void apply(TimedEffect timed, long rank, int applier, Stats applierStats, Modifiers applierModifiers) {
        EffectStack stack = effects.apply(timed, now, rank);
        if (stack != null) {
            stack.remember(applier, applierStats, applierModifiers);
        }
        if (timed.effect().row().disables()) {
            breakCast();
        }
        watching = true;
        sumUp();
    }

    /** Ends an effect by its id, and every effect with a tag. As with {@link #apply}, the modifiers wait. */
    public void cleanse(@Nullable String id, @Nullable Tag tag) {
        effects.cleanse(id, tag, now);
        sumUp();
    }

    /** A blow has thrown it up. */
    public void noteLaunch() {
        watching = true;
        breakCast();
        sumUp();
    }

    public void passTo(long time) {
        now = time;
        if (watching) {
            effects.expire(time);
            if (!actsInTheAir && body.isAirborne()) {
                inTheAirUntil = time + 1;
                sumUp();
            }
            watching = body.isAirborne() || !effects.isEmpty();
        }
    }

    public void fall(long matchTime) {
        fellAt = matchTime;
    }

    /** It has left the arena alive, at the end of its route, and so no longer stands. */
    public void leak(long matchTime) {
        leaked = true;
        fall(matchTime);
    }

    public boolean hasLeaked() {
        return leaked;
    }

    /** Stands the unit up again, free of all that was done to it. */
    public void reset() {
        fellAt = Clock.NEVER;
        reelsUntil = Clock.LONG_AGO;
        inTheAirUntil = Clock.LONG_AGO;
        castsUntil = Clock.LONG_AGO;
        castWaiting = false;
        effects.clear();
        sumUp();
    }

    private void breakCast() {
        if (isCasting()) {
            castsUntil = now;
            castBroken = true;
        }
    }

    private void sumUp() {
        actsFrom = Math.max(Math.max(effects.disabledUntil(), castsUntil), Math.max(reelsUntil, inTheAirUntil));
    }
}
