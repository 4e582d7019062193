package org.tiltyard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.sources.Game;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.testing.Terminal;

final class LinkTest {
    @TempDir
    private Path scratch;

    private Game game;

    @BeforeEach
    void startAGame() {
        game = new Game(scratch);
    }

    private Terminal link(String file, String... more) {
        return Terminal.run(Stream.concat(
                        Stream.of("link", game.path("") + "/" + file, "--table", "troops", "--pack", game.folder()),
                        Stream.of(more))
                .toArray());
    }

    @Test
    void aSheetLeadsToAFightAndASavedNerf() {
        game.file(
                "units.csv",
                "Our units\nID;Name;Max HP;ATK;Reload (ms);Armor;Notes\n1;Pike man;55;4;3000;0/1;cheap\n2;Knight;100;10;1800;2/2;\n");
        Path pack = scratch.resolve("new/pack");
        Terminal linked = Terminal.run("link", game.path("units.csv"), "--table", "troops", "--pack", pack);
        assertThat(linked.out())
                .contains("2 rows", "named by \"Name\"")
                .containsPattern("attackCooldown +Reload \\(ms\\) +3000 +3 s +times 0.001")
                .containsPattern("stats.armor2 +Armor +0/1 +1 ");
        assertThat(Terminal.run("run", "units", "--pack", pack).out()).contains("Knight");
        Terminal set = Terminal.run("set", "troops.Knight.attackCooldown=2", "--pack", pack);
        assertThat(set.err()).contains("outside the pack", "units.csv");
        assertThat(game.text("units.csv")).endsWith("2;Knight;100;10;2000;2/2;\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Unit,Defence,,Attack,", "Unit,Defence,Defence,Attack,Attack", ",Life,Cover,Attack,Reach"})
    void aRowOfGroupTitlesIsNotTakenForTheHeader(String titles) {
        game.file("units.csv", titles + "\nname,hp,armor,damage,range\nknight,100,2,10,1\narcher,50,0,8,5\n");
        assertThat(link("units.csv").out()).contains("2 rows", "named by \"name\"");
        assertThat(game.value("archer.health")).isEqualTo("50");
    }

    @Test
    void aMainValueThatCannotBeReadIsNamedWithItsCause() {
        game.file("units.csv", "name,hp,attack,reload_ms\na,10,2,\"1,800\"\nb,12,3,\"2,000\"\n");
        assertThat(link("units.csv").err())
                .contains("\"reload_ms\" is not taken as attackCooldown", "could mean 1800 or 1.8");
    }

