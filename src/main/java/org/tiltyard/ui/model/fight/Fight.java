package org.tiltyard.ui.model.fight;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.world.Event;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.combat.world.World;
import org.tiltyard.lab.measures.DamageWindow;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;

/** One playing of a replay in the window, with the history that it has left so far. It only goes forward. */
public final class Fight {
    private static final int EVENTS_KEPT = 5000;

    private final Playback playback;
    private final Curves curves;
    private final FrameHistory frames;
    private final Deque<Event> events = new ArrayDeque<>();
    private long eventsSeen;
    private Optional<Problem> fault = Optional.empty();

    Fight(Replay replay, double dpsSeconds) {
        playback = new Playback(replay);
        curves = new Curves(playback, dpsSeconds);
        frames = new FrameHistory(match());
        world().events().onEvent(this::keep);
        world().putOnShow();
        step();
    }

    /** A fight that is not on show, played to a match time. It never waits for a person, and may be made on any thread. */
    public static Fight playedTo(Replay replay, long time) {
        Fight fight = new Fight(replay, DamageWindow.USUAL_SECONDS);
        fight.playback.neverWait();
        fight.playTo(time);
        return fight;
    }

    /** Plays every tick that is due by a match time. */
    public void playTo(long time) {
        boolean stepped = true;
        while (stepped) {
            stepped = stepToward(time);
        }
    }

    public Playback playback() {
        return playback;
    }

    public Match match() {
        return playback.match();
    }

    public World world() {
        return match().world();
    }

    public Curves curves() {
        return curves;
    }

    public FrameHistory frames() {
        return frames;
    }

    public Optional<Unit> unit(int index) {
        return index >= 0 && index < match().units().size()
                ? Optional.of(match().units().get(index))
                : Optional.empty();
    }

    /** The latest events, oldest first. */
    public List<Event> events() {
        return List.copyOf(events);
    }

    /** Counts every event so far, so that a view can tell when there is news. */
    public long eventsSeen() {
        return eventsSeen;
    }

    /** The newest events back to a match time, newest first. */
    public List<Event> eventsSince(double seconds, int most) {
        List<Event> recent = new ArrayList<>();
        for (Iterator<Event> back = events.descendingIterator(); back.hasNext() && recent.size() < most; ) {
            Event event = back.next();
            if (event.time() < seconds) {
                break;
            }
            recent.add(event);
        }
        return recent;
    }

    /** Plays a tick if one is due by a match time. Returns whether it did. */
    boolean stepToward(long time) {
        return world().now() + world().clock().tick() <= time && step();
    }

    public boolean canGoOn() {
        return fault.isEmpty() && !match().isOver() && !playback.awaitsPress();
    }

    /** The formula that gave no number, and so stopped the fight for good. */
    public Optional<Problem> fault() {
        return fault;
    }

    private boolean step() {
        boolean played = false;
        try {
            played = fault.isEmpty() && playback.step();
        } catch (BadInput stopped) {
            fault = Optional.of(stopped.problems().get(0));
        }
        if (played) {
            curves.sample();
            frames.sample();
        }
        return played;
    }

    private void keep(Event event) {
        eventsSeen++;
        events.add(event);
        if (events.size() > EVENTS_KEPT) {
            events.removeFirst();
        }
    }
}
