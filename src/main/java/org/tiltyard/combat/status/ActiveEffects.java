package org.tiltyard.combat.status;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.sim.pool.Pool;
import org.tiltyard.sim.time.Clock;

/** The effects on one unit, and what their modifiers come to. */
public final class ActiveEffects {
    private final Pool<ActiveEffect> pool = new Pool<>();
    private final Modifiers modifiers = new Modifiers();
    private long firstEnd = Clock.NEVER;
    private long disabledUntil = Clock.LONG_AGO;
    private boolean disabled;
    private boolean unsettled;
    private double attackSpeed = 1;

    public boolean isDisabled() {
        return disabled;
    }

    public Modifiers modifiers() {
        return modifiers;
    }

    /** What becomes of a walking speed. One who means to stand still does. */
    public double speed(double base) {
        return pool.count() == 0 || base == 0 ? base : modifiers.of(BuiltInStat.SPEED, base);
    }

    /** How many times as fast as usual it attacks. */
    public double attackSpeed() {
        return attackSpeed;
    }

    public boolean has(String id) {
        return find(id) != null;
    }

    /** It is 0 without the effect. */
    public int stacks(String id) {
        ActiveEffect active = find(id);
        return active == null ? 0 : active.stacks();
    }

    public boolean hasTag(Tag tag) {
        for (int place = 0; place < pool.count(); place++) {
            if (get(place).effect().hasTag(tag)) {
                return true;
            }
        }
        return false;
    }

    public boolean isEmpty() {
        return pool.count() == 0;
    }

    public int count() {
        return pool.count();
    }

    /** In the order that they took hold. */
    public ActiveEffect get(int place) {
        return pool.get(place);
    }

    /** For showing. They are pooled, so keep none past the tick. */
    public List<ActiveEffect> active() {
        return pool.copyOfThoseInUse();
    }

    /** When the first of their periods ends, on the unit's clock. */
    public long nextPeriod() {
        long first = Clock.NEVER;
        for (int place = 0; place < pool.count(); place++) {
            first = Math.min(first, get(place).nextPeriod());
        }
        return first;
    }

    /** Call this before the unit's clock moves on to a time, so that a period which ends with its effect is paid. */
    public void payPeriods(long time, Consumer<EffectStack> payee) {
        for (int place = 0; place < pool.count(); place++) {
            get(place).payPeriods(time, payee);
        }
    }

    /** Brings the modifiers up to date. They wait for this, so that effects which arrive together do not see each other. */
    public void settle() {
        if (!unsettled) {
            return;
        }
        unsettled = false;
        modifiers.clear();
        for (int place = 0; place < pool.count(); place++) {
            for (int stack = 0; stack < get(place).stacks(); stack++) {
                List<Modifier> own = get(place).stack(stack).effect().modifiers();
                for (int index = 0; index < own.size(); index++) {
                    modifiers.add(own.get(index));
                }
            }
        }
        attackSpeed = modifiers.of(BuiltInStat.ATTACK_SPEED, 1);
    }

    /** When the last stun or freeze ends or ended, on the unit's clock. What follows it counts from then. */
    long disabledUntil() {
        return disabledUntil;
    }

    /** See {@link ActiveEffect#add}. */
    @Nullable
    EffectStack apply(TimedEffect timed, long now, long rank) {
        ActiveEffect active = find(timed.effect().id());
        if (active == null) {
            if (pool.isExhausted()) {
                pool.grow(new ActiveEffect(timed.effect()));
            }
            active = pool.take();
            active.start(timed.effect(), now);
        }
        EffectStack stack = active.add(timed, now, rank);
        noteChange(now);
        return stack;
    }

    void expire(long now) {
        if (now >= firstEnd) {
            for (int place = 0; place < pool.count(); place++) {
                get(place).expire(now);
            }
            dropTheEnded(now);
            settle();
        }
    }

    /** Ends an effect by its id, and every effect with a tag. */
    void cleanse(@Nullable String id, @Nullable Tag tag, long now) {
        for (int place = 0; place < pool.count(); place++) {
            EffectSpec effect = get(place).effect();
            if (effect.id().equals(id) || (tag != null && effect.hasTag(tag))) {
                get(place).expire(Clock.NEVER);
            }
        }
        dropTheEnded(now);
    }

    void clear() {
        pool.releaseAll();
        noteChange(Clock.LONG_AGO);
        settle();
    }

    private @Nullable ActiveEffect find(String id) {
        for (int place = 0; place < pool.count(); place++) {
            if (get(place).effect().id().equals(id)) {
                return get(place);
            }
        }
        return null;
    }

    private void dropTheEnded(long now) {
        pool.releaseIf(active -> active.stacks() == 0);
        noteChange(now);
    }

    private void noteChange(long now) {
        unsettled = true;
        firstEnd = Clock.NEVER;
        disabled = false;
        disabledUntil = Math.min(disabledUntil, now);
        for (int place = 0; place < pool.count(); place++) {
            ActiveEffect active = get(place);
            firstEnd = Math.min(firstEnd, active.firstEnd());
            if (active.effect().row().disables()) {
                disabled = true;
                disabledUntil = Math.max(disabledUntil, active.end());
            }
        }
    }
}
