package org.tiltyard.io.sources;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.lab.studies.Sweep;
import org.tiltyard.lab.studies.VariedValue;
import org.tiltyard.pack.edit.scenario.Duels;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;

final class LinkedRowsTest {
    private static final String HEALTH = "`key`: `name`, `fields`: {`health`: `hp`}";

    private Game game;

    @BeforeEach
    void startAGame(@TempDir Path scratch) {
        game = new Game(scratch);
    }

    @Test
    void theOneRowThatLacksACellIsLeftOutUnlessTheLastColumnIsOptional() {
        game.file("u.csv", "name,hp,cost\na,1,9\nb,9\nc,3,9\n").linking("u.csv", HEALTH);
        assertThat(game.ids()).containsExactly("a", "c");
        assertThat(game.warnings()).singleElement().asString().contains("row 3", "fewer cells");
        game.file("u.csv", "name,hp,cost\na,1,9\nb,9\nc,3,9\nd,4,\nTotal,17\n");
        assertThat(game.ids()).containsExactly("a", "c", "d");
        game.file("u.csv", "name,hp,note\na,1,x\nb,2\nc,3,x\n");
        assertThat(game.ids()).containsExactly("a", "b", "c");
        game.file("u.csv", "name,hp,cost\na,1,9\nb,2\nc,3,9\nd,4\n");
        assertThat(game.ids()).containsExactly("a", "b", "c", "d");
    }

    @Test
    void aRowHasTheGamesValuesThenThePacksAndThenTheSources() {
        game.file(
                        "u.csv",
                        "Name,Hit Points,reload_ms,armor,range,fly,rate\nScout Cavalry,45,1200,2/3,1-4,1,\nKnight,100,1800,4/5,0,0,4\n,7,,,,,\n")
                .own("stats.json", "{`armour`: {}, `reach`: {}}")
                .own("troops.json", "{`Knight`: {`tags`: [`cavalry`], `deployTime`: 2}}")
                .linking("u.csv", """
`key`: `name`,
`fields`: {`health`: `hit_points`, `attackCooldown`: {`from`: `reload_ms`, `scale`: 0.001},
`stats.armour`: {`from`: `armor`, `part`: 1}, `stats.reach`: {`from`: `range`, `part`: -1},
`movementType`: {`from`: `fly`, `values`: {`0`: `ground`, `1`: `air`}},
`speed`: {`from`: `rate`, `scale`: 10, `inverse`: true, `default`: 8}},
`set`: {`range`: `=max(0.2, reach)`, `deployTime`: 0}""");
        assertThat(game.ids()).containsExactly("Scout-Cavalry", "Knight");
        assertThat(game.warnings()).isEmpty();
        assertThat(Stream.of("health", "attackCooldown", "stats.armour", "range", "movementType", "speed", "deployTime")
                        .map(field -> game.value("Scout-Cavalry." + field)))
                .containsExactly("45", "1.2", "2", "4", "air", "1.25", "0");
        assertThat(Stream.of("range", "speed", "deployTime", "tags.1").map(field -> game.value("Knight." + field)))
                .containsExactly("0.2", "2.5", "2", "cavalry");
    }

