package org.tiltyard.ui.model.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tiltyard.pack.edit.TagEdits;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.value.Value;
import org.tiltyard.testing.Packs;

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
        assertThat(ManyRowsChange.groupsOf(PACK, Tables.named("troops"))).containsExactly("*", "@cavalry", "@heavy");
        assertThat(ManyRowsChange.numbersOf(PACK, Tables.named("troops")))
                .contains("health", "stats.bonus.archer")
                .doesNotContain("title");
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
        Pack renamed = ruled.edited(TagEdits.rename(ruled, "cavalry", "horse"));

        assertThat(TagEdits.rowsByTag(renamed)).containsOnlyKeys("heavy", "horse");
        assertThat(textIn(renamed, "troops.pikeman.stats.bonus.horse")).isEqualTo("22");
        assertThat(textIn(renamed, "troops.pikeman.damage")).isEqualTo("=4 + bonus.horse");
        assertThat(textIn(renamed, "variants.horses")).contains("troops.@horse.speed");
        assertThat(textIn(renamed, "damage-rules.horses.steps.damage")).isEqualTo("base + tagged(target, 'horse')");
        assertThat(TagEdits.rowsByTag(PACK.edited(TagEdits.remove(PACK, "heavy"))))
                .containsOnlyKeys("cavalry");
    }

    @Test
    void tagsReadAsWordsInTheListOfChanges() {
        assertThat(PatchNote.between(PACK, PACK.edited(TagEdits.remove(PACK, "heavy"))))
                .extracting(PatchNote::sentence)
                .containsExactly("Knight: tags heavy, cavalry → cavalry");
    }
}
