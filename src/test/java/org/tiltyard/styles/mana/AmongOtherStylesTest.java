package org.tiltyard.styles.mana;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.stats.Fact;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.styles.action.moves.ActionEvents;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;
import org.tiltyard.ui.model.draft.Draft;

final class AmongOtherStylesTest {
    /** A blow of 40 after a warm-up of 1 s, and then every 4 s. */
    private static Bout being(int range) {
        return new Bout()
                .blue("monsters.90", 50, 50)
                .set("monsters.90={'attributes': {'hp': 900, 'speed': 0}, 'attack': [{'id': 1, 'type': 'direct',"
                        + " 'warmuptime': 10, 'cooldowntime': 10, 'reusetime': 20, 'basedamage': 40, 'range': " + range
                        + "}]}");
    }

    private static void applyEffect(Bout bout, String effect, double seconds) {
        bout.afflict("blue-1", effect, seconds);
    }

    @Test
    void theInspectorShowsAnAttacksId() {
        Bout bout = being(64).red("fighters.dummy", 90, 50).set("monsters.90.attack.1.id=7");
        assertThat(bout.until(0).unit("blue-1").facts()).contains(new Fact("1. attack (id 7)", "ready"));
    }

    @Test
    void aStunEndsTheWarmUp() {
        Bout bout = being(64).red("fighters.dummy", 52, 50).until(0.5);
        applyEffect(bout, "stun", 1);
        assertThat(bout.until(3).hitTimesOf("blue-1")).containsExactly(2.5);
    }

    @Test
    void aSlowLengthensTheWarmUp() {
        Bout bout = being(64).with("'tickRate': 1000").red("fighters.dummy", 52, 50);
        applyEffect(bout, "slow", 99);
        assertThat(bout.until(2).hitTimesOf("blue-1")).containsExactly(1.429);
    }

    @ParameterizedTest
    @CsvSource({"63, 0", "64, 1"})
    void itTakesTwoMetersOfRangeToReachAFlyer(int range, int hits) {
        Bout bout = being(range)
                .red("troops.flying-lunger", 51.5, 50)
                .set("troops.flying-lunger.damage=0", "troops.flying-lunger.speed=0")
                .until(2);
        assertThat(bout.hitsBy("blue-1")).hasSize(hits);
    }

    @Test
    void aBotSeesTheWarmUpAndParriesIt() {
        Bout bout = being(64)
                .red("fighters.hero", 52, 50, "'bot': 'parrier'")
                .set(
                        "bots.parrier={'timingError': 0, 'rules': [{'action': 'guard', 'when': [{'type': 'below', 'sense': 'threat-in', 'value': 0.1}]}]}")
                .until(2);
        assertThat(bout.timesOf(ActionEvents.PARRY)).containsExactly(1.0);
    }

    @Test
    void anEditToAnXmlPathIsUndoneToTheByte() {
        Draft draft = new Draft(Packs.SHIPPED_FOLDER);
        String path = "monsters." + Packs.SHIPPED.ids(Tables.named("monsters")).get(0) + ".attack.1.basedamage";
        draft.edit(Packs.changes(path + "=777"));
        assertThat(new String(draft.editedSource().files().get("monsters.xml"), UTF_8))
                .contains("basedamage=\"777\"");
        draft.undo();
        assertThat(draft.editedSource().hasFilesOf(Packs.SHIPPED_FOLDER.source()))
                .isTrue();
    }
}
