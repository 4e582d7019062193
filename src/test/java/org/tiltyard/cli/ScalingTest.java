package org.tiltyard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.replay.Recording;
import org.tiltyard.io.replay.ReplayFile;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.playback.Playback;
import org.tiltyard.pack.playback.Replay;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

/** A small game of its own, with stats, formulas and rows that are based on others, as a designer uses it. */
final class ScalingTest {
    @TempDir
    private Path folder;

    private Path pack;

    @BeforeEach
    void writeThePack() throws IOException {
        pack = Files.createDirectories(folder.resolve("game/scenarios")).getParent();
        write("pack.json", "{\"format\": 1}");
        write("stats.json", """
                { "armour": { "default": 0, "min": 0, "max": 250 },
                  "element": { "choices": ["physical", "Fire"] },
                  "bonus": { "keys": ["cavalry", "archer"] },
                  "toughness": { "default": "=armour * 2" } }
                """);
        write("knobs.json", "{ \"enemyPower\": { \"value\": 1 } }");
        write("lookups.json", "{ \"might\": { \"between\": \"linear\", \"values\": { \"1\": 10, \"11\": 30 } } }");
        write("troops.json", """
                {
                  "knight": { "health": "=100 * level * knob.enemyPower", "damage": "=lookup('might', level)",
                              "stats": { "armour": 2 }, "tags": ["cavalry"] },
                  "Elite_2": { "basedOn": "knight", "health": "=value * 1.5", "stats": { "element": "fire" } },
                  "копейщик": { "health": 55, "damage": 2.5, "stats": { "bonus": { "cavalry": 22 } } }
                }
                """);
        write("scenarios/duel.json", """
                { "blue": [{ "unit": "troops.Elite_2", "x": 5, "y": 5, "level": 3 }],
                  "red": [{ "unit": "troops.knight", "x": 7, "y": 5 }] }
                """);
    }

    @Test
    void getGivesTheWorkedValue() {
        assertThat(get("troops.knight.health")).isEqualTo("100");
        assertThat(get("troops.Elite_2.health", "--level", 4, "--set", "knobs.enemyPower.value=2"))
                .isEqualTo("1200");
        assertThat(get("troops.Elite_2.damage", "--level", 2)).isEqualTo("12");
        assertThat(get("troops.Elite_2.stats.toughness")).isEqualTo("4");
        assertThat(get("troops.копейщик.stats.bonus.archer")).isEqualTo("0");
        assertThat(get("troops.knight.range", "--set", "troops.knight.range=25*1.5"))
                .isEqualTo("37.5");
        assertThat(get("troops.knight.multipleTargets", "--set", "troops.knight.multipleTargets==5/2"))
                .isEqualTo("3");
        assertThat(run("list", "troops.Elite_2").out()).contains("10 (=lookup('might', level), from knight)");
    }

    @Test
    void aPlacementsLevelReachesTheFight() throws IOException {
        // The elite has 450 health and hits for 14, so it fells 100 health in 8 hits, and takes 8 of 10 meanwhile.
        JsonNode units = Terminal.json("run", "duel", "--pack", pack).path("units");
        assertThat(units.path(0).path("health").asDouble()).isEqualTo(370);
        assertThat(units.path(1).path("health").asDouble()).isZero();
    }

