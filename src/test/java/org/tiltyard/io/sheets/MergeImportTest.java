package org.tiltyard.io.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.store.HiddenFolder;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

final class MergeImportTest {
    private static final String RAT = """
            <monsters>
                <monster id="1" name="Rat">
                    <attributes hp="9" gender="male"/>
                    <exp>4</exp>
                    <drop item="5" percent="3"/>
                </monster>
            </monsters>
            """;

    @TempDir
    Path folder;

    private Path pack;
    private Path out;

    @BeforeEach
    void startAPack() throws IOException {
        pack = Files.createDirectory(folder.resolve("pack"));
        out = folder.resolve("out");
        Files.writeString(
                pack.resolve("troops.json"),
                "{\"a\": {\"damage\": 901, \"health\": 801}, \"b\": {\"damage\": 701}, \"c\": {}}");
        Files.writeString(pack.resolve("monsters.xml"), RAT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"csv", "json"})
    void anEditComesInAndANewerValueStays(String format) throws IOException {
        Path file = export(format);
        succeed("set", "troops.a.damage=80");
        edit(file, "801", "850");
        assertThat(succeed("import", file).out()).contains("troops.a.health: 801 -> 850", "troops.a.damage: stays 80");
        assertThat(List.of(get("troops.a.damage"), get("troops.a.health"))).containsExactly("80", "850");
    }

    @Test
    void aRowThatLacksACellStopsTheImport() throws IOException {
        Path sheet = Files.writeString(folder.resolve("troops.csv"), "id,damage,health\nx,1,10\ny,20\nz,3,30");
        assertThat(run("import", sheet).err()).contains("row 3", "fewer cells");
    }

    @Test
    void anUntouchedWorkbookRevertsNothingAndRestoresNoDeletedRow() {
        Path file = export("xlsx");
        succeed("set", "troops.a.damage=80", "troops.b=null");
        assertThat(succeed("import", file).out()).contains("troops.b: stays deleted", "Nothing was saved");
    }

