package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.cli.output.ExitStatus;
import org.tiltyard.lab.batch.MatchCount;
import org.tiltyard.lab.report.pages.ShellCommands;
import org.tiltyard.lab.run.RunOptions;
import org.tiltyard.lab.studies.CompareStudy;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.sim.dice.Checksum;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

final class LabCommandsTest {
    @TempDir
    Path scratch;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "batch skirmish",
                "compare skirmish --b lighter-heavy --by-bot",
                "fairness skirmish",
                "sweep skirmish --vary moves.heavy.damage=80:90:10",
                "sensitivity skirmish --only stances.middle.damage",
                "matrix bandit wolf",
                "check",
                "tune mirror-duel --vary moves.heavy.damage=10:200 --target seconds=5:8"
            })
    void aStudyIsTheSameOnOneThreadOrTwoAndWritesItsCsv(String command) throws IOException {
        Function<String, Terminal> on =
                more -> Terminal.run((Object[]) (command + " --matches 10 " + more).split(" ", -1));
        Terminal one = on.apply("--json --threads 1");
        assertThat(one.status()).as(one.err()).isLessThan(ExitStatus.BAD_INPUT);
        assertThat(on.apply("--json --threads 2")).isEqualTo(one);

        Path csv = scratch.resolve("result.csv");
        assertThat(Terminal.run(Stream.concat(
                                        Stream.of(command.split(" ", -1)), Stream.of("--matches", 2, "--csv", csv))
                                .toArray())
                        .out())
                .isNotBlank();
        assertThat(Files.readAllLines(csv))
                .hasSizeGreaterThan(1)
                .first()
                .asString()
                .contains("low", "high");
    }

    @Test
    void theShippedTargetsAreMetAndAMissExitsWithOne() throws IOException {
        JsonNode check = Terminal.json("check", "--matches", 250);
        assertThat(check.get("targets"))
                .hasSizeGreaterThan(5)
                .allSatisfy(target -> assertThat(target.get("status").asText())
                        .as(target.toString())
                        .isEqualTo("met"));
        assertThat(Terminal.run("check", "--matches", 30, "--set", "fighters.hero.health=1")
                        .status())
                .isEqualTo(ExitStatus.MISSED);
    }

    @Test
    void aDeterministicScenarioSaysSoInPlaceOfAnInterval() {
        assertThat(Terminal.run(
                                "batch",
                                "--blue",
                                "dummy",
                                "--red",
                                "dummy",
                                "--matches",
                                3,
                                "--set",
                                "scenarios.quick-matchup.timeLimit=1")
                        .out())
                .contains("deterministic", "jitter")
                .doesNotContain("0.0% (");
    }

    @Test
    void aReportKeepsNamesAsTextAndHoldsItsOwnCommand() throws IOException {
        Path file = scratch.resolve("report.html");
        Terminal.json(
                "report",
                "skirmish",
                "--matches",
                10,
                "--set",
                "fighters.hero.title=<script>alert('x')</script>",
                "--set",
                "moves.heavy.damage=80",
                "--out",
                file);

        assertThat(Files.readString(file))
                .doesNotContain("<script", "http")
                .contains(
                        "&lt;script&gt;",
                        "<td>moves.heavy.damage</td><td>90</td><td>80</td>",
                        "<svg",
                        "tiltyard report skirmish --matches 10 --set &apos;fighters.hero.title=&lt;script&gt;alert(&apos;\\&apos;&apos;x");
    }

    @Test
    void theWindowsReportNamesACommandThatHoldsBeforeAndAfterTheSave() throws IOException {
        Path folder = scratch.resolve("my-game");
        Pack pack = Packs.copyOfShipped(folder).pack();
        CompareStudy study = CompareStudy.run(
                Matchup.of(pack, "skirmish", Variant.NONE),
                Matchup.of(pack, "skirmish", Packs.changes("moves.heavy.damage=80")),
                1,
                MatchCount.of(10),
                false,
                RunOptions.on(1));
        Object[] command = ShellCommands.argumentsFor(study, folder).stream()
                .map(word -> word.equals("my-game") || word.equals("report.html") ? scratch.resolve(word) : word)
                .toArray();
        List<String> checksums = List.of(
                Checksum.text(study.comparison().a().checksum()),
                Checksum.text(study.comparison().b().checksum()));

        assertThat(Terminal.json(command).findValuesAsText("checksum")).isEqualTo(checksums);
        Terminal.json("set", "--pack", folder, "moves.heavy.damage=80");
        assertThat(Terminal.json(command).findValuesAsText("checksum")).isEqualTo(checksums);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sweep skirmish --vary moves.heavy.damage=1:2",
                "sweep skirmish --vary moves.heavy.damage=1:2:0",
                "sweep skirmish --vary moves.heavy.damage=0:1e9:1",
                "sweep skirmish --vary moves.heavy.title=1:2:1",
                "sweep skirmish --vary moves.heavy.startup=-1:1:1",
                "tune skirmish --vary moves.heavy.damage=9:1 --target winRate=0.5",
                "tune skirmish --vary moves.heavy.damage=1:9 --target winRate=50",
                "tune skirmish --vary moves.heavy.damage=1:9 --target wins=0.5",
                "matrix hero nobody",
                "batch skirmish --precision 0",
                "sensitivity skirmish --only moves.nope"
            })
    void aBadStudyIsRefusedBeforeAnyMatchIsPlayed(String line) {
        assertThat(Terminal.run((Object[]) line.split(" ", -1))).satisfies(refused -> {
            assertThat(refused.status()).isEqualTo(ExitStatus.BAD_INPUT);
            assertThat(refused.err().lines()).hasSize(1);
        });
    }
}
