package org.tiltyard.pack.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.combat.status.ModifierRow;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.edit.WordEdits;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.testing.Encounters;
import org.tiltyard.testing.Packs;

/** What a pack's check says of effects, actions and abilities, and how a rename follows them. */
final class ActionRowsTest {
    private static final Pack PACK = Pack.of("Small", Map.of())
            .edited(changes(
                    "stats.armour={}",
                    "stats.bonus={'keys': ['toxic']}",
                    "effects.poison={'tags': ['toxic'], 'modifiers': [{'stat': 'armour', 'add': -2}, {'stat': 'bonus.toxic', 'add': 1}]}",
                    "abilities.cure={'type': 'cast', 'cooldown': 1, 'if': 'stacks(target, `poison`) > self.armour', 'do': [{'type': 'cleanse', 'tag': 'toxic'}]}",
                    "abilities.leech={'type': 'trigger', 'do': [{'type': 'heal', 'amount': '=dealt * 0.5'}, {'type': 'heal', 'amount': '=10 * level'}]}",
                    "abilities.rush={'type': 'charge'}",
                    "moves.cut={}",
                    "bots.b={}",
                    "fighters.ogre={'immuneTo': ['poison', 'toxic']}"));

    private static Variant changes(String... assignments) {
        return Packs.changes(Encounters.quoted(assignments));
    }

    private static String at(Pack pack, String path) {
        return pack.cursor(ValuePath.parse(path)).get().text();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "abilities.leech.do.1.amount='=delt / 2' | abilities.leech.do.1.amount | Did you mean \"dealt\"?",
                "abilities.cure.if='dealt > 0' | abilities.cure.if | There is no \"dealt\" here",
                "moves.cut.if='stacks(self, `poisn`)' | moves.cut.if | Did you mean \"poison\"?",
                "bots.b.rules=[{'action': 'wait', 'if': 'target.helth'}] | bots.b.rules.1.if | Did you mean \"target.health\"?",
                "effects.poison.modifiers.1.stat='armor' | effects.poison.modifiers.1.stat | Did you mean \"armour\"?",
                "effects.poison.modifiers.1.percent=5 | effects.poison.modifiers.1 | takes one of add, percent, times and set",
                "fighters.ogre.abilities=['rush'] | fighters.ogre.abilities.1 | needs a troop"
            })
    void aMistakeIsRefusedAtItsPlaceThoughNoScenarioUsesIt(String change, String path, String words) {
        assertThatThrownBy(() -> PACK.edited(changes(change)))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll(path, words);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "moves.cut.if='tagged(target, `toxik`)' | moves.cut.if",
                "damage-rules.r={'steps': {'damage': 'tagged(target, `toxik`)'}} | damage-rules.r.steps.damage",
                "abilities.cure.do.1.tag='toxik' | abilities.cure.do.1.tag",
                "fighters.ogre.immuneTo=['toxik'] | fighters.ogre.immuneTo.1"
            })
    void aTagThatNothingHasIsWarnedOf(String change, String path) {
        assertThat(PACK.problems()).isEmpty();
        assertThat(PACK.edited(changes(change)).problems()).singleElement().satisfies(warning -> {
            assertThat(warning.path()).isEqualTo(path);
            assertThat(warning.message()).contains("Did you mean \"toxic\"?");
        });
    }

    @Test
    void anAmountIsWorkedOutBeforeTheMatchWhereItCanBe() {
        assertThat(PACK.workedCursor(ValuePath.parse("abilities.leech.do.2.amount"), 3)
                        .get()
                        .text())
                .isEqualTo("30");
        assertThat(PACK.workedCursor(ValuePath.parse("abilities.leech.do.1.amount"), 3)
                        .get()
                        .text())
                .isEqualTo("=dealt * 0.5");
        assertThat(at(
                        PACK.edited(PACK.resolve(changes("abilities.leech.do.1.amount='=value * 2'"))),
                        "abilities.leech.do.1.amount"))
                .isEqualTo("=(dealt * 0.5) * 2");
    }

    @Test
    void aRenameFollowsStatsEffectsAndTagsEverywhere() {
        Pack pack = PACK.edited(RowEdits.rename(PACK, StatRow.TABLE.path("armour"), "plate"));
        pack = pack.edited(RowEdits.rename(pack, EffectRow.TABLE.path("poison"), "venom"));
        Pack renamed = pack.edited(WordEdits.rename(pack, "toxic", "foul"));
        assertThat(Stream.of(
                                "effects.venom.modifiers.1.stat",
                                "effects.venom.modifiers.2.stat",
                                "abilities.cure.if",
                                "abilities.cure.do.1.tag",
                                "fighters.ogre.immuneTo.1",
                                "fighters.ogre.immuneTo.2")
                        .map(path -> at(renamed, path)))
                .containsExactly(
                        "plate", "bonus.foul", "stacks(target, 'venom') > self.plate", "foul", "venom", "foul");
    }

    @Test
    void deletingAStatTakesItsModifiersOut() {
        Pack pack = PACK.edited(RowEdits.delete(PACK, StatRow.TABLE.path("bonus"), null));
        assertThat(pack.row(EffectRow.TABLE, "poison").modifiers())
                .extracting(ModifierRow::stat)
                .containsExactly("armour");
    }
}