    @Test
    void aClashNamesBothValuesAndOverwriteTakesOnlyThatOne() throws IOException {
        Path file = export("csv");
        succeed("set", "troops.a.damage=80", "troops.b.damage=60");
        edit(file, "901", "70");
        Terminal refused = run("import", file);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("row 2", "troops.a.damage", "pack has 80", "file has 70");
        assertThat(get("troops.a.damage")).isEqualTo("80");
        succeed("import", file, "--overwrite");
        assertThat(List.of(get("troops.a.damage"), get("troops.b.damage"))).containsExactly("70", "60");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSheetCanBeEditedAndImportedAgainAndAgain(boolean moved) throws IOException {
        Path file = moved ? Files.move(export("csv"), folder.resolve("Troops (2).csv")) : export("csv");
        succeed("set", "troops.b.damage=60");
        String before = "901";
        for (String damage : List.of("902", "903", "901")) {
            edit(file, before, damage);
            succeed("import", file);
            assertThat(List.of(get("troops.a.damage"), get("troops.b.damage"))).containsExactly(damage, "60");
            before = damage;
        }
    }

    @Test
    void aCopyOfAnOlderExportIsMergedWithThatExport() throws IOException {
        Path copy = Files.copy(export("csv"), folder.resolve("troops.csv"));
        succeed("set", "troops.a.damage=80");
        export("csv");
        edit(copy, "701", "60");
        succeed("import", copy);
        assertThat(List.of(get("troops.a.damage"), get("troops.b.damage"))).containsExactly("80", "60");
    }

    @Test
    void aSheetThatResemblesALaterExportRevertsNothingUnasked() throws IOException {
        Path sheet = Files.writeString(folder.resolve("troops.csv"), "id,damage\na,901\nb,702\nc,5");
        succeed("set", "troops.a.damage=80");
        export("csv");
        Terminal refused = run("import", sheet);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err())
                .contains("troops.a.damage", "pack has 80", "file has 901")
                .doesNotContain("troops.b");
        assertThat(get("troops.b.damage")).isEqualTo("701");
        succeed("import", sheet, "--overwrite");
        assertThat(List.of(get("troops.a.damage"), get("troops.b.damage"))).containsExactly("901", "702");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSheetThatResemblesALaterExportRevertsNothingThatAnEditorChanged(boolean savedSince) throws IOException {
        Path sheet = Files.writeString(folder.resolve("troops.csv"), "id,damage\na,901\nb,702\nc,5");
        succeed("set", "troops.c.health=40");
        edit(pack.resolve("troops.json"), "901", "80");
        if (savedSince) {
            succeed("set", "troops.c.health=50");
        }
        export("csv");

        Terminal refused = run("import", sheet);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("troops.a.damage").doesNotContain("troops.b");
        assertThat(get("troops.a.damage")).isEqualTo("80");
    }

    @Test
    void anOlderCopySavedOverTheExportRevertsNothingUnasked() throws IOException {
        String first = Files.readString(export("csv"));
        succeed("set", "troops.a.damage=80");
        Path file = Files.writeString(export("csv"), first.replace("701", "702"));
        assertThat(run("import", file).err()).contains("troops.a.damage", "since replaced");
    }

    @Test
    void aSecondColleaguesCopyUndoesNotTheFirstOnesEdit() throws IOException {
        String exported = Files.readString(export("csv"));
        Path download = folder.resolve("troops.csv");
        succeed("import", Files.writeString(download, exported.replace("901", "80")));
        assertThat(run("import", Files.writeString(download, exported.replace("701", "702")))
                        .err())
                .contains("troops.a.damage", "since replaced");
        succeed("import", Files.writeString(download, exported));
        assertThat(get("troops.a.damage")).isEqualTo("901");
    }

    @Test
    void aKeptSheetOfAFewOfManyRowsIsMerged() throws IOException {
        pack = Packs.copyOfShipped(folder.resolve("copy")).folder();
        Path sheet =
                Files.writeString(folder.resolve("moves.csv"), "id,damage\nheavy,85\nm1,1\nm2,2\nm3,3\nm4,4\nm5,5");
        succeed("import", sheet);
        succeed("set", "moves.heavy.damage=80");
        assertThat(succeed("import", sheet).out()).contains("stays 80");
    }

    @Test
    void sectionTitlesAndTotalsAreNoRows() throws IOException {
        Path sheet = Files.writeString(folder.resolve("troops.csv"), "id,damage\nBosses,\nx,85\nTotal,85");
        Terminal imported = succeed("import", sheet);
        assertThat(imported.out()).contains("troops.x").doesNotContain("troops.Bosses", "troops.Total");
        assertThat(imported.out() + imported.err()).contains("\"Bosses\" is passed over", "\"Total\" is passed over");
    }

    @Test
    void aNumberThatSpillsIntoAColumnOfRemarksStopsTheImport() throws IOException {
        Path sheet = Files.writeString(folder.resolve("troops.csv"), "id,speed,range,Remarks\na,0,45,2\nb,0.3,1.5");
        assertThat(run("import", sheet).err()).contains("row 2", "more cells than the others");
    }

    @Test
    void aSheetFromAnotherCopyPutsBackNoRemovedValueUnasked() throws IOException {
        Path sheet = Files.writeString(folder.resolve("troops.csv"), "id,basedOn\na,\nb,a\nc,");
        assertThat(run("import", sheet).err()).contains("troops.b.basedOn", "no record");
    }

    @Test
    void aSheetFromAnotherCopyRevertsNothingInAPackThatHasNoRecords() throws IOException {
        Path sheet = Files.writeString(folder.resolve("troops.csv"), "id,damage\na,950\nb,701\nc,\nd,5");

        Terminal refused = run("import", sheet);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err())
                .contains("troops.a.damage", "no record", "pack has 901", "file has 950")
                .doesNotContain("troops.b", "troops.d");
        assertThat(get("troops.a.damage")).isEqualTo("901");
        succeed("import", sheet, "--overwrite");
        edit(sheet, "701", "702");
        succeed("import", sheet);
        assertThat(List.of(get("troops.a.damage"), get("troops.b.damage"))).containsExactly("950", "702");
    }

    @Test
    void aSheetThatIsOlderThanEveryExportRevertsNothingUnasked() throws IOException {
        Path old = Files.copy(export("csv"), folder.resolve("troops.csv"));
        edit(old, "901", "950");
        Files.setLastModifiedTime(old, FileTime.from(Instant.now().minus(Duration.ofDays(1))));

        Terminal refused = run("import", old);

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains("troops.a.damage", "no record");
        assertThat(get("troops.a.damage")).isEqualTo("901");
    }

    @Test
    void aSheetOfTheSampleComesIntoACopyOfItButRevertsNoTunedValue() throws IOException {
        pack = Packs.copyOfShipped(folder.resolve("copy")).folder();
        Path sheet = Files.move(export("csv"), folder.resolve("troops.csv"));
        pack = Packs.copyOfShipped(folder.resolve("second")).folder();
        edit(sheet, "Swarmer", "Squire");
        succeed("import", sheet);
        assertThat(get("troops.swarmer.title")).isEqualTo("Squire");

        pack = Packs.copyOfShipped(folder.resolve("third")).folder();
        edit(pack.resolve("troops.json"), "Swarmer", "Paladin");
        assertThat(run("import", sheet).err()).contains("troops.swarmer.title", "no record");
    }

