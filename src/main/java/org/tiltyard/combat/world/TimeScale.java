package org.tiltyard.combat.world;

import org.tiltyard.combat.terms.Team;
import org.tiltyard.sim.time.Clock;

/** Hit-stop and slow time. Match time runs on through both; the units' own clocks do not. */
public final class TimeScale {
    private final double[] pace = {1, 1};
    private final double[] paceAskedFor = {1, 1};
    private final long[] elapsed = new long[2];
    private long now;
    private long stoppedUntil;
    private long stoppedAt = Clock.LONG_AGO;
    private boolean frozen;
    private boolean anySlowed;

    /** Stops the whole fight. It replaces a running stop; of several asked for in one tick, the longest counts. */
    public void hitStop(long duration) {
        stoppedUntil = stoppedAt == now ? Math.max(stoppedUntil, now + duration) : now + duration;
        stoppedAt = now;
    }

    /** Slows a team for the next tick. Whoever slows it asks again each tick, and the slowest pace counts. */
    public void slow(Team team, double share) {
        paceAskedFor[team.ordinal()] = Math.min(paceAskedFor[team.ordinal()], share);
        anySlowed = true;
    }

    /** Whether the current tick lies wholly within a hit-stop. */
    public boolean isFrozen() {
        return frozen;
    }

    /** The share of match time that passes for a team. */
    public double pace(Team team) {
        return pace[team.ordinal()];
    }

    /** How much of a team's own time the current tick covers. */
    public long elapsed(Team team) {
        return elapsed[team.ordinal()];
    }

    void passTo(long time) {
        long running = Math.max(0, time - Math.max(now, stoppedUntil));
        frozen = running == 0 && time > now;
        now = time;
        if (anySlowed) {
            passSlowly(running);
        } else {
            elapsed[0] = running;
            elapsed[1] = running;
        }
    }

    private void passSlowly(long running) {
        for (int team = 0; team < pace.length; team++) {
            if (!frozen) {
                pace[team] = paceAskedFor[team];
                paceAskedFor[team] = 1;
            }
            elapsed[team] = pace[team] == 1 ? running : Math.round(running * pace[team]);
        }
        anySlowed = frozen || pace[0] != 1 || pace[1] != 1;
    }
}
