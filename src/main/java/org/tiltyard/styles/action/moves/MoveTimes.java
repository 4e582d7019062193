package org.tiltyard.styles.action.moves;

import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.rows.MoveRow;

/** The moments of one move, fixed when it starts. */
public final class MoveTimes {
    private long start;
    private long held;
    private long activeFrom;
    private long activeUntil;
    private long chainPoint;
    private long end;
    private int parts = 1;

    /** @param factor what stance, rage and effects make of the row's times */
    public MoveTimes plan(MoveRow row, double factor, long from, Clock clock) {
        start = from;
        held = 0;
        activeFrom = start + clock.duration(row.startup() * factor);
        activeUntil = activeFrom + Math.max(1, clock.duration(row.active() * factor));
        chainPoint = activeUntil + clock.duration(row.recovery() * factor * row.chainPoint());
        end = activeUntil + clock.duration(row.recovery() * factor);
        parts = row.hits();
        return this;
    }

    /** Puts a charge of some length before the start-up, in place of any that was planned. */
    public void hold(long time) {
        long later = time - held;
        held = time;
        activeFrom += later;
        activeUntil += later;
        chainPoint += later;
        end += later;
    }

    public long held() {
        return held;
    }

    /** When its charge ends and its start-up begins. */
    public long releasedAt() {
        return start + held;
    }

    public long start() {
        return start;
    }

    public long activeFrom() {
        return activeFrom;
    }

    public long activeUntil() {
        return activeUntil;
    }

    public long chainPoint() {
        return chainPoint;
    }

    public long end() {
        return end;
    }

    public int parts() {
        return parts;
    }

    /** When one of the equal parts of the active time begins, counted from 0. */
    public long partStart(int part) {
        return activeFrom + (activeUntil - activeFrom) * part / parts;
    }
}