    @Test
    void aRenamedExportOfThisPackIsMergedUnasked() throws IOException {
        Path download = Files.move(export("csv"), folder.resolve("Troops (2).csv"));
        edit(download, "901", "950");

        succeed("import", download);

        assertThat(get("troops.a.damage")).isEqualTo("950");
    }

    @Test
    void aDesignersOwnSheetIsMergedWithItsLastImport() throws IOException {
        Path sheet = Files.writeString(folder.resolve("troops.csv"), "id,damage\nw,902\nx,702\ny,5\nz,5");
        succeed("import", sheet);
        succeed("set", "troops.x.damage=60");
        edit(sheet, "902", "901");
        succeed("import", sheet);
        assertThat(List.of(get("troops.w.damage"), get("troops.x.damage"))).containsExactly("901", "60");
    }

    @Test
    void aFewValuesTypedByHandAreTakenAsTheyStand() throws IOException {
        export("csv");
        succeed("set", "troops.a.damage=80");
        succeed("import", Files.writeString(folder.resolve("troops.csv"), "id,damage\na,901"));
        assertThat(get("troops.a.damage")).isEqualTo("901");
    }

    @Test
    void whatWasExportedWithSetIsAnEditButSetOnAnImportIsNeverSaved() {
        succeed("export", "troops", "--format", "csv", "--out", out, "--set", "troops.a.damage=80");
        succeed("import", out.resolve("troops.csv"), "--set", "troops.a.health=1");
        assertThat(List.of(get("troops.a.damage"), get("troops.a.health"))).containsExactly("80", "801");
    }

    @Test
    void anImportThatWasNeverSavedCanBeMadeAgain() throws IOException {
        Path file = export("csv");
        edit(file, "901", "70");
        PackFolder stored = PackFolder.open(pack);
        Import.of(
                        List.of(new TableFile(file, null, null)),
                        stored,
                        stored.source(),
                        stored.pack(),
                        Import.OnClash.REFUSE)
                .bookkeeping()
                .applied(false);
        assertThat(succeed("import", file).out()).contains("901 -> 70");
    }

    @Test
    void anEmptiedCellAndADeletedRowAreNamed() throws IOException {
        Path file = export("csv");
        Files.writeString(file, Files.readString(file).replace("901", "").replaceAll("(?m)^b,.*", ""));
        assertThat(succeed("import", file).err())
                .contains("troops.a.damage: The cell is empty", "lacks 1 exported row");
    }

    @Test
    void anEditToAListThatThePackHasReorderedIsAClash() throws IOException {
        succeed("set", "monsters.1.attack=[{\"id\":1,\"range\":32},{\"id\":2,\"range\":32}]");
        succeed("export", "--format", "xml", "--out", out);
        succeed("set", "monsters.1.attack=[{\"id\":2,\"range\":32},{\"id\":1,\"range\":32}]");
        Path file = out.resolve("monsters.xml");
        Files.writeString(file, Files.readString(file).replaceFirst("range=\"32\"", "range=\"64\""));
        assertThat(run("import", file).err()).contains("monsters.1.attack: Both sides");
    }

    @Test
    void aBrokenScenarioIsAWarningAndAnImportMayMendIt() throws IOException {
        Files.writeString(
                Files.createDirectory(pack.resolve("scenarios")).resolve("duel.json"),
                Packs.json(
                                "{'blue': [{'unit': 'troops.a', 'x': 5, 'y': 9}], 'red': [{'unit': 'troops.gone', 'x': 9, 'y': 9}]}")
                        .toString());
        Terminal imported = succeed("import", Files.writeString(folder.resolve("troops.csv"), "id,damage\na,60"));
        assertThat(imported.out()).contains("troops.a.damage: 901 -> 60", "Saved.");
        assertThat(imported.err()).contains("duel.json:1: warning", "troops.gone");
        assertThat(run("validate").status()).isEqualTo(2);
        assertThat(run(
                                "import",
                                Files.writeString(
                                        folder.resolve("scenarios.csv"), "id,blue.1.unit\nduel,troops.nobody"))
                        .status())
                .isEqualTo(2);
        assertThat(succeed("import", Files.writeString(folder.resolve("troops.csv"), "id,damage\ngone,5"))
                        .err())
                .isEmpty();
        assertThat(get("troops.a.damage")).isEqualTo("60");
    }

