package org.tiltyard.io.mana;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.testing.Packs;

final class ServerWarningsTest {
    private static final String SOUND = "<monsters><monster id='1' name='Rat'><attributes hp='9' evade='3' gender='x'/>"
            + "<drop item='5'/><attack id='1' type='direct' basedamage='4' skill='x'/></monster></monsters>";

    private static PackSource read(String monsters, Map<String, String> others) {
        Map<String, byte[]> files = new HashMap<>();
        files.put("monsters.xml", monsters.getBytes(UTF_8));
        files.put("items.xml", "<items><item id='5' name='Tail'/></items>".getBytes(UTF_8));
        others.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
        return PackSource.read(FileSet.of(files));
    }

    private static List<String> warnings(String monsters, Map<String, String> others) {
        return read(monsters, others).warnings().stream().map(Problem::message).toList();
    }

    private static String saved(PackSource source, Pack edited) {
        return new String(source.with(edited).files().get("monsters.xml"), UTF_8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            basedamage     | basedamge           | "basedamge" is not read. Did you mean "basedamage"?
            evade          | physical-defense    | Did you mean "physical-defence"?
            <attack        | <atack              | Did you mean "attack"?
            </monsters>    | <monstr/></monsters> | Did you mean "monster"?
            basedamage='4' | basedamage='1e2'    | Mana server 960d40d8 reads "1e2" as 1. Here it is 100.
            evade='3'      | evade='300'         | attributes.xml, which is 100 in its example game
            evade='3'      | speed='7.5'         | which is 7 in its example game
            evade          | magical-evade       | reads only "magic-evade"
            item='5'       | item='6'            | would miss the <attack>
            """)
    void whatWouldBeMisreadHasOneWarning(String sound, String faulty, String warning) {
        assertThat(warnings(SOUND.replace(sound, faulty), Map.of()))
                .singleElement()
                .asString()
                .contains(warning);
    }

    @Test
    void theGamesOwnNamesItemsAndLimitsAreAccepted() {
        assertThat(warnings(SOUND.replace("item='5'", "item='Tail'"), Map.of())).isEmpty();
        Map<String, String> limits =
                Map.of("attributes.xml", "<attributes><attribute id='9' maximum='500'/></attributes>");
        assertThat(warnings(SOUND.replace("'3'", "'300'"), limits)).isEmpty();
        assertThat(warnings(SOUND.replace("'3'", "'501'"), limits))
                .singleElement()
                .asString()
                .contains("which is 500.");
    }

    @Test
    void anIncludeInCapitalsIsNamed() {
        assertThat(warnings("<monsters><Include file='rats.xml'/></monsters>", Map.of("rats.xml", SOUND)))
                .containsExactly("Mana server 960d40d8 reads only \"include\", not \"Include\".");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " magical-evade='1'", " magic-evade='1'", " magical-evade='1' magic-evade='2'"})
    void aMagicalEvadeIsWrittenAsTheServerReadsIt(String before) {
        PackSource source = read(SOUND.replace("gender='x'", "gender='x'" + before), Map.of());
        assertThat(saved(source, source.pack().edited(Packs.changes("monsters.1.attributes.magical-evade=7"))))
                .isEqualTo(SOUND.replace("gender='x'", "gender='x' magic-evade='7'"));
    }

    @Test
    void aRenamedRowKeepsItsText() {
        PackSource source = read(SOUND, Map.of());
        Pack renamed = source.pack().edited(RowEdits.rename(source.pack(), ValuePath.of("monsters", "1"), "8"));
        String expected = SOUND.replace("<monster id='1'", "<monster id='8'");
        assertThat(saved(source, renamed)).isEqualTo(expected);
        assertThat(saved(source, renamed.edited(Packs.changes("monsters.8.name='Vole'", "monsters.8.attributes.hp=2"))))
                .isEqualTo(expected.replace("Rat", "Vole").replace("'9'", "'2'"));
    }

    @Test
    void anUnrelatedNewRowTakesNothingFromADeletedOne() {
        PackSource source = read(SOUND, Map.of());
        Pack replaced = source.pack().edited(Packs.changes("monsters.1=null", "monsters.2={'attributes':{'hp':9}}"));
        assertThat(saved(source, replaced)).doesNotContain("drop");
    }
}
