package org.tiltyard.combat.trigger;

import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;

/** How often one unit has used one ability or move, and when it may again. Times are on the unit's clock. */
public final class Usage {
    private long readyAt = Clock.LONG_AGO;
    private int used;

    /** @param uses null for no limit */
    public boolean isReady(@Nullable Integer uses, long now) {
        return now >= readyAt && (uses == null || used < uses);
    }

    public long readyAt() {
        return readyAt;
    }

    public void use(long time, long cooldown) {
        used++;
        readyAt = time + cooldown;
    }

    public void restore() {
        readyAt = Clock.LONG_AGO;
        used = 0;
    }

    /** Such as "ready in 2.5 s, 2 uses left". */
    public String inWords(@Nullable Integer uses, long now) {
        if (uses != null && used >= uses) {
            return "used up";
        }
        return (now >= readyAt ? "ready" : "ready in " + Numbers.fixed(Clock.seconds(readyAt - now), 1) + " s")
                + (uses == null ? "" : ", " + Numbers.counted(uses - used, "use") + " left");
    }
}
