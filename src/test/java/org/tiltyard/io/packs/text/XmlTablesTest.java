package org.tiltyard.io.packs.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.styles.mana.rows.MonsterRow;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.Terminal;

final class XmlTablesTest {
    private static final String OLDER =
            "<monsters><monster id='1'><attributes hp='9' speed='64' attack-min='10' hit='7'/><attack id='1' pre-delay='5' damage-factor='3' angle='9'/></monster></monsters>";

    @TempDir
    Path folder;

    private static PackSource read(byte[] bytes) {
        return PackSource.read(FileSet.of(Map.of("monsters.xml", bytes)));
    }

    private static byte[] edited(byte[] bytes, String... changes) {
        PackSource source = read(bytes);
        return source.with(source.pack().edited(Packs.changes(changes))).files().get("monsters.xml");
    }

    private static String edited(String text, String... changes) {
        return new String(edited(text.getBytes(UTF_8), changes), UTF_8);
    }

    /** The same seed gives the same layout, whatever the values. */
    private static byte[] generated(long seed, int[] values) {
        Random dice = new Random(seed);
        String end = List.of("\n", "\r\n", "\r").get(dice.nextInt(3));
        String encoding = List.of("UTF-8", "UTF-16LE", "ISO-8859-1").get(dice.nextInt(3));
        StringBuilder text = new StringBuilder(encoding.startsWith("UTF") ? "\uFEFF" : "");
        text.append("<?xml version='1.0' encoding='" + encoding + "'?>" + end + "<monsters>");
        for (int index = 0; index < values.length; index++) {
            String quote = dice.nextBoolean() ? "'" : "\"";
            String gap = List.of(" ", end + "\t", "  ").get(dice.nextInt(3));
            text.append(end + "<!-- é <attack range='1'/>" + (end + "x").repeat(dice.nextInt(900)) + " -->"
                            + "<monster id='" + (index + 1) + "' note='a>b &amp; c'>")
                    .append("<![CDATA[<attack/>]]><attributes hp='5'/>" + end + "<attack" + gap + "range"
                            + (dice.nextBoolean() ? "=" : " = ") + quote + values[index] + quote + gap
                            + "/></monster>");
        }
        return text.append("</monsters>").toString().getBytes(Charset.forName(encoding));
    }

    @Test
    void randomEditsChangeOnlyTheirValues() {
        for (long seed = 0; seed < 60; seed++) {
            Random dice = new Random(seed);
            int[] values = dice.ints(12, 0, 999).toArray();
            byte[] before = generated(seed, values);
            assertThat(edited(before)).isEqualTo(before);
            String[] changes = new String[3];
            for (int edit = 0; edit < changes.length; edit++) {
                int place = dice.nextInt(values.length);
                values[place] = dice.nextInt(9999);
                changes[edit] = "monsters." + (place + 1) + ".attack.1.range=" + values[place];
            }
            assertThat(edited(before, changes)).as("seed " + seed).isEqualTo(generated(seed, values));
        }
    }

    @Test
    void randomListsOfAttacksReadBackAsTheyWereSet() {
        Random dice = new Random(1);
        for (PackSource source : List.of(
                read(OLDER.getBytes(UTF_8)),
                read(Packs.SHIPPED_FOLDER.source().files().get("monsters.xml")))) {
            for (int round = 0; round < 60; round++) {
                String attacks = Stream.generate(() -> Stream.of("id", "warmuptime", "basedamage", "chancetohit")
                                .filter(field -> dice.nextBoolean())
                                .map(field -> "'" + field + "':" + dice.nextInt(4))
                                .collect(joining(",", "{", "}")))
                        .limit(dice.nextInt(4))
                        .collect(joining(","));
                Pack wanted = source.pack().edited(Packs.changes("monsters.1.attack=[" + attacks + "]"));
                source = source.with(wanted);
                assertThat(Difference.between(wanted, source.pack()))
                        .as(attacks)
                        .isEmpty();
            }
        }
    }

    @Test
    void anEditChangesTheOlderAttributeThatTheFileHas() {
        assertThat(edited(
                        OLDER,
                        "monsters.1.attack.1.warmuptime=6",
                        "monsters.1.attack.1.basedamage=36",
                        "monsters.1.attributes.speed=3"))
                .isEqualTo(OLDER.replace("'5'", "'6'").replace("'10'", "'12'").replace("'64'", "'96'"));
    }

