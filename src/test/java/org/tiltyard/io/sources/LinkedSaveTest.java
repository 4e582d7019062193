package org.tiltyard.io.sources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.WatchedFiles;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.state.KeptEdits;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.draft.Draft;

final class LinkedSaveTest {
    private static final String TWO_FIELDS = "`key`: `name`, `fields`: {`health`: `hp`, `damage`: `atk`}";
    private static final String UNITS = "name,hp,atk,note\na,10,2,old\nb,20,3,\n";

    @TempDir
    private Path scratch;

    private Game game;

    @BeforeEach
    void startAGame() {
        game = new Game(scratch).file("u.csv", UNITS).linking("u.csv", TWO_FIELDS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', quoteCharacter = '~', textBlock = """
u.csv  # name,v\\na,<80%|85%> # `damage`: `v` # damage=85
u.csv  # name,v\\na,<1.50|2.00> # `damage`: `v` # damage=2
u.csv  # name,v\\na,<+3|+4> s # `loadTime`: `v` # loadTime=4
u.csv  # name;v\\na;<2|1,1250> # `damage`: `v` # damage=1.125
u.csv  # name,v\\nb,0.5\\na,`<1,200|13,000>` # `damage`: `v` # damage=13000
u.csv  # name,v\\nb,`0,5`\\na,<2|`2,5`> # `damage`: `v` # damage=2.5
u.csv  # name,x,v\\na<|,,7> # `damage`: {`from`: `v`, `default`: 1} # damage=7
u.csv  # name,v\\na,<2|2.5> # `attackCooldown`: {`from`: `v`, `inverse`: true} # attackCooldown=0.4
u.csv  # name,v\\na,<No|Yes> # `kamikaze`: `v` # kamikaze=true
u.csv  # name,v\\na,<0|1> # `movementType`: {`from`: `v`, `values`: {`0`: `ground`, `1`: `air`}} # movementType=air
u.csv  # name,v\\na,<x|`'=1,2`> # `title`: `v` # title==1,2
u.json # {`name`: `a`, `v`: `<GROUND|AIR>`} # `movementType`: `v` # movementType=air
u.json # {\\n  <|`v`: { `min`: 7 },\\n  >`name`: `a`\\n} # `damage`: {`from`: `/v/min`, `default`: 1} # damage=7
u.json # {`name`: `a`, `v`: <null|7>} # `damage`: {`from`: `v`, `default`: 1} # damage=7
u.yaml # - name: a\\n  l: [1]<|\\n  v: 7>\\n- name: b # `damage`: {`from`: `v`, `default`: 1} # damage=7
u.yaml # name: a\\nv:<| 7>\\nw: 1 # `damage`: {`from`: `v`, `default`: 1} # damage=7
u.yaml # - &b {name: b, v: 2}\\n- name: a\\n  MERGE: *b<|\\n  v: 7> # `damage`: `v` # damage=7
u.yaml # - {name: b, v: &x 2}\\n- {name: a, v: <*x|7>} # `damage`: `v` # damage=7
u.yaml # name: a\\nv: <x|`no: 1`> # `title`: `v` # title=no: 1
u.tres # [resource]\\nname = `a`\\nv = <1.5|2.0> # `damage`: `v` # damage=2
u.tres # [resource]\\nscript = ExtResource( 1 )\\nname = `a`<|\\nv = 0.00025>\\n # `damage`: {`from`: `v`, `default`: 1} # damage=2.5e-4
""")
    void aValueIsWrittenAsItsFileSpellsIt(String file, String beforeAndAfter, String field, String edit) {
        UnaryOperator<String> side = which -> beforeAndAfter
                .replaceAll("<(.*?)\\|(.*?)>", which)
                .replace("\\n", "\n")
                .replace("MERGE", "<<");
        game.file(file, side.apply("$1"))
                .linking(file, "`key`: `name`, `fields`: {" + field + "}")
                .save("a." + edit);
        assertThat(game.text(file)).isEqualTo(side.apply("$2"));
    }

    @Test
    void aRowOrATagIsWrittenUnderTheGamesOwnName() {
        game.file("shots.csv", "name,pace\nFire Ball,9\nIce Bolt,8\n7,5\n")
                .file(
                        "u.json",
                        "[{`name`: `a`, `shot`: `Fire Ball`, `kind`: `H`}, {`name`: `b`, `shot`: 7, `kind`: `R`}]")
                .own("sources.json", """
{`shots`: {`file`: `../game/shots.csv`, `table`: `projectiles`, `key`: `name`, `fields`: {`speed`: `pace`}},
 `units`: {`file`: `../game/u.json`, `table`: `troops`, `key`: `name`, `set`: {`range`: 5}, `fields`: {`projectile`: `shot`,
   `tags`: {`from`: `kind`, `values`: {`H`: `heavy`, `R`: `ranged`}}}}}""")
                .save("a.projectile=Ice-Bolt", "a.tags=heavy,ranged");
        assertThat(game.text("u.json")).contains("`shot`: `Ice Bolt`, `kind`: `H, R`");
        game.file("shots.csv", "name,pace\nIce Bolt,8\n7,5\n8,5\n").save("b.projectile=8");
        assertThat(game.text("u.json")).contains("`shot`: 8,");
    }

    @Test
    void xmlGetsWhatItLacked() {
        game.file("u.xml", "<u>\n  <name>a</name>\n  <cost/>\n</u>")
                .linking(
                        "u.xml",
                        "`key`: `name`, `fields`: {`health`: {`from`: `@hp`, `default`: 1}, `damage`: {`from`: `atk`, `default`: 1}, `range`: {`from`: `range/@value`, `default`: 1}, `mass`: {`from`: `cost`, `default`: 1}}")
                .save("a.health=5", "a.damage=6", "a.range=7", "a.mass=8");
        assertThat(game.text("u.xml"))
                .isEqualTo(
                        "<u hp=`5`>\n  <name>a</name>\n  <cost>8</cost>\n  <atk>6</atk>\n  <range value=`7`/>\n</u>");
    }

    @Test
    void aWorkbookKeepsPercentagesAndTextsGetsNewCellsAndRefusesAFormula() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook workbook = new Workbook(bytes, "Game", null)) {
            Worksheet sheet = workbook.newWorksheet("Units");
            List<String> headings = List.of("name", "atk", "hit", "range", "hp", "mass");
            IntStream.range(0, headings.size()).forEach(column -> sheet.value(0, column, headings.get(column)));
            sheet.value(1, 0, "a");
            sheet.value(1, 2, 0.8);
            sheet.style(1, 2).format("0%").set();
            sheet.value(1, 3, "1-4");
            sheet.value(1, 4, 12345);
        }
        game.file("u.xlsx", withFormula(bytes.toByteArray()))
                .own("stats.json", "{`hit`: {}}")
                .linking(
                        "u.xlsx",
                        "`key`: `name`, `fields`: {`damage`: {`from`: `atk`, `default`: 0}, `stats.hit`: `hit`, `range`: {`from`: `range`, `part`: 2}, `health`: `hp`, `mass`: {`from`: `mass`, `default`: 1}}")
                .save("a.damage=3", "a.stats.hit=85", "a.range=5", "a.mass=2");
        assertThat(RandomEditsTest.partsOf(game.bytes("u.xlsx")).get("xl/worksheets/sheet1.xml"))
                .contains(
                        "<c r=\"B2\"><v>3</v></c><c r=\"C2\"",
                        "<v>0.85</v>",
                        ">1-5<",
                        "<c r=\"F2\"><v>2</v></c></row>");
        assertThatThrownBy(() -> game.save("a.health=9"))
                .hasMessageContaining("u.xlsx, sheet Units, row 2, column E: error: The cell holds a formula");
        assertThat(DataFormats.open("u.xlsx", game.bytes("u.xlsx"), null).caveat())
                .hasValueSatisfying(caveat -> assertThat(caveat).contains("has formulas"));
        assertThat(DataFormats.open("u.xlsx", bytes.toByteArray(), null).caveat())
                .isEmpty();
    }

    @Test
    void whatChangedOnDiskIsTakenInAndAClashSavesNothing() {
        PackFolder stored = game.open();
        game.file("u.csv", "name,hp,atk,note\nc,1,1,\na,10,4,new\nb,25,3,\n");
        Game.save(stored, "a.health=11");
        String merged = "name,hp,atk,note\nc,1,1,\na,11,4,new\nb,25,3,\n";
        assertThat(game.text("u.csv")).isEqualTo(merged);
        assertThatThrownBy(() -> Game.save(stored, "b.health=30", "b.mass=1")).hasMessageContaining("troops.b.health");
        assertThat(game.text("u.csv")).isEqualTo(merged);
        assertThat(game.folder().resolve("troops.json")).doesNotExist();
    }

    @Test
    void aSaveThatOneFileCannotTakeChangesNone() {
        String shared = "- &b {name: c, hp: 5, atk: 1}\n- {<<: *b, name: d}\n";
        game.file("v.yaml", shared).linking("{u.csv,v.yaml}", TWO_FIELDS);
        assertThatThrownBy(() -> game.save("a.health=11", "a.mass=2", "c.health=6"))
                .hasMessageContaining("troops.d.health: The save would make this 6 and not 5");
        assertThatThrownBy(() -> game.save("a.health==10 * level")).hasMessageContaining("cannot hold a formula");
        assertThatThrownBy(() -> game.save("a=null")).hasMessageContaining("the game's own tools");
        assertThatThrownBy(() -> game.save("a.health=null")).hasMessageContaining("cannot be taken away");
        assertThat(List.of(game.text("u.csv"), game.text("v.yaml"))).containsExactly(UNITS, shared);
        assertThat(game.folder().resolve("troops.json")).doesNotExist();
    }

    @Test
    void thePacksOwnTableGetsOnlyWhatDiffersFromTheSource() {
        game.linking("u.csv", TWO_FIELDS + ", `set`: {`range`: 3, `mass`: 2}").save("a.range=4", "a.health=11");
        assertThat(game.folder().resolve("troops.json"))
                .content()
                .isEqualToIgnoringWhitespace("{\"a\": {\"range\": 4}}");
        game.save("a.range=null");
        assertThat(game.value("a.range")).isEqualTo("3");
        assertThat(game.folder().resolve("troops.json")).content().isEqualToIgnoringWhitespace("{}");
    }

    @Test
    void saveAsLinksTheSameFilesAndUndoingPastItKeepsThem() {
        Draft draft = new Draft(game.open());
        draft.edit(Variant.of(ValuePath.parse("troops.a.health"), 11));
        assertThat(draft.stored().outsideFilesChangedBy(draft.edited()))
                .containsExactly(Disk.realPath(game.path("u.csv")));
        draft.saver().saveAs(scratch.resolve("far/away"));
        assertThat(game.text("u.csv")).contains("a,11,");
        draft.undo();
        draft.saver().save();
        assertThat(game.text("u.csv")).isEqualTo(UNITS);
        assertThat(scratch.resolve("far/away/sources.json")).content().contains("\"../../game/u.csv\"");
    }

    @Test
    void aCrashCopyHoldsMappedValuesAloneAndNoOutputReplacesAGamesFile() throws IOException {
        PackFolder stored = game.open();
        Map<String, byte[]> copy = stored.source().copyFor(Game.edited(stored.pack(), "a.health=11"));
        assertThat(copy.values()).noneMatch(bytes -> new String(bytes, UTF_8).contains("old"));
        KeptEdits kept =
                KeptEdits.read(Files.write(scratch.resolve("kept.zip"), KeptEdits.bytesOf(stored, copy)), stored);
        assertThat(kept.saved().hasFilesOf(stored.source())).isTrue();
        assertThat(Difference.variant(kept.saved().pack(), kept.edited().pack()).toJson())
                .hasToString("{\"troops.a.health\":11}");
        assertThatThrownBy(() -> stored.outputs().overwriting().write(game.path("u.csv"), new byte[0]))
                .hasMessageContaining("belongs to the pack");
    }

    @Test
    void aWatchSeesANewFileOfAGlob() {
        game.linking("*.csv", TWO_FIELDS);
        PackFolder stored = game.open();
        WatchedFiles files = new WatchedFiles(game.folder());
        assertThat(stored.reread(files)).isSameAs(stored);
        assertThat(files.haveChanged()).isFalse();
        game.file("v.csv", "name,hp,atk\nc,1,1\n");
        assertThat(files.haveChanged()).isTrue();
    }

    /** The writer stores no value with a formula, as a spreadsheet would. */
    private static byte[] withFormula(byte[] workbook) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part :
                    RandomEditsTest.partsOf(workbook).entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue()
                        .replace("<v>12345</v>", "<f>12000+345</f><v>12345</v>")
                        .getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void packsThatShareAFileLoseNoSaveAndLeaveNothingBesideIt() throws IOException {
        int count = 4;
        game.file("shared/u.csv", "id,hp\nu0,1\nu1,1\nu2,1\nu3,1\n")
                .linking("shared/u.csv", "`fields`: {`health`: `hp`}");
        PackFolder first = game.open();
        List<PackFolder> packs = IntStream.range(0, count)
                .mapToObj(number -> first.saveAs(game.folder().resolveSibling("copy" + number), first.source()))
                .toList();
        List<String> saved = IntStream.range(0, count)
                .parallel()
                .mapToObj(number -> {
                    try {
                        Game.save(packs.get(number), "u" + number + ".health=2");
                        return "2";
                    } catch (BadInput changedMeanwhile) {
                        return "1";
                    }
                })
                .toList();
        assertThat(IntStream.range(0, count).mapToObj(number -> game.value("u" + number + ".health")))
                .isEqualTo(saved)
                .contains("2");
        try (Stream<Path> files = Files.list(game.path("shared"))) {
            assertThat(files).containsExactly(game.path("shared/u.csv"));
        }
    }
}
