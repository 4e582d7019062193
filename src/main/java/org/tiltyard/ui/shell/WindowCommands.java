package org.tiltyard.ui.shell;

import static org.tiltyard.ui.widgets.MenuAction.toggle;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.ButtonType;
import org.tiltyard.io.replay.Release;
import org.tiltyard.io.state.StateFolder;
import org.tiltyard.ui.arena.play.ControlsCard;
import org.tiltyard.ui.arena.play.Player;
import org.tiltyard.ui.model.draft.Draft;
import org.tiltyard.ui.model.fight.FightPlayer;
import org.tiltyard.ui.model.fight.ScenarioSelection;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;
import org.tiltyard.ui.widgets.forms.Dialogs;

/** The commands that belong to a model, and so to no one view. */
final class WindowCommands {
    private static final List<Integer> DPS_SECONDS = List.of(1, 3, 5, 10, 30);

    private final Commands commands;

    WindowCommands(Commands commands) {
        this.commands = commands;
    }

    void addHistory(Draft draft) {
        commands.add(
                "Edit",
                new MenuAction("Undo", "Shortcut+Z", draft::undo).enabledWhen(draft::canUndo),
                new MenuAction("Redo", "Shortcut+Shift+Z", draft::redo).enabledWhen(draft::canRedo),
                new MenuAction("Revert all changes", draft::revertAll).enabledWhen(draft::isDirty));
    }

    void addPlayback(FightPlayer fightPlayer, Runnable showTheArena) {
        commands.add(
                "Match",
                new MenuAction("Play or pause", "Shortcut+P", fightPlayer::togglePlaying),
                new MenuAction("One tick on", "Shortcut+Period", () -> fightPlayer.step(1)),
                new MenuAction("One tick back", "Shortcut+Comma", () -> fightPlayer.step(-1)),
                new MenuAction("Restart", "Shortcut+R", fightPlayer::restart),
                new MenuAction(
                        "Next seed",
                        "Shortcut+Shift+R",
                        () -> fightPlayer.playSeed(fightPlayer.seed().get() + 1)),
                toggle("Repeat when over", "", fightPlayer.repeating()));
        commands.add(
                "Match",
                toggle("Compare A with B", "Shortcut+B", fightPlayer.comparing()),
                new MenuAction("Go to where A and B part", "Shortcut+J", fightPlayer::jumpToParting)
                        .enabledWhen(() -> fightPlayer.preview().parting().isPresent())
                        .after(showTheArena));
    }

    void addPlayByHand(Player player, FightPlayer fightPlayer) {
        commands.add(
                "Match",
                new MenuAction("Take control, or let go", "Shortcut+T", player::toggleControl)
                        .shownWhen(() -> hasFighters(fightPlayer)),
                new MenuAction("Replay my inputs under B", () -> {
                            player.letGo();
                            fightPlayer.replayPresses();
                        })
                        .shownWhen(() -> fightPlayer.replay().hasPresses()));
    }

    static boolean hasFighters(FightPlayer fightPlayer) {
        return !fightPlayer.b().frames().fighters().isEmpty();
    }

    void addScenarios(ScenarioSelection scenarios, Node owner) {
        commands.addChanging(
                "Match/Play scenario",
                () -> scenarios.scenarioIds().stream()
                        .map(id -> new MenuAction(scenarios.titleOf(id), () -> play(scenarios, id, owner))
                                .tickedWhen(() -> scenarios.scenarioId().equals(id)))
                        .toList());
    }

    static void play(ScenarioSelection scenarios, String id, Node owner) {
        Dialogs.attempt(owner, "This scenario cannot be played", () -> scenarios.choose(id));
    }

    void addDpsWindow(FightPlayer fightPlayer) {
        commands.add(
                "View/Average DPS over",
                DPS_SECONDS.stream()
                        .map(seconds -> new MenuAction(
                                        seconds + " s",
                                        () -> fightPlayer.dpsSeconds().set(seconds))
                                .tickedWhen(() -> fightPlayer.dpsSeconds().get() == seconds)
                                .shownWhen(() -> !fightPlayer.replay().matchup().isTurnBased()))
                        .toList());
    }

    void addHelp(ControlsCard card) {
        commands.add(
                "Help",
                new MenuAction("Controls", "F1", card::toggle),
                new MenuAction(
                        "About Tiltyard",
                        () -> Dialogs.choose(
                                card,
                                Release.name(),
                                "A combat sandbox and balancing tool.\n\nIt keeps its layout, unsaved edits and unfinished fights in "
                                        + StateFolder.path(),
                                List.of(ButtonType.CLOSE),
                                answer -> {})));
    }

    void addThemes(BooleanProperty dark) {
        commands.add(
                "View",
                new MenuAction("Dark theme", () -> dark.set(true)).tickedWhen(dark::get),
                new MenuAction("Light theme", () -> dark.set(false)).tickedWhen(() -> !dark.get()));
    }
}