    @Test
    void newTextIsEscapedAndLaidOutLikeItsNeighbours() {
        String attack = "\r\n\t\t<attack id='1'\r\n\t\t\tskill='x'/>";
        String text = "<monsters>\r\n\t<monster id='1'>\r\n\t\t<attributes hp='9'/>" + attack
                + "\r\n\t</monster>\r\n</monsters>";
        assertThat(edited(text, "monsters.1.attack.2={'id':2}"))
                .isEqualTo(text.replace(attack, attack + attack.replace('1', '2')));
        assertThat(edited(text, "monsters.1.attack.1=null")).isEqualTo(text.replace(attack, ""));
        assertThat(edited(text, "monsters.1.attack.1.animation='<&\\u0027'"))
                .isEqualTo(text.replace("'x'", "'x'\r\n\t\t\tanimation='&lt;&amp;&apos;'"));
    }

    @Test
    void malformedTextGivesItsPlaceAndNoEntityIsLoaded() throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "<monster id='1'/>");
        String text = "<!DOCTYPE monsters [<!ENTITY e SYSTEM '" + other.toUri() + "'>]>\n<monsters>&e;</monsters>";
        assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
                .hasMessageMatching("monsters.xml:2:\\d+: error: Malformed XML.*");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<monsters><monster id='1' name='Bär'/></monsters>",
                "<!-- old -- new --><monsters/>",
                "\n<?xml version='1.0'?><monsters/>",
                "<!DOCTYPE monsters [<!ENTITY e '5'>]><monsters version='&e;'/>"
            })
    void aFileThatIsFaultyFromItsStartIsNotPassedOver(String text) {
        FileSet files = FileSet.of(Map.of("beasts.xml", text.getBytes(ISO_8859_1), "good.xml", OLDER.getBytes(UTF_8)));
        assertThatThrownBy(() -> PackSource.read(files)).hasMessageStartingWith("beasts.xml:");
        byte[] foreign = text.replace("monsters", "sounds").getBytes(ISO_8859_1);
        assertThat(XmlTables.startsIn(FileSet.of(Map.of("sounds.xml", foreign))))
                .isEmpty();
    }

    @Test
    void aMarkThatContradictsTheDeclarationIsNamed() {
        byte[] resaved = ("\uFEFF<?xml version='1.0' encoding='latin1'?>" + OLDER).getBytes(UTF_8);
        assertThatThrownBy(() -> read(resaved)).hasMessageContaining("saved as UTF-8, but declares LATIN1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void aSaveKeepsTheByteOrderMark(Charset charset) {
        String text = "\uFEFF<?xml version='1.0' encoding='" + charset.name().substring(0, 6) + "'?>" + OLDER;
        assertThat(edited(text.getBytes(charset), "monsters.1.attributes.hp=8"))
                .isEqualTo(text.replace("hp='9'", "hp='8'").getBytes(charset));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "no-such"})
    void aWrongDeclarationIsRefusedWithTheWayOut(String declared) {
        String text = "<?xml version='1.0' encoding='" + declared + "'?><monsters><!-- Bär --></monsters>";
        assertThatThrownBy(() -> read(text.getBytes(ISO_8859_1))).hasMessageContaining("Name its real encoding");
    }

    @Test
    void aMergeConflictIsNamedWithItsLine() {
        String text = "<monsters>\n<<<<<<< HEAD\n<monster id='1'/>\n=======\n>>>>>>> other\n</monsters>";
        assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
                .hasMessageStartingWith("monsters.xml:2: error: This file has an unresolved merge conflict.");
    }

    @Test
    void includesStayInThePackAndTakeTheirOwnChanges() throws IOException {
        Path pack = Files.createDirectory(folder.resolve("pack"));
        Path outside = Files.writeString(folder.resolve("out.xml"), "<monsters><monster id='7'/></monsters>");
        Files.createSymbolicLink(pack.resolve("link.xml"), outside);
        String root = Stream.of("../out.xml", outside.toString(), "link.xml", "gone.xml", "beasts.txt", "old.xml")
                .map(name -> "<include file='" + name + "'/>")
                .collect(joining("\n", "<monsters>", "<monster id='1'/><monster id='2'/></monsters>"));
        Path file = Files.writeString(pack.resolve("beasts.txt"), root);
        Files.writeString(pack.resolve("old.xml"), OLDER);
        assertThat(Terminal.run("validate", "--pack", file).err())
                .contains(
                        "circular",
                        "no such file",
                        "id 1 is repeated",
                        "monsters.2.attributes: This monster cannot fight");
        assertThat(PackFolder.open(file).pack().ids(MonsterRow.TABLE)).containsExactly("1", "2");
        assertThat(Terminal.run("set", "monsters.1.attributes.hp=8", "--pack", file)
                        .status())
                .isZero();
        assertThat(file).hasContent(root);
        assertThat(pack.resolve("old.xml")).hasContent(OLDER.replace("hp='9'", "hp='8'"));
        Terminal.run("export", "--format", "xml", "--out", folder.resolve("out"), "--pack", file);
        assertThat(folder.resolve("out/old.xml")).hasSameBinaryContentAs(pack.resolve("old.xml"));
    }
}
