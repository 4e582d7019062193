package org.tiltyard.pack;

import org.tiltyard.sim.Match;
import org.tiltyard.sim.Press;
import org.tiltyard.sim.Unit;

/** A match that is being played from a replay. Inputs made along the way join the replay. */
public final class Playback {
    private final Match match;
    private Replay replay;
    private Matchup matchup;
    private int applied;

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
        return true;
    }

    public void press(int unit, Press press) {
        add(new Input.Pressed(tick() + 1, unit, press));
    }

    /** The matchup must have the structure of the running one. */
    public void edit(Matchup edited) {
        add(new Input.Edited(tick() + 1, edited));
    }

    /** Only a fight with presses in it can be waiting for one. */
    public boolean awaitsPress() {
        return applied > 0 && match.units().stream().anyMatch(Unit::awaitsPress);
    }

    private void add(Input input) {
        replay = replay.then(input);
        applyDueInputs();
    }

    private void applyDueInputs() {
        for (; applied < replay.inputs().size() && replay.inputs().get(applied).tick() <= tick() + 1; applied++) {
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
