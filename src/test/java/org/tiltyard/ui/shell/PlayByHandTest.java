package org.tiltyard.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tiltyard.styles.action.fighter.Fighter;
import org.tiltyard.testing.InTheWindow;
import org.tiltyard.testing.Packs;

/** The fight is paused and stepped between keys, so that the presses fall on known ticks. */
final class PlayByHandTest extends InTheWindow {
    private static final String DRILL = """
        scenarios.skirmish={'blue': [{'unit': 'fighters.hero', 'x': 10, 'y': 9}],
          'red': [{'unit': 'fighters.captain', 'x': 11.5, 'y': 9, 'script': [{'at': 1, 'press': 'heavy'}, {'at': 3, 'press': 'heavy'}]}]}""";

    @BeforeEach
    void takeControl() {
        interact(() -> models.draft()
                .edit(Packs.changes(
                        DRILL,
                        "moves.dodge.evasion.distance=0",
                        "moves.heavy.lunge=0",
                        "fighters.captain.health=85",
                        "fighters.captain.stamina=60",
                        "fighters.captain.staminaRegen=0",
                        "fighters.captain.rage=null")));
        interact(models.draft().saver()::save);
        interact(() -> {
            models.fightPlayer().restart();
            lookup("#take-control").queryButton().fire();
            models.fightPlayer().playing().set(false);
        });
    }

    private List<String> happenings() {
        return read(() -> models.fightPlayer().b().events().stream()
                .map(event -> event.type().name())
                .toList());
    }

    @Test
    void aParryADodgeAndAFinisherAreMadeByKeyboardAndReplayedUnderB() {
        pauseAt(1.3);
        press(KeyCode.V);
        pauseAt(1.5);
        release(KeyCode.V);
        pauseAt(3.3);
        type(KeyCode.C);
        pauseAt(3.8);
        type(KeyCode.F);
        pauseAt(4.6);
        type(KeyCode.G);
        pauseAt(6);
        assertThat(happenings()).containsSubsequence("parry", "perfect-dodge", "finisher", "death");
        long played = read(() -> models.fightPlayer().b().match().checksum());

        pauseAt(0.5);
        interact(() -> models.fightPlayer().comparing().set(true));
        interact(() -> models.draft().edit(Packs.changes("fighters.hero.guard.parryWindow=0.05")));
        clickOn("Match").clickOn("Replay my inputs under B");
        pauseAt(6);
        await("A", () -> models.fightPlayer().a().orElseThrow().match().isOver());
        assertThat(read(() -> models.fightPlayer().a().orElseThrow().match().checksum()))
                .isEqualTo(played);
        assertThat(happenings()).contains("block").doesNotContain("parry");
    }

    @Test
    void aRestartLeavesTheFighterInHand() {
        pauseAt(0.5);
        push(KeyCode.SHORTCUT, KeyCode.R);
        await(
                "control to be taken again",
                () -> models.selection().unit().orElseThrow() instanceof Fighter hero && hero.isPlayed());
        assertThat(textOf("#take-control")).isEqualTo("Let go");
    }

    @Test
    void keysGoToTheFightOrToAnEditorButNeverBoth() {
        press(KeyCode.W);
        pauseAt(0.3);
        release(KeyCode.W);
        assertThat(read(() -> models.selection().unit().orElseThrow().body().y()))
                .isLessThan(8.8);

        clickOn("#search").type(KeyCode.F, KeyCode.G);
        pauseAt(0.9);
        assertThat(read(() -> lookup("#search").queryTextInputControl().getText()))
                .isEqualTo("fg");
        assertThat(happenings()).isEmpty();

        type(KeyCode.F1);
        assertThat(read(() -> lookup("#controls-card").query().isVisible())).isTrue();
    }
}
