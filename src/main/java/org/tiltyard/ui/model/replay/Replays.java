package org.tiltyard.ui.model.replay;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.replay.Recording;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.playback.Input;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.editing.Selection;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;

/** Records the fight on show, and puts a recorded one on. */
public final class Replays {
    private final ScenarioSelection scenarios;
    private final FightPlayer fightPlayer;
    private final Selection selection;
    private @Nullable Replay opened;

    /** A replay that has been played through to where it was saved. That may take long, and any thread can do it. */
    public record Tried(Replay replay, Playback playback, boolean reproduced) {
        public static Tried of(Recording recording) {
            Playback playback = new Playback(recording.replay());
            return new Tried(recording.replay(), playback, recording.isReproducedBy(playback));
        }
    }

    public Replays(ScenarioSelection scenarios, FightPlayer fightPlayer, Selection selection) {
        this.scenarios = scenarios;
        this.fightPlayer = fightPlayer;
        this.selection = selection;
    }

    /** The fight on show, as far as it has been played. */
    public Recording record() {
        fightPlayer.finishSeek();
        return Recording.of(fightPlayer.b().playback());
    }

    /** The same, with the fight left standing where it was recorded. */
    public Recording pauseAndRecord() {
        fightPlayer.playing().set(false);
        return record();
    }

    /**
     * Shows a replay, paused where it was saved. The pack and its edits stay as they are.
     *
     * @return what the person should be told about it, if anything
     */
    public List<String> show(Recording recording) {
        return show(Tried.of(recording));
    }

    /** The same, for a replay that has been played through already. */
    public List<String> show(Tried tried) {
        Playback trial = tried.playback();
        Replay replay = tried.replay();
        List<String> remarks = new ArrayList<>();
        if (!tried.reproduced()) {
            remarks.add(Recording.DIFFERS);
        }

        try {
            scenarios.borrow(replay.matchup());
        } catch (BadInput unplayable) {
            remarks.add("The replay's scenario cannot be played under your pack: " + unplayable.reason());
        }
        if (playsOtherwise(trial.matchup())) {
            remarks.add(
                    "The replay plays by the numbers that it was saved with, which differ from your pack's. Restart to use yours.");
        }
        opened = replay;
        fightPlayer.playing().set(false);
        fightPlayer.load(replay, trial.match().world().now());
        selection.selectUnit(replay.inputs().stream()
                .filter(Input.Pressed.class::isInstance)
                .map(input -> ((Input.Pressed) input).unit())
                .reduce(0, (earlier, later) -> later));
        return remarks;
    }

    /** Whether the fight on show came from a file, and nothing has been added to it. */
    boolean showsAnOpenedReplay() {
        return fightPlayer.replay().equals(opened);
    }

    private boolean playsOtherwise(Matchup recorded) {
        return Difference.between(recorded.rules(), scenarios.sides().get().b().rules()).stream()
                .map(difference -> difference.path().row())
                .anyMatch(row -> row.equals(Scenario.TABLE.path(recorded.scenarioId()))
                        || recorded.setup().rules().uses().rows().contains(row));
    }
}
