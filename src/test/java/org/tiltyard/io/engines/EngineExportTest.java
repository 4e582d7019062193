package org.tiltyard.io.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.sources.Game;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.testing.Terminal;

final class EngineExportTest {
    private static final ObjectMapper STRICT = new ObjectMapper();

    @TempDir
    private Path scratch;

    private Game game;

    @BeforeEach
    void startAGame() {
        game = new Game(scratch)
                .own("stats.json", """
{`armour`: {`whole`: true}, `class`: {`choices`: [`light`, `heavy`]}, `bonus`: {`keys`: [`war-horse`]}}""")
                .own(
                        "lookups.json",
                        "{`chart`: {`values`: {`light`: {`light`: 1, `heavy`: 0.5}, `heavy`: {`light`: 2, `heavy`: 1}}}}")
                .own("troops.json", """
{ // A comment, and commas to spare.
  `pikeman`: {`damage`: 6, `targetType`: `GROUND`, `stats`: {`bonus`: {`war-horse`: 32}},},
  `knight`: {`health`: `=100 + 10 * level`, `damage`: 10, `tags`: [`cavalry`], `stats`: {`armour`: 2, `class`: `heavy`}},
  `elite`: {`basedOn`: `knight`, `damage`: `=value * 1.5`},
}""");
    }

    private JsonNode exported(String engine, String file, Object... more) throws IOException {
        Path out = scratch.resolve(engine);
        Terminal.json(Stream.concat(
                        Stream.of("export", "--for", engine, "--out", out, "--pack", game.folder()), Stream.of(more))
                .toArray());
        return STRICT.readTree(out.resolve(file).toFile());
    }

    @Test
    void aFileOfAnEarlierExportWhoseRowsAreGoneIsNamed() throws IOException {
        exported("plain", "lookups.json");
        Pack without = game.open().pack().edited(Variant.removing(ValuePath.parse("lookups.chart")));
        assertThat(EngineExport.of(without, List.of(), Engine.PLAIN, 1).warningsIn(scratch.resolve("plain")))
                .extracting(Problem::place)
                .containsExactly(scratch.resolve("plain/lookups.json").toString());
    }

    @Test
    void everyValueIsPresentAndWorkedOutInStrictJson() throws IOException {
        JsonNode troops = exported("plain", "troops.json", "--level", 3);
        assertThat(Stream.of(
                                "/pikeman/health",
                                "/pikeman/attackCooldown",
                                "/pikeman/range",
                                "/pikeman/targetType",
                                "/pikeman/stats/class",
                                "/elite/health",
                                "/elite/damage",
                                "/elite/stats/armour",
                                "/elite/tags/0")
                        .map(path -> troops.at(path).asText()))
                .containsExactly("100", "1", "1.2", "ground", "light", "130", "15", "2", "cavalry");
        assertThat(troops.get("elite").has("basedOn")).isFalse();
    }

