package org.tiltyard.ui.panels.gunfight;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import javafx.application.Platform;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.terms.Press;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.state.KeptFight;
import org.tiltyard.io.state.KeptFile;
import org.tiltyard.io.state.StateFolder;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;

final class DuelByHandTest extends InTheWindow {
    @Test
    void aDuelPlayedByHandSurvivesARestartAndIsFinishedWithTheSameDice() throws IOException {
        interact(() -> {
            models.fightPlayer().playing().set(false);
            models.scenarios().choose("textbook-duel");
            models.fightPlayer().playSeed(seedOfALongDuel());
        });
        await("the panel", () -> lookup("#turn").queryLabeled().getText().equals("Before the first turn"));
        clickOn("#gunfight-control");
        assertThat(textOf("#orders")).contains("Fire 50%", "Base +50");
        assertThat(read(() -> lookup("#order-reload").query().isDisabled())).isTrue();
        clickOn("#order-fire");
        Replay unbroken = read(() -> models.fightPlayer().replay());

        restart();
        await(
                "the restored duel",
                () -> lookup("#turn").queryLabeled().getText().equals("Turn 2: First shooter's order"));
        while (!read(() -> models.fightPlayer().isOver())) {
            clickOn("#order-fire");
        }
        assertThat(read(() -> models.fightPlayer().b().match().checksum()))
                .isEqualTo(firingToTheEnd(unbroken).checksum());
        assertThat(textOf("#gunfight")).contains("wins in 3 turns");

        clickOn("#journal").clickOn("#confirm");
        awaitNoDialog();
        assertThat(Files.readString(scratch.resolve("textbook-duel-" + unbroken.seed() + "-journal.md")))
                .contains("wins after 3 turns.", "## Turn 1");
        interact(stage::hide);
        assertThat(keptFights().files()).isEmpty();
    }

    @Test
    void aDamagedFightIsReportedAndSetAside() throws IOException {
        Path file = Files.createDirectories(keptFights().folder())
                .resolve(keptFights().stem() + ".replay");
        Files.writeString(file, "{ torn");
        restart();
        assertThat(textOf(".dialog-pane")).contains("damaged");
        assertThat(read(() -> models.scenarios().scenarioId())).isEqualTo("skirmish");
        assertThat(file.resolveSibling("damaged-1-" + file.getFileName())).hasContent("{ torn");
    }

    private void restart() {
        interact(() -> {
            Platform.setImplicitExit(false);
            stage.hide();
        });
        open(PackFolder.open(packFolder()));
    }

    private KeptFile.Series keptFights() {
        return KeptFight.of(StateFolder.path(), PackFolder.open(packFolder()));
    }

    private static long seedOfALongDuel() {
        Setup setup = Packs.matchup("textbook-duel").setup();
        return LongStream.range(1, 1000)
                .filter(seed -> new Match(setup, seed).playToEnd().world().tick() == 3)
                .findFirst()
                .orElseThrow();
    }

    private static Match firingToTheEnd(Replay replay) {
        Playback playback = new Playback(replay);
        playback.playTo(Long.MAX_VALUE);
        while (!playback.match().isOver()) {
            playback.press(0, Press.of("fire"));
            playback.step();
        }
        return playback.match();
    }
}
