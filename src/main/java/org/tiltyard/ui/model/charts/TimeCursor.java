package org.tiltyard.ui.model.charts;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.tiltyard.sim.space.Geometry;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** The one cursor of the timeline and the charts, and the stretch of the fight that the charts show. Times are match times. */
public final class TimeCursor {
    private static final long SHORTEST_STRETCH = Clock.moment(1);
    private static final int FEWEST_TICKS = 4;
    private static final long WHOLE_FIGHT = Long.MAX_VALUE;
    /** How much one notch of the wheel narrows the stretch, and the pixels that JavaFX reports for a notch. */
    private static final double ZOOM_A_NOTCH = 1.25;

    private static final double PIXELS_A_NOTCH = 40;

    private final FightPlayer fightPlayer;
    private final List<Runnable> listeners = new ArrayList<>();
    private OptionalLong pointed = OptionalLong.empty();
    private long start;
    private long span = WHOLE_FIGHT;
    private boolean resumeAfterScrub;

    public TimeCursor(ScenarioSelection scenarios, FightPlayer fightPlayer) {
        this.fightPlayer = fightPlayer;
        scenarios.onNewFight(sides -> {
            leave();
            showAll();
        });
    }

    /** Is told when the pointer moves or the stretch changes, but not as the fight plays. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** The fight's length, but never too short to draw. */
    public long length() {
        return Math.max(SHORTEST_STRETCH, fightPlayer.length());
    }

    /** The place on the timeline, on a whole tick. Beside A, it runs on after B has ended. */
    public long now() {
        return onATick(Math.min(fightPlayer.time(), fightPlayer.length()));
    }

    public long tickAt(long time) {
        return time / fightPlayer.b().world().clock().tick();
    }

    /** The time under the pointer, while that is over the timeline or a chart. */
    public OptionalLong pointed() {
        return pointed;
    }

    public void pointAt(long time) {
        point(OptionalLong.of(nearestTick(time)));
    }

    public void leave() {
        point(OptionalLong.empty());
    }

    public long from() {
        return Math.max(0, Math.min(start, length() - shownSpan()));
    }

    public long until() {
        return from() + shownSpan();
    }

    public boolean isZoomed() {
        return span < length();
    }

    /**
     * Zooms so that a time keeps its place in the charts.
     *
     * @param wheel how far the wheel has turned, in pixels; a positive turn zooms in
     */
    public void zoom(long around, double wheel) {
        long shortest = Math.max(
                SHORTEST_STRETCH, FEWEST_TICKS * fightPlayer.b().world().clock().tick());
        long wanted = Math.max(shortest, (long) (shownSpan() / Math.pow(ZOOM_A_NOTCH, wheel / PIXELS_A_NOTCH)));
        double share = Geometry.clamp((double) (around - from()) / shownSpan(), 0, 1);
        start = around - (long) (share * wanted);
        span = wanted < length() ? wanted : WHOLE_FIGHT;
        tell();
    }

    /** Moves the stretch by a share of its own length. */
    public void pan(double share) {
        start = from() + (long) (share * shownSpan());
        tell();
    }

    public void showAll() {
        if (span != WHOLE_FIGHT) {
            span = WHOLE_FIGHT;
            tell();
        }
    }

    /** Turns the page when the playing fight runs out of the stretch, unless the designer is pointing at something. */
    public void followPlayback() {
        if (fightPlayer.playing().get() && pointed.isEmpty()) {
            reveal(now());
        }
    }

    /** Pauses and seeks. {@link #endScrub} lets the fight play on if it was playing. */
    public void beginScrub(long time) {
        resumeAfterScrub = fightPlayer.playing().get();
        fightPlayer.playing().set(false);
        scrubTo(time);
    }

    public void scrubTo(long time) {
        fightPlayer.seek(nearestTick(time));
        pointAt(time);
        reveal(time);
    }

    public void endScrub() {
        fightPlayer.playing().set(resumeAfterScrub);
    }

    private void reveal(long time) {
        if (isZoomed() && (time < from() || time > until())) {
            start = time - span / 10;
            tell();
        }
    }

    private void point(OptionalLong time) {
        if (!time.equals(pointed)) {
            pointed = time;
            tell();
        }
    }

    private long onATick(long time) {
        return tickAt(time) * fightPlayer.b().world().clock().tick();
    }

    /** In a fight in turns, a tick is a long way on the timeline. */
    private long nearestTick(long time) {
        return onATick(time + fightPlayer.b().world().clock().tick() / 2);
    }

    private long shownSpan() {
        return Math.min(span, length());
    }

    private void tell() {
        listeners.forEach(Runnable::run);
    }
}
