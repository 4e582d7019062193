package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.io.sources.Game;
import org.tiltyard.testing.Terminal;

/** What {@code PATH=VALUE} means is the same in every command. */
final class AssignmentsTest {
    private Game game;

    @BeforeEach
    void startAPack(@TempDir Path scratch) {
        game = new Game(scratch)
                .own("troops.json", "{`a`: {`damage`: 10, `tags`: [`x`, `y`, `z`]}, `b`: {`health`: 80}}")
                .own("targets.json", "{`quick`: {`scenario`: `duel`, `measure`: `seconds`, `high`: 60}}")
                .own("scenarios/duel.json", """
{`set`: {`troops.a.damage`: 40}, `blue`: [{`unit`: `troops.a`, `x`: 5, `y`: 5}], `red`: [{`unit`: `troops.b`, `x`: 6, `y`: 5}]}""");
    }

    @Test
    void tuningGoesByTheScenariosTargetsWhenItIsGivenNone() {
        game.own("targets.json", "{`slow`: {`scenario`: `duel`, `measure`: `seconds`, `low`: 3, `high`: 9}}");
        assertThat(out("tune", "duel", "--matches", 2, "--vary", "troops.b.health=10:1000"))
                .contains("Reached")
                .isEqualTo(out(
                        "tune",
                        "duel",
                        "--matches",
                        2,
                        "--vary",
                        "troops.b.health=10:1000",
                        "--target",
                        "seconds=3:9"));
    }

    @Test
    void aFactorWorksFromWhatTheScenarioPlaysWith() {
        String doubled = "troops.a.damage*=2";
        String eighty = "troops.a.damage=80";
        assertThat(out("check", "--matches", 2, "--set", doubled))
                .isEqualTo(out("check", "--matches", 2, "--set", eighty))
                .isNotEqualTo(out("check", "--matches", 2, "--set", "troops.a.damage=20"));
        assertThat(out("explain", "a", "b", "--scenario", "duel", "--set", doubled))
                .isEqualTo(out("explain", "a", "b", "--scenario", "duel", "--set", eighty));
        assertThat(out("compare", "duel", "--matches", 2, "--json", "--set-a", doubled))
                .isEqualTo(out("compare", "duel", "--matches", 2, "--json", "--set-a", eighty));
    }

    @Test
    void aChangeNeedOnlySuitTheScenarioThatItIsPlayedIn() {
        // The pack's own damage of 10 cannot lose 20.
        assertThat(out("check", "--matches", 2, "--set", "troops.a.damage-=20"))
                .isEqualTo(out("check", "--matches", 2, "--set", "troops.a.damage=20"));
        game.own("scenarios/slow.json", """
{`tickRate`: 10, `blue`: [{`unit`: `troops.a`, `x`: 5, `y`: 5}], `red`: [{`unit`: `troops.b`, `x`: 6, `y`: 5}]}""");
        assertThat(out("explain", "a", "b", "--scenario", "slow", "--set", "troops.a.attackCooldown=5f"))
                .isEqualTo(out("explain", "a", "b", "--scenario", "slow", "--set", "troops.a.attackCooldown=0.5"));
    }

    @Test
    void nullRemovesATextAndEachRemovalCounts() {
        out("set", "troops.a.tags.1=null", "troops.a.tags.1=null");
        assertThat(game.value("a.tags")).isEqualTo("[\"z\"]");
    }

    @Test
    void aPathMayMeanAnotherElementAfterARemoval() {
        out("set", "troops.a.tags.2=p", "troops.a.tags.1=null", "troops.a.tags.2=q");
        assertThat(game.value("a.tags")).isEqualTo("[\"p\",\"q\"]");
    }

    @Test
    void workOnEveryRowNamesThoseThatCannotBeRead() throws IOException {
        game.file("u.csv", "name,hp\nc,5\nking,lots\n").linking("u.csv", "`key`: `name`, `fields`: {`health`: `hp`}");
        assertThat(run("set", "troops.*.health*=2").err()).contains("The change lacks 1 linked row");
        Path out = Files.createDirectory(game.path("out"));
        assertThat(run("export", "troops", "--format", "csv", "--out", out).err())
                .contains("The export lacks 1 linked row");
    }

    @Test
    void aNewLinkNeverTakesThePlaceOfAnotherFilesSource() {
        game.file("u.csv", "name,hp\nc,5\n").linking("u.csv", "`key`: `name`, `fields`: {`health`: `hp`}");
        game.file("v.csv", "name,hp\nd,5\n");
        assertThat(run("link", game.path("v.csv"), "--table", "troops", "--name", "units")
                        .err())
                .contains("already links troops from");
        assertThat(game.ids()).contains("c").doesNotContain("d");
    }

    private String out(Object... arguments) {
        Terminal terminal = run(arguments);
        assertThat(terminal.status()).as(terminal.err()).isZero();
        return terminal.out();
    }

    private Terminal run(Object... arguments) {
        return Terminal.run(Stream.concat(Stream.of(arguments), Stream.of("--pack", game.folder()))
                .toArray());
    }
}
