package org.tiltyard.ui.model.fight;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.lab.measures.DamageWindow;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.sim.time.Clock;

/**
 * Plays B's fight, and A's beside it in lockstep when they are compared. Going back plays them again from the start, a
 * frame's worth at a time, so that no seek freezes the window.
 */
public final class FightPlayer {
    private static final long FIRST_SEED = 1;

    private static final long WORK_PER_FRAME_NANOS = 10_000_000;

    /** The edit itself has held the window already, and the next frame carries on. */
    private static final long WORK_AFTER_AN_EDIT_NANOS = 4_000_000;

    private static final double SECONDS_BEFORE_REPEAT = 3;

    /** A tick that stands for a whole turn is shown for this long, at normal speed. */
    private static final double LONGEST_TICK_SHOWN = 2.5;

    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final BooleanProperty repeating = new SimpleBooleanProperty(true);
    private final BooleanProperty comparing = new SimpleBooleanProperty();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final DoubleProperty dpsSeconds = new SimpleDoubleProperty(DamageWindow.USUAL_SECONDS);
    private final ReadOnlyLongWrapper seed = new ReadOnlyLongWrapper(FIRST_SEED);
    private final LookAhead lookAhead;
    private Matchup saved;
    private Matchup edited;
    private @Nullable Fight a;
    private Fight b;
    private int watched;
    private long time;
    private double secondsSinceEnd;

    private boolean catchingUp;

    /** @param window runs things on the window's thread */
    public FightPlayer(ScenarioSelection scenarios, Executor window) {
        saved = scenarios.sides().get().a();
        edited = scenarios.sides().get().b();
        scenarios.onNewFight(this::start);
        scenarios.onNewRules(this::edit);
        lookAhead = new LookAhead(window);
        b = new Fight(Replay.of(edited, FIRST_SEED), dpsSeconds.get());
        comparing.addListener((property, was, is) -> rerun(replay().under(this.edited)));
        dpsSeconds.addListener((property, was, is) -> rerun(replay()));
    }

    /** The seed of the fight on show. */
    public ReadOnlyLongProperty seed() {
        return seed.getReadOnlyProperty();
    }

    public BooleanProperty playing() {
        return playing;
    }

    /** Whether a finished fight starts again by itself. */
    public BooleanProperty repeating() {
        return repeating;
    }

    public BooleanProperty comparing() {
        return comparing;
    }

    public DoubleProperty speed() {
        return speed;
    }

    /** How many seconds the DPS curve averages over. */
    public DoubleProperty dpsSeconds() {
        return dpsSeconds;
    }

    /** Present while A and B are compared. */
    public Optional<Fight> a() {
        return Optional.ofNullable(a);
    }

    public Fight b() {
        return b;
    }

    public List<Fight> fights() {
        return a == null ? List.of(b) : List.of(a, b);
    }

    public Replay replay() {
        return b.playback().replay();
    }

    public Preview preview() {
        return lookAhead.preview();
    }

    /** The match time on show. It runs on between ticks. */
    public long time() {
        return time;
    }

    /** How long ago, in real seconds, the fights ended. What was rising or fading then goes on doing so. */
    public double secondsSinceEnd() {
        return secondsSinceEnd;
    }

    public long length() {
        return Math.max(preview().end(), playedTime());
    }

    /** How many of the match's seconds pass in a real one, at normal speed. It is over 1 where a tick is a long turn. */
    public double pace() {
        return Math.max(1, Clock.seconds(tickLength()) / LONGEST_TICK_SHOWN);
    }

    /** What first differed between A and B, or empty while that is not known. */
    public String partingWords() {
        return lookAhead.partingWords();
    }

    /** Called once a frame. */
    public void advance(double realSeconds) {
        boolean caughtUp = catchUp(WORK_PER_FRAME_NANOS);
        if (playing.get() && caughtUp) {
            // A fight that has stopped still shows its last tick through.
            long limit = canGoOn() ? Clock.NEVER : playedTime() + tickLength() - 1;
            time = Math.min(limit, time + Clock.moment(realSeconds * speed.get() * pace()));
            catchUp(WORK_PER_FRAME_NANOS);
            lingerAtTheEnd(time == limit && isOver() ? realSeconds : 0);
        }
        refreshPreview();
    }

    /** Whether a seek is still on its way to the time on show. */
    public boolean isCatchingUp() {
        return catchingUp;
    }

    public boolean isOver() {
        return fights().stream().allMatch(fight -> fight.match().isOver());
    }

    /** Why a fight on show has stopped before its end. */
    public Optional<Problem> fault() {
        return b.fault()
                .or(() -> a().flatMap(Fight::fault)
                        .map(fault -> Problem.error(fault.path(), "Under A: " + fault.message())));
    }

    /** Ends any pause and any comparison, as when another pack has been opened. */
    public void playAlone() {
        comparing.set(false);
        playing.set(true);
    }

    public void togglePlaying() {
        if (!playing.get() && isOver()) {
            seek(0);
        }
        playing.set(!playing.get());
    }

    public void seek(long target) {
        time = Math.max(0, target);
        secondsSinceEnd = 0;
        if (time < playedTime()) {
            startFights(replay());
        }
        catchUp(WORK_PER_FRAME_NANOS);
    }

