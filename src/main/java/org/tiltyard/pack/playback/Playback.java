package org.tiltyard.pack.playback;

import java.util.OptionalLong;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.combat.world.Unit;
import org.tiltyard.pack.model.Matchup;

/** A match that is being played from a replay. Inputs made along the way join the replay. */
public final class Playback {
    private final Match match;
    private Replay replay;
    private Matchup matchup;
    private int applied;
    private boolean waits = true;
    /** The checksum as the last tick left it, once inputs for the next have been applied. */
    private OptionalLong beforeInputs = OptionalLong.empty();

    public Playback(Replay replay) {
        this.replay = replay;
        matchup = replay.matchup();
        match = new Match(matchup.setup(), replay.seed());
    }

    public Match match() {
        return match;
    }

    public Replay replay() {
        return replay;
    }

    /** The rules in force now, after the live edits so far. */
    public Matchup matchup() {
        return matchup;
    }

    /** The last tick played; -1 before the first. */
    public long tick() {
        return match.world().tick();
    }

    /** Plays a tick, unless the match is over or waits for a person's press. Returns whether it did. */
    public boolean step() {
        applyDueInputs();
        if (match.isOver() || awaitsPress()) {
            return false;
        }
        match.step();
        beforeInputs = OptionalLong.empty();
        // At once, so that a fight played again to this tick stands as it did when they had been given.
        applyDueInputs();
        return true;
    }

    /** Plays through a tick, or as near to it as the match goes. */
    public void playTo(long lastTick) {
        boolean played = true;
        while (played && tick() < lastTick) {
            played = step();
        }
    }

    /** The match's checksum at the end of the last tick played, whatever has been pressed or edited since. */
    public long checksum() {
        return beforeInputs.orElseGet(match::checksum);
    }

    /** From now on a unit that has no press acts for itself. It is for a fight that follows another's presses. */
    public void neverWait() {
        waits = false;
    }

    public void press(int unit, Press press) {
        add(new Input.Pressed(tick() + 1, unit, press));
    }

    /** The matchup must have the structure of the running one. */
    public void edit(Matchup edited) {
        add(new Input.Edited(tick() + 1, edited));
    }

    /** Only a fight with presses in it can be waiting for one, and not while the replay holds the next. */
    public boolean awaitsPress() {
        return waits
                && applied > 0
                && applied == replay.inputs().size()
                && match.units().stream().anyMatch(Unit::awaitsPress);
    }

    private void add(Input input) {
        replay = replay.then(input);
        applyDueInputs();
    }

    private void applyDueInputs() {
        for (; applied < replay.inputs().size() && replay.inputs().get(applied).tick() <= tick() + 1; applied++) {
            beforeInputs = OptionalLong.of(checksum());
            Input input = replay.inputs().get(applied);
            if (input instanceof Input.Edited edit) {
                matchup = edit.matchup();
                match.retune(matchup.setup());
            } else if (input instanceof Input.Pressed pressed
                    && pressed.unit() < match.units().size()) {
                match.units().get(pressed.unit()).press(pressed.press());
            }
        }
    }
}