    @Test
    void rowsThatCannotBeReadAreNamedOnceForEachCauseAndBlockNoOthers() {
        game.file("u.csv", "name,hp\nghost,0\nknight,9\nmonk,9 (4 heal range)\nwraith,0\nKnight,5\nsplit,1,200\n")
                .linking("u.csv", HEALTH)
                .own("troops.json", "{`ghost`: {`tags`: [`undead`]}, `elder`: {`basedOn`: `ghost`}}")
                .own(
                        "scenarios/haunt.json",
                        "{`blue`: [{`unit`: `troops.ghost`, `x`: 1, `y`: 1}], `red`: [{`unit`: `troops.knight`, `x`: 5, `y`: 1}]}");
        assertThat(game.ids()).containsExactly("knight", "elder");
        assertThat(game.value("knight.health")).isEqualTo("9");
        assertThat(game.warnings())
                .anySatisfy(line -> assertThat(line)
                        .startsWith("../game/u.csv, row 2, column B")
                        .contains("ghost is left out", "same cause: wraith"))
                .anySatisfy(line -> assertThat(line).contains("row 4, column B", "\"part\""))
                .anySatisfy(line -> assertThat(line).contains("A second Knight", "row 3"))
                .anySatisfy(line -> assertThat(line).contains("split is left out", "more cells"));
        assertThatThrownBy(() -> Matchup.of(game.open().pack(), "haunt", Variant.NONE))
                .hasMessageContaining("ghost is left out of the pack: ../game/u.csv, row 2");
        game.save("knight.tags=lance");
        assertThat(game.folder().resolve("troops.json"))
                .content()
                .contains("undead", "lance")
                .doesNotContain("health");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
u.csv  # name;hp;x\\na;1.250;\\nb;0,5 # `hp` # 1250
u.csv  # name,hp\\na,80% # `hp` # 80
u.csv  # name,hp\\na,80% # {`from`: `hp`, `scale`: 0.5} # 40
u.csv  # name;hp\\na;1,5-2,5 # {`from`: `hp`, `part`: 2} # 2.5
u.csv  # name,hp\\na,`10,20` # {`from`: `hp`, `part`: 2} # 20
u.csv  # name,hp\\na,2d6 # {`from`: `hp`, `part`: -1} # 6
u.csv  # name,hp\\na,- # {`from`: `hp`, `default`: 3} # 3
u.csv  # name,hp\\na,Frail # {`from`: `hp`, `values`: {`frail`: 5}} # 5
u.json # [null, {name: 'a', `//`: 1, `//`: 2, params: [450, 9]}] # `/params/0` # 450
u.yaml # - &a {name: b, hp: 7}\\n- {<<: *a, name: a} # `hp` # 7
u.yaml # name: a\\nhp: !!javax.script.ScriptEngineManager 7 # `hp` # 7
u.xml  # <u xmlns='x' xmlns:g='y'><name>a</name><g:hp>7</g:hp></u> # `hp` # 7
u.xml  # <u><name>a</name><s t='walk' v='1'/><s t='hit' v='7'/></u> # `s[@t='hit']/@v` # 7
u.asset # --- !u!114 &1\\nMonoBehaviour:\\n  name: a\\n--- !u!114 &2\\nMonoBehaviour:\\n  hp: 010000001e000000 # `/hp/1` # 30
u.tres # [sub_resource id=4]\\nmax = 2.5e+2\\n[resource]\\nname = `a`\\nhp = SubResource( 4 ) # `/hp/max` # 250
u.tres # [resource]\\nname = &`a`\\nstats/hp = Array[int]([3, 7]) # {`from`: `stats/hp`, `part`: 2} # 7
""")
    void aValueIsReadAsItsFileMeansIt(String file, String text, String mapping, String health) {
        game.file(file, text.replace("\\n", "\n"))
                .linking(file, "`key`: `name`, `fields`: {`health`: " + mapping + "}");
        assertThat(game.value("a.health")).isEqualTo(health);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
u.csv   # name;hp\\na;1.250 # `hp` # could mean 1250 or 1.25
u.csv   # name,hp\\na,`1,200` # {`from`: `hp`, `part`: 1} # could part two numbers
u.csv   # name,hp\\na,1\\nb,80% # `hp` # a share or a percentage
u.csv   # name,hp\\na,0 # {`from`: `hp`, `inverse`: true} # It is 0
u.csv   # name,hp\\na,7.5 # {`from`: `hp`, `whole`: true} # the game stores a whole number
u.json  # [{`name`: `a`, `hp`: 1, `hp`: 2}] # `hp` # is repeated
u.yaml  # name: a\\nhp: 010 # `hp` # octal
u.asset # --- !u!114 &1\\nMonoBehaviour:\\n  name: a\\n  hp: 0100000002000000 # `hp` # This is a list
u.asset # --- !u!114 &1\\nMonoBehaviour:\\n  name: a\\n  hp: 1e000000 # `hp` # This is a list
u.asset # --- !u!114 &1\\nMonoBehaviour:\\n  name: a\\n  hp: 14000000 # `hp` # a list of one number, 20
u.tres  # [resource]\\nhp = 5\\nscript = ExtResource( 1 )\\nname = `a` # `hp` # Godot drops
u.tres  # [gd_resource format=2]\\n[resource]\\nname = `a`\\nhp = 2.5E2 # `hp` # capital E
u.tres  # [resource]\\nname = `a`\\nhp = ExtResource( 2 ) # {`from`: `/hp/max`, `default`: 1} # another file
""")
    void aValueThatCouldBeMisreadLeavesItsRowOut(String file, String text, String mapping, String cause) {
        game.file(file, text.replace("\\n", "\n"))
                .linking(file, "`key`: `name`, `fields`: {`health`: " + mapping + "}");
        assertThat(game.ids()).doesNotContain("a");
        assertThat(game.warnings()).singleElement().asString().contains("a is left out", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
u.csv # `key`: `name`, `fields`: {`health`: `hq`} # Did you mean "hp"?
u.csv # `key`: `nme`, `fields`: {`health`: `hp`} # no row has the heading "nme"
u.csv # `key`: `name`, `fields`: {`helth`: `hp`} # Did you mean "health"?
u.csv # `key`: `name`, `fields`: {`stats.armour`: `hp`} # Declare the stat
u.csv # `key`: `name`, `fields`: {`health`: `hp`}, `set`: {`range`: `=reach`} # sources.json:2
u.csv # `key`: `name`, `fields`: {`health`: `hp`}, `set`: {`health`: 1} # also in "fields"
v.csv # `key`: `name`, `fields`: {`health`: `hp`} # There is no file
u.sh  # `key`: `name`, `fields`: {`health`: `hp`} # no data file
../pack/pack.json # `fields`: {`health`: `format`} # one of its own
""")
    void aMistakeInASourceIsAnError(String file, String source, String message) {
        game.file("u.csv", "name,hp\na,5\n").file("u.sh", "name,hp\na,5\n").linking(file, source);
        assertThatThrownBy(game::open).isInstanceOf(BadInput.class).hasMessageContaining(message);
    }

    @Test
    void anAbsolutePathALinkToAnotherKindOfFileAndAMappedFieldInThePackAreRefused() throws IOException {
        game.file("u.csv", "name,hp\na,5\n").file("profile", "name,hp\na,5\n");
        game.own("sources.json", "{`u`: {`file`: `/game/u.csv`, `table`: `troops`, " + HEALTH + "}}");
        assertThatThrownBy(game::open).hasMessageContaining("relative to the pack");
        Files.createSymbolicLink(game.path("v.csv"), game.path("profile"));
        assertThatThrownBy(game.linking("v.csv", HEALTH)::open).hasMessageContaining("no data file");
        game.linking("u.csv", HEALTH).own("troops.json", "{`a`: {`health`: 6}}");
        assertThatThrownBy(game::open)
                .hasMessageContaining("troops.json:1: error: troops.a.health: This value comes from ../game/u.csv");
    }

    @Test
    void aGlobMakesARowOfEachFileAndABrokenOneIsLeftOut() {
        game.file("units/Mini Boss.json", "{`hp`: 250}")
                .file("units/deep/小兵.json", "{`hp`: 10}")
                .file("units/torn.json", "{`hp`:")
                .file("units/.hidden.json", "{`hp`: 1}")
                .linking("units/**/*.json", "`fields`: {`health`: `hp`}");
        assertThat(game.ids()).containsExactly("Mini-Boss", "小兵");
        assertThat(game.warnings()).singleElement().asString().contains("torn.json:1", "left out");
    }

    @Test
    void anXPathMayLeadUpOrAsideAndSeveralValuesMayMakeAKey() {
        game.file(
                        "u.xml",
                        "<all><side id='red' hp='5'><u id='a'/><d>1</d><u id='b'/><d>2</d></side><side id='blue' hp='6'><u id='a'/><d>3</d></side></all>")
                .linking(
                        "u.xml",
                        "`rows`: `side/u`, `key`: [`../@id`, `@id`], `fields`: {`health`: `../@hp`, `damage`: `following-sibling::d`}");
        assertThat(Stream.of("red-b.health", "red-b.damage", "blue-a.health", "blue-a.damage")
                        .map(game::value))
                .containsExactly("5", "2", "6", "3");
    }

    @Test
    void noEntityIsResolvedAndNoAliasMultiplies() {
        game.file("secret.txt", "7")
                .file("u.xml", "<!DOCTYPE u [<!ENTITY e SYSTEM 'secret.txt'>]><u><name>a</name><hp>&e;</hp></u>");
        assertThatThrownBy(game.linking("u.xml", HEALTH)::open).hasMessageContaining("Malformed XML");
        String layers = IntStream.range(1, 50)
                .mapToObj(layer ->
                        "l%d: &l%1$d {<<: [*l%2$d, *l%2$d], x: [*l%2$d, *l%2$d]}\n".formatted(layer, layer - 1))
                .collect(joining());
        game.file("u.yaml", "name: a\nl0: &l0 {y: 1}\n" + layers + "hp: *l49\n")
                .linking("u.yaml", "`key`: `name`, `fields`: {`health`: `/hp/z`}");
        assertThat(game.warnings()).singleElement().asString().contains("merges more than the limit");
        assertThatThrownBy(game.file("u.yaml", "&a [*a]")::open).hasMessageContaining("no finished anchor");
        assertThatThrownBy(game.file("u.yaml", "[".repeat(5000))::open).hasMessageContaining("levels of nesting");
    }

    @Test
    void editsAndSweepsKeepToWhatTheGameCanStore() {
        game.file("u.csv", "name,hp,ticks\na,45,10\n")
                .linking(
                        "u.csv",
                        "`key`: `name`, `fields`: {`health`: {`from`: `hp`, `whole`: true}, `speed`: {`from`: `ticks`, `scale`: 10, `inverse`: true, `whole`: true}}");
        Pack pack = game.open().pack();
        assertThatThrownBy(() -> Game.edited(pack, "a.health=45.5"))
                .hasMessageContaining("the game stores a whole number");
        Matchup duel = Matchup.of(pack, Duels.ID, Duels.between(pack, pack.units(), pack.units()));
        // 10/20, 10/13, 10/10 and 10/8 are the nearest to 0.5, 0.75, 1 and 1.25.
        assertThat(Sweep.Axis.of(VariedValue.of(duel, "troops.a.speed", "0.5", "1.25"), "0.25")
                        .values())
                .containsExactly(0.5, Numbers.tidied(10.0 / 13), 1.0, 1.25);
        game.save("a.health*=1.1", "a.speed=0.833");
        assertThat(game.text("u.csv")).isEqualTo("name,hp,ticks\na,50,12\n");
    }
}
