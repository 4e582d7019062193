package org.tiltyard.ui.model.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.edit.WordEdits;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Value;
import org.tiltyard.testing.Packs;
import org.tiltyard.testing.RuleBouts;

final class ScalingFormsTest {
    private static final Pack PACK = Pack.of("Test", Map.of())
            .edited(Packs.changes(
                    "stats.bonus={'keys': ['cavalry', 'archer']}",
                    "troops.pikeman={'health': 50, 'damage': '=4 + bonus.cavalry', 'stats': {'bonus': {'cavalry': 22}}}",
                    "troops.knight={'health': '=100 * level', 'tags': ['heavy', 'cavalry']}",
                    "troops.elite={'basedOn': 'knight', 'health': '=value * 1.5'}",
                    "variants.horses={'troops.@cavalry.speed': 2}"));

    private static String textIn(Pack pack, String path) {
        return pack.cursor(ValuePath.parse(path)).get().text();
    }

    @Test
    void aFormulaOfTheLevelHasACurveAndAnotherHasNone() {
        WorkedFormula health = WorkedFormula.at(PACK, ValuePath.parse("troops.elite.health"), 3);
        assertThat(health.byLevel()).hasSize(10).containsEntry(1, 150.0).containsEntry(10, 1500.0);
        assertThat(health.inWords(new Shape.Text())).isEqualTo("= 450 at level 3");
        assertThat(WorkedFormula.at(PACK, ValuePath.parse("troops.pikeman.damage"), 3)
                        .inWords(new Shape.Text()))
                .isEqualTo("= 26");
    }

    @Test
    void aChangeToTaggedRowsIsShownBeforehand() {
        ValuePath path = ValuePath.parse("troops.@cavalry.health");
        ManyRowsChoices choices = ManyRowsChoices.byTable(PACK).get(Tables.named("troops"));
        assertThat(choices.groups()).containsExactly("*", "@cavalry", "@heavy");
        assertThat(choices.numbers()).contains("health", "stats.bonus.archer").doesNotContain("title");
        assertThat(new ManyRowsChange(PACK, path, Operation.MULTIPLY, "1.1").preview(each -> false))
                .containsExactly("Knight: 100 → 110", "Elite: 150 → 165");
        assertThat(new ManyRowsChange(PACK, path, Operation.SET, "=value + 1")
                        .preview(each -> each.id().equals("elite")))
                .containsExactly("Knight: 100 → 101", "Elite: 150 → 151, though this scenario overrides it");
    }

    @Test
    void aRenamedTagTakesAStatsKeyAndAVariantAlong() {
        Pack ruled = PACK.edited(Variant.of(
                ValuePath.parse("damage-rules.horses"),
                Value.blank(PACK.shapeOf(Tables.named("damage-rules")))
                        .with("steps", Value.NOTHING.with("damage", Value.of("base + tagged(target, 'cavalry')")))
                        .tree()));
        Pack renamed = ruled.edited(WordEdits.rename(ruled, "cavalry", "horse"));

        assertThat(WordEdits.rowsByTag(renamed)).containsOnlyKeys("heavy", "horse");
        assertThat(textIn(renamed, "troops.pikeman.stats.bonus.horse")).isEqualTo("22");
        assertThat(textIn(renamed, "troops.pikeman.damage")).isEqualTo("=4 + bonus.horse");
        assertThat(textIn(renamed, "variants.horses")).contains("troops.@horse.speed");
        assertThat(textIn(renamed, "damage-rules.horses.steps.damage")).isEqualTo("base + tagged(target, 'horse')");
        assertThat(WordEdits.rowsByTag(PACK.edited(WordEdits.removeTag(PACK, "heavy"))))
                .containsOnlyKeys("cavalry");
    }

    @Test
    void aChoiceThatIsTypedOverIsRenamedWhereverItIsUsed() {
        Pack pack = PACK.edited(Packs.changes(
                        "stats.element={'choices': ['plain', 'fire'], 'default': 'fire'}",
                        "lookups.fire={'values': {'fire': {'plain': 2, 'fire': 0.5}, 'plain': {'plain': 1, 'fire': 1}}}",
                        "troops.imp={'stats': {'element': 'fire'}}",
                        "variants.hot={'lookups.fire.values.fire.fire': 0, 'troops.ember': {'stats': {'element': 'fire'}}}")
                .then(RuleBouts.rule(
                        "hot", "damage: lookup('fire', attack.element, 'fire') + (target.element == 'fire')")));
        ValuePath choices = ValuePath.parse("stats.element.choices");

        Pack renamed = pack.edited(
                WordEdits.typedOver(pack, choices, words("plain", "flame")).orElseThrow());

        assertThat(textIn(renamed, "stats.element.default")).isEqualTo("flame");
        assertThat(renamed.written(ValuePath.parse("troops.imp"))
                        .orElseThrow()
                        .tree()
                        .toString())
                .contains("flame");
        assertThat(textIn(renamed, "lookups.fire.values.flame.flame")).isEqualTo("0.5");
        assertThat(textIn(renamed, "lookups.fire.values.plain.flame")).isEqualTo("1");
        assertThat(textIn(renamed, "damage-rules.hot.steps.damage"))
                .isEqualTo("lookup('fire', attack.element, 'flame') + (target.element == 'flame')");
        Pack hot = renamed.edited(renamed.row(Tables.VARIANTS, "hot"));
        assertThat(textIn(hot, "lookups.fire.values.flame.flame")).isEqualTo("0");
        assertThat(textIn(hot, "troops.ember.stats.element")).isEqualTo("flame");
    }

    @Test
    void otherEditsOfAStatsWordsRenameNothing() {
        ValuePath keys = ValuePath.parse("stats.bonus.keys");

        assertThat(WordEdits.typedOver(PACK, keys, words("cavalry", "bow"))).isPresent();
        assertThat(WordEdits.typedOver(PACK, keys, words("archer", "cavalry"))).isEmpty();
        assertThat(WordEdits.typedOver(PACK, keys, words("cavalry", "bow", "archer")))
                .isEmpty();
        assertThat(WordEdits.typedOver(PACK, keys, words("horse", "archer")))
                .as("cavalry is a tag too")
                .isEmpty();
    }

    @Test
    void aKeyCannotTakeANameThatHasANumberBesideIt() {
        Pack pack = PACK.edited(Packs.changes("troops.pikeman.stats.bonus.archer=3"));

        assertThatThrownBy(() -> WordEdits.rename(pack, "cavalry", "archer"))
                .hasMessageContaining("numbers under both \"cavalry\" and \"archer\"");
    }

    private static Value words(String... words) {
        return Value.list(Stream.of(words).map(Value::of).toList());
    }

    @Test
    void tagsReadAsWordsInTheListOfChanges() {
        assertThat(PatchNote.between(PACK, PACK.edited(WordEdits.removeTag(PACK, "heavy"))))
                .extracting(PatchNote::sentence)
                .containsExactly("Knight: tags heavy, cavalry → cavalry");
    }
}