    @Test
    void aMistakeHasItsFileLineColumnAndASuggestion() throws IOException {
        write("troops.json", read("troops.json").replace("100 * level", "100 * levle"));
        Terminal refused = run("validate");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err().lines())
                .singleElement()
                .asString()
                .startsWith("troops.json:2:33: error: troops.knight.health:")
                .endsWith("Did you mean \"level\"?");
    }

    @Test
    void cyclesAndValuesOutOfRangeAreRefused() {
        assertThat(refusal("troops.knight.health==get('troops.Elite_2.health')"))
                .contains("depend on each other");
        assertThat(refusal("troops.knight.basedOn=Elite_2")).contains("based on each other");
        assertThat(refusal("troops.knight.stats.armour==300")).contains("from 0 to 250");
        assertThat(refusal("troops.knight.health==200 - 100 * level")).contains("at level 3");
        assertThat(refusal("troops.knight.health==roll(1, 6)")).contains("cannot roll dice");
        assertThat(refusal("troops.KNIGHT={\"health\": 1}")).contains("only by case");
        assertThat(refusal("stats.level={}")).contains("already use the name");
        assertThat(refusal("stats.armour.max==level")).contains("cannot be formulas");
        assertThat(refusal("troops.@cavalri.health*=2")).contains("Did you mean \"cavalry\"?");
    }

    @Test
    void eachLayerWorksFromThoseBeneathIt() throws IOException {
        assertThat(get("troops.копейщик.health", "--set", "troops.*.health*=1.1", "--set", "troops.*.health*=1.1"))
                .isEqualTo("66.55");
        assertThat(get("troops.копейщик.health", "--set", "troops.@cavalry.health+=5"))
                .isEqualTo("55");
        write(
                "scenarios/duel.json",
                read("scenarios/duel.json").replace("}] }", "}], \"set\": { \"troops.*.health\": \"=value * 2\" } }"));
        JsonNode units = Terminal.json(
                        "run",
                        "duel",
                        "--pack",
                        pack,
                        "--set",
                        "troops.Elite_2.health+=1",
                        "--set",
                        "troops.*.damage=0")
                .path("units");
        assertThat(units.path(0).path("health").asDouble()).isEqualTo(901);
        assertThat(units.path(1).path("health").asDouble()).isEqualTo(200);
    }

    @Test
    void aRowThatFollowsAnotherGetsAChangeToManyRowsOnce() {
        run("set", "troops.копейщик.health==get('troops.knight.health') / 2");
        assertThat(get("troops.*.health", "--level", 2, "--set", "troops.*.health*=1.1")
                        .replaceAll("\\s", ""))
                .isEqualTo("{\"knight\":220,\"Elite_2\":330,\"копейщик\":110}");
        assertThat(get("troops.*.health", "--level", 2, "--set", "troops.*.health+=5")
                        .replaceAll("\\s", ""))
                .isEqualTo("{\"knight\":205,\"Elite_2\":305,\"копейщик\":105}");
    }

    @Test
    void setSavesANumberOrWrapsAFormula() throws IOException {
        String before = read("troops.json");
        run("set", "troops.*.health*=2", "troops.Elite_2.stats.armour+=1");
        assertThat(read("troops.json"))
                .isEqualTo(before.replace("55", "110")
                        .replace("=100 * level * knob.enemyPower", "=(100 * level * knob.enemyPower) * 2")
                        .replace("\"fire\"", "\"fire\", \"armour\": \"=value + 1\""));
    }

    @Test
    void anExportIsWorkedOutAndItsImportLeavesFormulasAlone() throws IOException {
        for (String format : List.of("csv", "xlsx")) {
            Path out = folder.resolve(format);
            run("export", "troops", "--format", format, "--level", 5, "--out", out);
            run("set", "knobs.enemyPower.value+=1");
            String before = read("troops.json");
            assertThat(run("import", out.resolve("troops." + format)).out()).contains("nothing differs");
            assertThat(read("troops.json")).isEqualTo(before);
        }
        Path sheet = folder.resolve("csv/troops.csv");
        assertThat(Files.readString(sheet)).contains("stats.bonus.cavalry", "Elite_2,,750,");
        Files.writeString(sheet, Files.readString(sheet).replace("Elite_2,,750,", "Elite_2,,800,"));
        assertThat(run("import", sheet).out()).contains("1 changed value");
        assertThat(get("troops.Elite_2.health")).isEqualTo("800");
    }

    @Test
    void oneImportMayBringStatsAndValuesForThem() throws IOException {
        Path troops = Files.writeString(
                folder.resolve("Troop stats - troops.csv"),
                "id,basedOn,Crit chance,health\nchampion,knight,0.2,=value*2\n");
        Path stats = Files.writeString(
                folder.resolve("stats.csv"), "id,default,choices\ncritChance,0.05,\nsize,large,\"small, large\"\n");
        assertThat(run("import", troops, stats).err()).isEmpty();
        assertThat(get("troops.champion.stats.critChance")).isEqualTo("0.2");
        assertThat(get("troops.champion.stats.size")).isEqualTo("large");
        assertThat(get("troops.champion.health")).isEqualTo("200");
    }

    @Test
    void aSweepMovesAKnobALevelOrAFormula() throws IOException {
        for (String range : List.of(
                "knobs.enemyPower.value=1:2:1", "scenarios.duel.red.1.level=1:2:1", "troops.knight.damage=10:20:10")) {
            JsonNode points = Terminal.json("sweep", "duel", "--pack", pack, "--vary", range, "--matches", 2)
                    .path("points");
            assertThat(points.findValues("seconds")).as(range).hasSize(2).doesNotHaveDuplicates();
        }
    }

    @Test
    void aTuningKeepsAFormulaOfTheLevelAndShowsItsNumber() {
        Terminal tuned = Terminal.run(
                "tune",
                "duel",
                "--pack",
                pack,
                "--set",
                "troops.knight.health==100 * level",
                "--vary",
                "troops.knight.health=200:200.001",
                "--target",
                "seconds=5",
                "--matches",
                2);

        assertThat(tuned.out()).as(tuned.err()).containsPattern("200[.0-9]*, by =\\(100 \\* level\\) \\* ");
    }

    @Test
    void aReplayHoldsTheRowsThatItsFormulasUse() throws IOException {
        Matchup matchup =
                Matchup.of(PackFolder.open(pack).pack(), "duel", Packs.changes("troops.*.damage='=value * 2'"));
        Playback playback = new Playback(Replay.of(matchup, 1));
        playback.playTo(Integer.MAX_VALUE);
        Path replay = Files.write(folder.resolve("duel.replay"), ReplayFile.bytesOf(Recording.of(playback)));
        assertThat(replay)
                .content(UTF_8)
                .contains("knobs.enemyPower", "lookups.might")
                .doesNotContain("копейщик");
        // The elite now hits for 28, so it needs 4 hits, and takes 4 of 20.
        assertThat(Terminal.json("run", replay)
                        .path("units")
                        .path(0)
                        .path("health")
                        .asDouble())
                .isEqualTo(370);
        assertThat(Terminal.run("run", replay).err()).isEmpty();
    }

    private String refusal(String assignment) {
        Terminal terminal = run("set", assignment);
        assertThat(terminal.status()).as(assignment).isEqualTo(2);
        return terminal.err();
    }

    private String get(Object... arguments) {
        Terminal terminal =
                run(Stream.concat(Stream.of("get"), Stream.of(arguments)).toArray());
        assertThat(terminal.status()).as(terminal.err()).isZero();
        return terminal.out().strip();
    }

    private Terminal run(Object... arguments) {
        return Terminal.run(
                Stream.concat(Stream.of(arguments), Stream.of("--pack", pack)).toArray());
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(pack.resolve(name), text);
    }

    private String read(String name) throws IOException {
        return Files.readString(pack.resolve(name));
    }
}
