package org.tiltyard.io.sheets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.testing.Packs;

final class TextImportTest {
    private static final String[] NERF = {"moves.heavy.staminaDamage=25", "moves.heavy.startup=0.45"};

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,staminaDamage,startup\nheavy,25,0.45",
                "id;staminaDamage;startup\r\nheavy;25;0,45\r\n",
                "id\tstaminaDamage\tstartup\rheavy\t25\t0,45\r",
                "\uFEFFsep=;\nid;staminaDamage;startup\nheavy;25;0,45",
                "Start-up (s), Stamina Damage ,ID\n \"0,45\" ,\u00A025, Heavy ",
                "Moves, tuned;;\n\n;;\nİD;STAMINA_DAMAGE;startup;\n;;\nheavy;25,000000000000004;0,45 s;\n",
                "id,staminaDamage,startup,damage,armor,finishes\nheavy,2.5E+01,0.45000000000000007,,Through Active,WAHR\nlight-one"
            })
    void aFileAsPeopleSaveItGivesTheSameChanges(String text) throws IOException {
        assertThat(Imports.changesIn(file("moves.csv", text))).containsExactly(NERF);
    }

    @Test
    void excelsUnicodeTextIsReadAndAnotherEncodingMustBeNamed() throws IOException {
        Path file = folder.resolve("Balance - Moves (2).txt");
        Files.writeString(file, "\uFEFFid\ttitle\r\nheavy\tStoß\r\n", StandardCharsets.UTF_16LE);
        assertThat(Imports.changesIn(file)).containsExactly("moves.heavy.title=Stoß");

        Charset ansi = EncodedText.charsetNamed("windows-1252");
        Files.writeString(file, "id;title\r\nheavy;Stoß\r\n", ansi);
        assertThatThrownBy(() -> Imports.of(file)).hasMessageContainingAll(".txt:2:10", "not UTF-8", "--encoding");
        assertThat(Imports.of(List.of(new TableFile(file, null, ansi)), Packs.SHIPPED)
                        .changes())
                .isEqualTo(Packs.changes("moves.heavy.title='Stoß'"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1.250;0,4|1250",
                "1,250;0,4|1.25",
                "1.250;0.4|1.25",
                "1,250;0.4|1250",
                "1.250,5;|1250.5",
                "1 250;|1250",
                "1 250.500;|1250.5",
                "１２．５;|12.5",
                "0,125;|0.125"
            })
    void theOtherNumbersSettleWhichMarkIsTheDecimalOne(String cells, String damage) throws IOException {
        assertThat(Imports.changesIn(file("moves.csv", "id;damage;startup\nheavy;" + cells)))
                .containsExactly("moves.heavy.damage=" + damage);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "id;damage/heavy;1.250|row 2, column B|could mean 1250 or 1.25",
                "id,damage/heavy,\"1,250\"|row 2, column B|could mean 1250 or 1.25",
                "id;damage;startup;reach/heavy;1.250;0,4;2.5|row 2, column B|could mean 1250 or 1.25",
                "id,damge/heavy,80|row 1, column B|Did you mean \"damage\"?",
                "id,title,Damgae/heavy,H,80|row 1, column C|Did you mean \"damage\"?",
                "id,title,Stamina damge/heavy,H,80|row 1, column C|Did you mean \"staminaDamage\"?",
                "id,title,damage 2/heavy,H,80|row 1, column C|Did you mean \"damage\"?",
                "id,Schaden/heavy,80|row 1, column B|nor is any other",
                "id,damage/<<<<<<< HEAD/heavy,80/=======|moves.csv:2|unresolved merge conflict",
                "id,startup (ms)/heavy,400|row 1, column B|not a column",
                "id,damage (%)/heavy,110|row 1, column B|not a column",
                "id,damage,Damage/heavy,1,2|row 1, column C|is repeated",
                "id,damage/heavy,80//Heavy,70|row 4, column A|It first stands at moves.csv, row 2",
                "id,startup/heavy,400 ms|row 2, column B|found \"400 ms\"",
                "id;reach/heavy;02. Mai|row 2, column B|found \"02. Mai\"",
                "id,startup,damage/heavy,0,4,|row 2, column B|put the number in quotes",
                "id;damage/heavy;80;70|row 2, column C|no heading",
                "id,damage/,80|row 2, column A|no id",
                "id,title,damage/heavy,Heavy,-5|row 2, column C|but found -5",
                "id,title/heavy,#REF!|row 2, column B|Mend its formula",
                "id,title/heavy,\"Open/light-one,Light|row 2|quote is left open",
                "name,damage/heavy,80|moves.csv|no header"
            })
    void aRefusalNamesTheRowTheColumnAndTheCause(String lines, String place, String cause) throws IOException {
        Path file = file("moves.csv", lines.replace('/', '\n'));
        assertThatThrownBy(() -> Imports.of(file)).isInstanceOf(BadInput.class).hasMessageContainingAll(place, cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Remarks", "Notes", "Damage notes", "DPS"})
    void aColumnOfTheDesignersOwnIsPassedOverAndNamed(String heading) throws IOException {
        Import read = Imports.of(file("moves.csv", "id," + heading + ",damage\nheavy,#REF!,80\n,too strong,"));
        assertThat(read.changes())
                .hasToString(Packs.changes("moves.heavy.damage=80").toString());
        assertThat(read.notes()).singleElement().asString().contains("column B", heading, "passed over");
    }

    @ParameterizedTest
    @CsvSource({
        "0042,42",
        "1e5,100000",
        "1e5,1.00E+05",
        "1234567890123456789,1.23457E+18",
        "1234567890123456789,1234567890123450000"
    })
    void anIdThatASpreadsheetHasShortenedFindsItsRow(String id, String cell) throws IOException {
        Pack pack = Packs.SHIPPED.edited(Packs.changes("moves." + id + "={'damage':50}"));
        assertThat(Imports.of(file("moves.csv", "id,damage\n" + cell + ",60"), pack)
                        .changes())
                .hasToString(Packs.changes("moves." + id + ".damage=60").toString());
    }

    @ParameterizedTest
    @CsvSource({"42,could be 042 or 0042", "04-Mar,looks like a date", "9.9E+17,may have rounded"})
    void anIdThatCannotBeTracedIsRefused(String cell, String cause) throws IOException {
        Pack pack = Packs.SHIPPED.edited(Packs.changes("moves.042={}", "moves.0042={}", "moves.3-4={}"));
        Path file = file("moves.csv", "id,damage\n" + cell + ",60");
        assertThatThrownBy(() -> Imports.of(file, pack)).hasMessageContainingAll("row 2, column A", cause);
    }

    @Test
    void aNewIdAddsARowThatHoldsOnlyWhatIsNotADefault() throws IOException {
        assertThat(Imports.changesIn(file("stances.csv", "id,damage,time\nwild,150%,1")))
                .containsExactly("stances.wild={\"damage\":1.5}");
    }

    @Test
    void anAccentStoredApartIsTheSameLetter() throws IOException {
        assertThat(Imports.changesIn(file("moves.csv", "id,title\nheavy,E\u0301lan")))
                .containsExactly("moves.heavy.title=Élan");
    }

    @Test
    void aColumnReachesIntoAList() throws IOException {
        assertThat(Imports.changesIn(file("monsters.csv", "id,Attack 2 base damage,attributes.hp\n2,9,\n1,,85")))
                .containsExactly("monsters.1.attributes.hp=85", "monsters.2.attack.2.basedamage=9");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'heavy': {'staminaDamage': 25, 'startup': 0.45}}",
                "[{'id': 'heavy', 'startup': 0.45, 'staminaDamage': 25.0}]"
            })
    void jsonMayHoldOnlySomeRowsAndFields(String text) throws IOException {
        assertThat(Imports.changesIn(file("moves.json", text.replace('\'', '"'))))
                .containsExactly(NERF);
    }

    @Test
    void aProblemInJsonHasItsLine() throws IOException {
        Path file = file("moves.json", "{\"heavy\": {\n\"damge\": 1},\n\"light-one\": null}");
        assertThatThrownBy(() -> Imports.of(file))
                .hasMessageContainingAll(
                        "moves.json:2: error: moves.heavy.damge", "moves.json:3: error: moves.light-one");
    }

    @Test
    void tooManyRowsAreRefusedAndAFloodOfProblemsIsCutShort() throws IOException {
        Path tooLong = file("moves.csv", "id\n" + "heavy\n".repeat(Pack.MOST_ROWS + 1));
        assertThatThrownBy(() -> Imports.of(tooLong))
                .hasMessage("moves.csv: error: It has more than the limit of 100,000 rows.");
        Path repeated = file("moves.csv", "id\n" + "heavy\n".repeat(500));
        assertThatThrownBy(() -> Imports.of(repeated)).hasMessageEndingWith("Only the first 100 problems are shown.");
    }

    @Test
    void jsonPastALimitIsRefusedBeforeItsTreeIsBuilt() throws IOException {
        Path rows = file("moves.json", "[" + "{},".repeat(Pack.MOST_ROWS + 1) + "]");
        assertThatThrownBy(() -> Imports.of(rows)).hasMessageContaining("limit of 100,000 rows");
        Path lists = file("moves.json", "[[" + "[],".repeat(2_000_000) + "]]");
        assertThatThrownBy(() -> Imports.of(lists)).hasMessageContaining("limit of 2,000,000 objects and lists");
        Path deep = file("moves.json", "[".repeat(65) + "]".repeat(65));
        assertThatThrownBy(() -> Imports.of(deep)).hasMessageContaining("limit of 64 levels of nesting");
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