    @Test
    void aNewEntryArrivesWhole() throws IOException {
        String entry =
                "<monster id='9' name='Nine'><attributes hp='9'/><!-- Rare. --><exp>40</exp><drop item='5'/></monster>";
        succeed("import", Files.writeString(folder.resolve("new.xml"), "<monsters>" + entry + "</monsters>"));
        assertThat(pack.resolve("monsters.xml"))
                .hasContent(RAT.replace("</monsters>", "    " + entry + "\n</monsters>"));
    }

    @Test
    void theGamesOwnPartsOfAnEntryAreMergedToo() throws IOException {
        succeed("export", "--format", "xml", "--out", out);
        Path file = out.resolve("monsters.xml");
        edit(pack.resolve("monsters.xml"), "<exp>4", "<exp>6");
        String edited =
                RAT.replace("\"male", "\"female").replace("percent=\"3\"/>", "percent=\"8\"/>\n        <behavior/>");
        Files.writeString(file, edited);
        assertThat(succeed("import", file).out()).contains("monsters.1.<exp>: stays <exp>6</exp>");
        assertThat(pack.resolve("monsters.xml")).hasContent(edited.replace("<exp>4", "<exp>6"));
        edit(file, "<exp>4", "<exp>5");
        assertThat(run("import", file).err()).contains("pack has <exp>6</exp>", "file has <exp>5</exp>");
    }

    @Test
    void aPartialEntryTakesNoDropAwayAndItsTyposAreNamed() throws IOException {
        Path file = Files.writeString(
                folder.resolve("rat.xml"),
                "<monsters><monster id='1' name='Rat'><attributes hp='7'/></monster><monstr/></monsters>");
        assertThat(succeed("import", file).err()).contains("\"monstr\" is not read");
        assertThat(pack.resolve("monsters.xml")).hasContent(RAT.replace("\"9\"", "\"7\""));
    }

    @Test
    void anExportReplacesOnlyAnUntouchedExport() throws IOException {
        export("xlsx");
        succeed("set", "troops.a.health=5");
        export("xlsx");
        Path file = export("csv");
        edit(file, "901", "70");
        Terminal refused = run("export", "troops", "--format", "csv", "--out", out);
        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.err()).contains(file.toString(), "--overwrite");
        assertThat(file).content().doesNotContain("901");
        succeed("export", "troops", "--format", "csv", "--out", out, "--overwrite");
        assertThat(file).content().contains("901");
    }

    @ParameterizedTest
    @CsvSource({"json,troops.a.damage=1", "xml,monsters.1.attributes.hp=1"})
    void anExportNeverChangesThePack(String format, String change) {
        assertThat(run("export", "--format", format, "--out", pack, "--set", change, "--overwrite")
                        .status())
                .isEqualTo(2);
        assertThat(get("troops.a.damage")).isEqualTo("901");
        assertThat(pack.resolve("monsters.xml")).hasContent(RAT);
    }

    @Test
    void anExportThatFailedNeverHappensLater() throws IOException {
        Path blocked = Files.createDirectories(out.resolve("troops.csv"));
        assertThat(run("export", "troops", "--format", "csv", "--out", out).status())
                .isEqualTo(2);
        Files.delete(blocked);
        Files.writeString(blocked, "mine");
        succeed("export", "monsters", "--format", "csv", "--out", out);
        assertThat(blocked).hasContent("mine");
    }

    @Test
    void onlyTheLatestSnapshotsOfAFileAreKept() throws IOException {
        for (int damage = 1; damage <= 12; damage++) {
            succeed("export", "troops", "--out", out, "--set", "troops.a.damage=" + damage);
        }
        try (Stream<Path> records = Files.list(HiddenFolder.file(pack, "exports/troops"))) {
            assertThat(records.filter(file -> file.toString().endsWith(".json")))
                    .hasSize(10);
        }
    }

    private Path export(String format) {
        succeed("export", "troops", "--format", format, "--out", out);
        return out.resolve("troops." + format);
    }

    private String get(String path) {
        return succeed("get", path).out().strip();
    }

    private Terminal succeed(Object... arguments) {
        Terminal terminal = run(arguments);
        assertThat(terminal.status()).as(terminal.err()).isZero();
        return terminal;
    }

    private Terminal run(Object... arguments) {
        return Terminal.run(
                Stream.concat(Stream.of(arguments), Stream.of("--pack", pack)).toArray());
    }

    private static void edit(Path file, String old, String fresh) throws IOException {
        assertThat(file).content().contains(old);
        Files.writeString(file, Files.readString(file).replace(old, fresh));
    }
}
