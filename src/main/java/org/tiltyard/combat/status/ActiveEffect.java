package org.tiltyard.combat.status;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.pool.Pool;
import org.tiltyard.sim.time.Clock;

/** One effect on one unit: its stacks, and when its next period ends. Times are on the unit's clock. These are pooled. */
public final class ActiveEffect {
    private final Pool<EffectStack> pool = new Pool<>();
    private EffectSpec effect;
    private long startedAt;
    private long nextPeriod;

    ActiveEffect(EffectSpec effect) {
        this.effect = effect;
    }

    public EffectSpec effect() {
        return effect;
    }

    public int stacks() {
        return pool.count();
    }

    public EffectStack stack(int index) {
        return pool.get(index);
    }

    /** When its last stack ends. It is {@link Clock#NEVER} for one that lasts until it is cleansed. */
    public long end() {
        long end = Clock.LONG_AGO;
        for (int index = 0; index < pool.count(); index++) {
            end = Math.max(end, stack(index).end);
        }
        return end;
    }

    /** Such as "Poison ×3, 4.2 s", at a time on its bearer's clock. */
    public String inWords(long now) {
        return effect.title()
                + (pool.count() > 1 ? " ×" + pool.count() : "")
                + (end() >= Clock.NEVER ? "" : ", " + Numbers.fixed(Clock.seconds(end() - now), 1) + " s");
    }

    /** Hands over each stack once for each period that ends by a time, while the stack lasts. */
    void payPeriods(long time, Consumer<EffectStack> payee) {
        for (; nextPeriod <= time && effect.period() > 0; nextPeriod += effect.period()) {
            for (int index = 0; index < pool.count(); index++) {
                if (stack(index).end >= nextPeriod) {
                    payee.accept(stack(index));
                }
            }
        }
    }

    void start(EffectSpec started, long now) {
        effect = started;
        pool.releaseAll();
        startedAt = now;
        nextPeriod = Clock.NEVER;
    }

    /** Returns the stack that is now the applier's, or null where all of them stay with earlier appliers. */
    @Nullable
    EffectStack add(TimedEffect timed, long now, long rank) {
        EffectRow row = timed.effect().row();
        long end = endAfter(timed, now);
        EffectStack taken =
                pool.count() < row.maxStacks() ? push(timed.effect()) : toReplace(row.reapply(), now, end, rank);
        if (taken != null) {
            effect = timed.effect();
            taken.effect = effect;
            taken.end = end;
            taken.appliedAt = now;
            taken.rank = rank;
        }
        for (int index = 0; row.reapply() != EffectRow.Reapply.INDEPENDENT && index < pool.count(); index++) {
            stack(index).end = end;
        }
        if (effect.period() == 0 || nextPeriod == Clock.NEVER) {
            nextPeriod = effect.period() == 0 ? Clock.NEVER : now + effect.period();
        }
        return taken;
    }

    long nextPeriod() {
        return nextPeriod;
    }

    long firstEnd() {
        long end = Clock.NEVER;
        for (int index = 0; index < pool.count(); index++) {
            end = Math.min(end, stack(index).end);
        }
        return end;
    }

    void expire(long now) {
        for (int index = 0; index < pool.count(); index++) {
            stack(index).hasEnded = stack(index).end <= now;
        }
        pool.releaseIf(stack -> stack.hasEnded);
    }

    private long endAfter(TimedEffect timed, long now) {
        long fresh = Math.min(Clock.NEVER, now + timed.duration());
        return switch (timed.effect().row().reapply()) {
            case REFRESH -> Math.max(end(), fresh);
            case EXTEND -> pool.count() == 0 ? fresh : Math.min(Clock.NEVER, end() + timed.duration());
            case INDEPENDENT -> fresh;
            // Of those that arrive together, none came first.
            case IGNORE -> startedAt == now ? Math.max(end(), fresh) : end();
        };
    }

    private EffectStack push(EffectSpec pushed) {
        if (pool.isExhausted()) {
            pool.grow(new EffectStack(pushed));
        }
        return pool.take();
    }

    /** With no room for another, a new stack replaces the one that ends first, or else the oldest. */
    private @Nullable EffectStack toReplace(EffectRow.Reapply reapply, long now, long end, long rank) {
        if (reapply == EffectRow.Reapply.IGNORE && startedAt != now) {
            return null;
        }
        EffectStack weakest = stack(0);
        for (int index = 1; index < pool.count(); index++) {
            if (givesWayTo(stack(index), weakest.end, weakest.appliedAt, weakest.rank)) {
                weakest = stack(index);
            }
        }
        long newEnd = reapply == EffectRow.Reapply.INDEPENDENT ? end : weakest.end;
        return givesWayTo(weakest, newEnd, now, rank) ? weakest : null;
    }

    private static boolean givesWayTo(EffectStack stack, long end, long appliedAt, long rank) {
        if (stack.end != end) {
            return stack.end < end;
        }
        return stack.appliedAt != appliedAt ? stack.appliedAt < appliedAt : stack.rank < rank;
    }
}