    @Test
    void aLaterColumnShowsTheDecimalMarkForAGuess() {
        game.file("units.csv", "name;hp;attack;reload_ms;speed\na;10;2;1.800;1,5\nb;12;3;2.000;2,5\n");
        assertThat(link("units.csv").status()).isZero();
        assertThat(game.value("a.attackCooldown")).isEqualTo("1.8");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        my game | "%s"
        A~1(2)  | "%s"
        a\\b     | "%s"
        a\\      | '%s'
        $(date) | '%s'
        """)
    void theCommandsToTryNextQuoteTheirFolder(String name, String quoted) {
        game.file("units.csv", "name,hp,attack\na,10,2\nb,12,3\n");
        Path pack = scratch.resolve(name);
        assertThat(Terminal.run("link", game.path("units.csv"), "--table", "troops", "--pack", pack)
                        .out())
                .contains("tiltyard open " + quoted.formatted(pack), "--pack " + quoted.formatted(pack));
    }

    @Test
    void aLinkWritesNothingThroughAFolderThatLeadsOutOfThePack() throws IOException {
        Path outside = Files.createDirectory(scratch.resolve("outside"));
        game.file("units.csv", "name,hp,attack\na,10,2\nb,12,3\n").own("pack.json", "{`format`: 1}");
        Files.createSymbolicLink(game.folder().resolve("scenarios"), outside);
        assertThat(link("units.csv").err()).contains("outside the pack");
        assertThat(outside).isEmptyDirectory();
    }

    @Test
    void anAbsurdGuessIsQuestionedAndADryRunSavesNothing() {
        game.file(
                "units.json",
                "{`version`: 2, `units`: {`a`: {`maxHealth`: 5, `atk`: 1, `reload_time`: 1200}, `b`: {`maxHealth`: 6, `atk`: 1, `reload_time`: 1200}}}");
        Terminal dry = link("units.json", "--dry-run");
        assertThat(dry.out()).contains("at \"/units\"", "Nothing was saved");
        assertThat(dry.err()).contains("attacks every 1,200 s: are these milliseconds?");
        assertThat(game.folder().resolve("sources.json")).doesNotExist();
        assertThat(link("units.json", "--field", "attackCooldown=reload_time*0.001")
                        .err())
                .isEmpty();
        assertThat(game.value("b.attackCooldown")).isEqualTo("1.2");
    }

    @Test
    void eachFileOfAFolderIsARowAndWordsBecomeAChoice() {
        String unit =
                "<unit><hp value='%d'/><hide value='%s'/><skill type='move'><speed value='2'/></skill><skill type='attack'><speed value='4'/><damage value='9'/></skill></unit>";
        game.file("units/a.xml", unit.formatted(7, "leather")).file("units/b.xml", unit.formatted(8, "metal"));
        assertThat(link("units", "--field", "stats.hide=hide/@value").status()).isZero();
        assertThat(Stream.of("health", "damage", "speed", "attackCooldown", "stats.hide")
                        .map(field -> game.value("b." + field)))
                .containsExactly("8", "9", "2", "0.25", "metal");
    }

    @Test
    void aValueThatGodotLeavesOutIsNotGuessed() {
        game.file("a.tres", "[resource]\nbase_max_health = 5\nbase_attack = 2\nevasion = 3\n")
                .file("b.tres", "[resource]\nbase_max_health = 6\n");
        assertThat(link("*.tres").err()).contains("b is left out", "\"default\"", "not linked", "evasion");
        assertThat(game.ids()).containsExactly("a");
    }

    @Test
    void aListGivesItsFirstNumberAndAFieldGivenInShortIsStillSeenToBeWhole() {
        game.file("a.tres", "[resource]\nmax_health = Array[int]([40, 50])\nwait = 1500\nkick = 7\n");
        Terminal linked =
                link("a.tres", "--field", "attackCooldown=wait*0.001", "--field", "damage={\"from\": \"kick\"}");
        assertThat(linked.err()).contains("\"/max_health\" is a list, and its first number is taken as health");
        assertThatThrownBy(() -> game.save("a.attackCooldown=1.2345")).isInstanceOf(BadInput.class);
        game.save("a.health=45", "a.attackCooldown=1.234", "a.damage=7.5");
        assertThat(game.text("a.tres"))
                .isEqualTo("[resource]\nmax_health = Array[int]([45, 50])\nwait = 1234\nkick = 7.5\n");
    }

    @Test
    void aFileThatOnlyStandsForTheTextSaysHowToGetThat() {
        game.file("a.asset", new byte[] {0, 0, 9, -1})
                .file("a.csv", "version https://git-lfs.github.com/spec/v1\nsize 5\n");
        assertThat(link("a.asset").err()).contains("binary", "Force Text");
        assertThat(link("a.csv").err()).contains("git lfs pull");
    }

    @Test
    void fightingWithARowThatIsLeftOutNamesTheCause() {
        game.file("u.csv", "name,hp\nghost,0\nknight,9\n")
                .linking("u.csv", "`key`: `name`, `fields`: {`health`: `hp`}");
        Terminal run = Terminal.run("run", "--blue", "ghost", "--red", "knight", "--pack", game.folder());
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("ghost is left out", "u.csv, row 2, column B");
    }

    @Test
    void aRowOfTotalsIsNoUnitAndALineBreakInACellHidesNoSeparator() {
        game.file("u.tsv", "name\thp\n`Big\nknight`\t9\nMean\t2\nimp\t1\nTotal\t12\n");
        assertThat(link("u.tsv").err()).contains("Total is left out", "sum");
        assertThat(game.ids()).containsExactly("Big-knight", "Mean", "imp");
    }

    @Test
    void aFileWithNoRowsOrNoNamesSaysSo() {
        game.file("a.csv", "name,hp\n").file("b.csv", "hp,atk\n5,1\n6,2\n");
        assertThat(link("a.csv").err()).contains("a.csv", "no rows");
        assertThat(link("b.csv").err()).contains("Nothing names these rows");
    }

    @Test
    void rowsThatShareANameAreToldApartByTheirLevel() {
        game.file(
                "u.csv",
                "Tower,Level,HP,Damage per hit\nArrow,1,50,4\nArrow,2,80,6\nCannon,1,90,20\nCannon,2,140,35\n");
        assertThat(link("u.csv").out()).contains("4 rows");
        assertThat(game.value("Cannon-2.damage")).isEqualTo("35");
    }

    @Test
    void framesTicksAndPixelsAreNeverTakenForOurUnitsInSilence() {
        game.file("moves.csv", "Move;Damage;Startup (frames);Recovery\nJab;30;4;8\nHook;80;12;20\n");
        assertThat(Terminal.run("link", game.path("moves.csv"), "--table", "moves", "--pack", game.folder())
                        .err())
                .contains("\"Startup (frames)\" is taken as 60 frames a second")
                .containsPattern("as recovery, .* are these ticks or frames");
        assertThat(Terminal.run("get", "moves.Hook.startup", "--pack", game.folder())
                        .out())
                .isEqualToIgnoringNewLines("0.2");
        Terminal.run("set", "moves.Jab.startup=0.1", "--pack", game.folder());
        assertThat(game.text("moves.csv")).contains("Jab;30;6;8");

        game.file("u.csv", "name,hp,atk,cooldown_ticks,range_px\na,5,1,2,16\n");
        assertThat(link("u.csv").err()).contains("every 2 s: are these ticks", "16 m: are these pixels");
    }

    @Test
    void aColumnIsLeftOutByItsOwnNameEvenWhereItsStatWouldHaveAnother() {
        game.file("u.csv", "name,hp,exp\na,5,30\n");
        assertThat(link("u.csv", "--dry-run").out()).contains("stats.gameExp");
        assertThat(link("u.csv", "--field", "stats.exp=").out())
                .contains("1 row")
                .doesNotContain("stats.");
    }

    @Test
    void linkingAgainKeepsWhatWasCorrectedAndAddsANewColumn() {
        game.file("u.csv", "name,hp,reload,speed,luck\na,5,30,900,2\n")
                .linking(
                        "u.csv",
                        "`key`: `name`, `fields`: {`attackCooldown`: {`from`: `reload`, `scale`: 0.1}}, `set`: {`speed`: 3}");
        assertThat(link("u.csv", "--field", "health=hp*10").out())
                .containsPattern("health +hp +5 +50 ")
                .containsPattern("attackCooldown +reload +30 +3 s");
        assertThat(Stream.of("health", "attackCooldown", "speed", "stats.luck").map(field -> game.value("a." + field)))
                .containsExactly("50", "3", "3", "2");
    }
}