    /** Pauses, and goes forward or back by whole ticks. */
    public void step(int ticks) {
        playing.set(false);
        seek((playedTime() / tickLength() + ticks) * tickLength());
    }

    /** Starts afresh under the current rules, without the presses and live edits so far. */
    public void restart() {
        playSeed(seed.get());
    }

    public void jumpToParting() {
        preview().parting().ifPresent(parting -> {
            playing.set(false);
            seek(parting);
        });
    }

    /** Sets the recorded presses going again from the start, under A and under B. */
    public void replayPresses() {
        time = 0;
        comparing.set(true);
        rerun(replay().under(edited));
        playing.set(true);
    }

    /** Gives a unit a person's command, in both fights alike. Inputs that came later are dropped. */
    public void press(int unit, Press press) {
        if (!b.match().isOver()) {
            fights().forEach(fight -> fight.playback().press(unit, press));
            lookAhead.discard();
        }
    }

    /** Gives a unit its order for the next turn, and plays that turn once nobody else is waited for. */
    public void order(int unit, Press press) {
        press(unit, press);
        if (!b.playback().awaitsPress()) {
            seek(b.world().now() + tickLength());
        }
    }

    /** Shows a recorded fight, at a match time. */
    public void load(Replay replay, long at) {
        seed.set(replay.seed());
        time = at;
        rerun(replay);
    }

    /** Starts afresh with other dice. */
    public void playSeed(long newSeed) {
        load(Replay.of(edited, newSeed), 0);
    }

    private void start(ScenarioSelection.Sides sides) {
        saved = sides.a();
        edited = sides.b();
        restart();
    }

    /** Alone, B takes an edit as it plays. Beside A, it is played again to the same moment, so the two stay comparable. */
    private void edit(ScenarioSelection.Sides sides) {
        saved = sides.a();
        edited = sides.b();
        if (b.fault().isPresent() || !edited.setup().hasStructureOf(b.match().setup())) {
            restart();
        } else if (comparing.get()) {
            rerun(replay().under(edited));
        } else {
            b.playback().edit(edited);
            lookAhead.outdate();
        }
    }

    /** For when a fight must be read whole, however long that holds the window. */
    public void finishSeek() {
        while (catchingUp) {
            catchUp(WORK_PER_FRAME_NANOS);
        }
    }

    public void close() {
        lookAhead.close();
    }

    private void rerun(Replay replay) {
        secondsSinceEnd = 0;
        startFights(replay);
        lookAhead.outdate();
        catchUp(WORK_AFTER_AN_EDIT_NANOS);
    }

    private void startFights(Replay replay) {
        // A press names its unit by a place in the roster, which means nothing in another scenario.
        Replay underA =
                saved.scenarioId().equals(edited.scenarioId()) ? replay.under(saved) : Replay.of(saved, replay.seed());
        a = comparing.get() ? new Fight(underA, dpsSeconds.get()) : null;
        if (a != null) {
            a.playback().neverWait();
        }
        b = new Fight(replay, dpsSeconds.get());
        watch(watched);
    }

    /** Has the charts keep a unit's gauges, in this fight and in each that follows. */
    public void watch(int unit) {
        watched = unit;
        fights().forEach(fight -> fight.curves().watch(unit));
    }

    /** While B waits for a person, so does A. */
    private boolean canGoOn() {
        return !b.playback().awaitsPress() && fights().stream().anyMatch(Fight::canGoOn);
    }

    /** Returns false when this much work was not enough. */
    private boolean catchUp(long nanos) {
        long deadline = System.nanoTime() + nanos;
        catchingUp = true;
        while (stepBoth()) {
            if (System.nanoTime() > deadline) {
                return false;
            }
        }
        catchingUp = false;
        return true;
    }

    /** A fight played by hand is never thrown away unasked. */
    private void lingerAtTheEnd(double realSeconds) {
        secondsSinceEnd = realSeconds == 0 ? 0 : secondsSinceEnd + realSeconds;
        if (secondsSinceEnd > SECONDS_BEFORE_REPEAT) {
            if (repeating.get() && !replay().hasPresses()) {
                restart();
            } else {
                playing.set(false);
            }
        }
    }

    /** What lies ahead of a person who is playing is not known yet, so the preview waits for a pause. */
    private void refreshPreview() {
        boolean beingPlayed =
                playing.get() && !b.playback().awaitsPress() && replay().hasPresses() && !comparing.get() && !isOver();
        if (lookAhead.isDue(time) && !beingPlayed) {
            lookAhead.start(a == null ? null : a.playback().replay(), replay(), time, tickLength(), dpsSeconds.get());
        }
    }

    private long playedTime() {
        return Math.max(b.world().now(), a == null ? 0 : a.world().now());
    }

    private long tickLength() {
        return b.world().clock().tick();
    }

    private boolean stepBoth() {
        boolean steppedB = b.stepToward(time);
        long timeForA = b.playback().awaitsPress() ? Math.min(time, b.world().now()) : time;
        return (a != null && a.stepToward(timeForA)) || steppedB;
    }
}