    @Test
    void unityGetsNoNullOrListOfListsAndOnlyKeysThatItsClassesDeclare() throws IOException {
        for (Pack pack : List.of(game.open().pack(), PackFolder.shipped().pack())) {
            Map<String, byte[]> files = new HashMap<>(
                    EngineExport.of(pack, List.of(), Engine.UNITY, 1).files());
            Map<String, Map<String, String>> classes = classesIn(new String(files.remove(UnityClasses.FILE), UTF_8));
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                assertFits(
                        STRICT.readTree(file.getValue()),
                        CSharp.className(file.getKey().replace(".json", "-table")),
                        classes);
            }
        }
        assertThat(exported("unity", "troops.json")
                        .at("/rows/0/stats")
                        .toString()
                        .replace('"', '`'))
                .isEqualTo("{`armour`:0,`class_`:`light`,`bonus`:{`warHorse`:32}}");
        assertThat(exported("unity", "lookups.json")
                        .at("/rows/0/values/1")
                        .toString()
                        .replace('"', '`'))
                .isEqualTo("{`key`:`light`,`secondKey`:`heavy`,`value`:0.5}");
    }

    @Test
    void aDesignersTextStaysInsideItsComment() {
        assertThat(CSharp.comment("a\u2028} class X { </summary>\r\n"))
                .isEqualTo("/// <summary>a } class X { &lt;/summary&gt; </summary>");
    }

    @Test
    void godotMakesIntsOfCountsAndPointsAndNeverOfTimes() throws IOException {
        exported("godot", "troops.json");
        assertThat(Files.readString(scratch.resolve("godot").resolve(GodotScript.FILE)))
                .contains("\"*/health\"", "\"*/stats/armour\"", "\"*/multipleTargets\"")
                .doesNotContain("\"*/attackCooldown\"");
    }

    @Test
    void damageCasesCanBeReplayedFromTheirOwnInputsAndReachTheRareOnes() throws IOException {
        game.file(
                        "u.csv",
                        IntStream.range(0, 300)
                                .mapToObj(row -> "u" + row + ",5\n")
                                .collect(joining("", "id,atk\n", "")))
                .linking("u.csv", "`fields`: {`damage`: `atk`}")
                .own("damage-rules.json", """
{`default`: {`steps`: {`hit`: `chance(0.99)`, `crit`: `chance(0.001)`,
  `damage`: `base * if(crit, 2, 1) + if(tagged(target, 'cavalry'), attacker.armour, 0) + between(1, 3)`}}}""");
        Set<List<Boolean>> kinds = new HashSet<>();
        for (JsonNode blow : exported("plain", "damage-cases.json")) {
            boolean hit = blow.at("/dice/0/result").asInt() == 1;
            boolean crit = blow.at("/dice/1/result").asInt() == 1;
            int bonus = blow.at("/target/tags").isEmpty()
                    ? 0
                    : blow.at("/attacker/stats/armour").asInt();
            double damage = blow.get("base").asDouble() * (crit ? 2 : 1)
                    + bonus
                    + blow.at("/dice/2/result").asInt();
            assertThat(List.of(
                            blow.get("hit").asBoolean(),
                            blow.get("crit").asBoolean(),
                            blow.get("damage").asDouble()))
                    .containsExactly(hit, crit, hit ? damage : 0);
            kinds.add(List.of(hit, crit, hit && bonus > 0));
        }
        assertThat(kinds)
                .contains(List.of(false, false, false), List.of(true, false, false), List.of(true, true, true));
        Pack pack = game.open().pack();
        assertThat(EngineExport.of(pack, List.of(), Engine.PLAIN, 1).files().get("damage-cases.json"))
                .isEqualTo(Files.readAllBytes(scratch.resolve("plain/damage-cases.json")));
    }

    @Test
    void anEngineAndAFormatAreNotTakenTogether() {
        Terminal both = Terminal.run("export", "--for", "unity", "--format", "csv", "--out", scratch.resolve("out"));
        assertThat(both.status()).isEqualTo(2);
        assertThat(scratch.resolve("out")).doesNotExist();
    }

    /** The type of each field of each class. */
    private static Map<String, Map<String, String>> classesIn(String source) {
        return Pattern.compile("(?s)\n    public partial class (\\w+)(.*?)\n    }")
                .matcher(source)
                .results()
                .collect(Collectors.toMap(
                        type -> type.group(1),
                        type -> Pattern.compile("\n +public (\\S+) (\\w+);")
                                .matcher(type.group(2))
                                .results()
                                .collect(Collectors.toMap(field -> field.group(2), field -> field.group(1)))));
    }

    private static void assertFits(JsonNode value, String type, Map<String, Map<String, String>> classes) {
        assertThat(type).doesNotEndWith("[][]");
        boolean fits = switch (type) {
            case "int" -> value.isInt();
            case "double" -> value.isNumber();
            case "bool" -> value.isBoolean();
            case "string" -> value.isTextual();
            default ->
                type.endsWith("[]")
                        ? value.isArray()
                        : value.isObject()
                                && value.propertyStream()
                                        .allMatch(field -> classes.get(type).containsKey(field.getKey()));
        };
        assertThat(fits).as("%s as %s", value, type).isTrue();
        if (value.isArray()) {
            value.forEach(item -> assertFits(item, type.replace("[]", ""), classes));
        }
        value.properties()
                .forEach(field -> assertFits(field.getValue(), classes.get(type).get(field.getKey()), classes));
    }
}
