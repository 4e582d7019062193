package org.tiltyard.ui.shell;

import java.util.OptionalDouble;

/**
 * Says which frames to draw. A paused fight that nobody touches is drawn only now and then, which leaves the cores to the
 * matches that are played in the background.
 */
final class FramePace {
    /** The camera has nearly come to rest by then. */
    private static final double SECONDS_OF_EVERY_FRAME = 1.5;

    private static final double SECONDS_BETWEEN_IDLE_FRAMES = 0.2;

    private double sinceMotion;
    private double sinceDrawn;
    private long shownTime = -1;

    /** The picture is about to change, as when a person does something in the arena. */
    void wake() {
        sinceMotion = 0;
    }

    /**
     * The real seconds since the last frame that was drawn, or nothing if this one is passed over.
     *
     * @param moving whether the picture changes even while the match time stands still
     */
    OptionalDouble next(double realSeconds, long matchTime, boolean moving) {
        boolean changed = moving || matchTime != shownTime;
        shownTime = matchTime;
        sinceMotion = changed ? 0 : sinceMotion + realSeconds;
        sinceDrawn += realSeconds;
        if (!changed && sinceMotion > SECONDS_OF_EVERY_FRAME && sinceDrawn < SECONDS_BETWEEN_IDLE_FRAMES) {
            return OptionalDouble.empty();
        }
        OptionalDouble elapsed = OptionalDouble.of(sinceDrawn);
        sinceDrawn = 0;
        return elapsed;
    }
}
