package org.tiltyard.pack.scaling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.match.Match;
import org.tiltyard.combat.stats.KnobRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.stats.StatSlots;
import org.tiltyard.combat.stats.Tag;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.value.Value;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.styles.troop.unit.TroopSpec;
import org.tiltyard.testing.Bout;
import org.tiltyard.testing.Packs;

final class WorkedRowsTest {
    private static final ValuePath ELITE_HEALTH = ValuePath.parse("troops.elite.health");
    private static final Pack PACK = Pack.of("", Map.of())
            .edited(
                    Packs.changes(
                            "stats.armour={}",
                            "stats.bonus={'keys': ['cavalry']}",
                            "knobs.power={'value': 2}",
                            "lookups.curve={'between': 'linear', 'values': {'0.5': 1, '2.5': 5}}",
                            "projectiles.arrow={'damage': '=3 * level', 'stats': {'armour': '=level'}, 'effects': [{'effect': 'curse', 'duration': 5}]}",
                            "effects.curse={'summons': 'troops.knight'}",
                            "troops.knight={'title': 'Sir', 'health': '=(50 + armour) * level * knob.power', 'stats': {'armour': 10}, 'tags': ['cavalry']}",
                            "troops.elite={'basedOn': 'knight', 'health': '=value * 1.5', 'range': 6, 'projectile': 'arrow', 'stats': {'bonus': {'cavalry': 7}}}",
                            "troops.king={'basedOn': 'elite', 'stats': {'armour': 50}, 'tags': ['royal']}",
                            "variants.tough={'troops.@cavalry.stats.armour': '=value + knob.power'}",
                            "scenarios.duel={'blue': [{'unit': 'troops.king', 'x': 2, 'y': 2, 'level': 4}], 'red': [{'unit': 'troops.knight', 'x': 6, 'y': 2}]}"))
            .edited(typed(
                    "troops.knight.damage",
                    "=lookup('curve', 1) + sum('bonus', bonus[key]) + get('troops.knight.stats.armour')"));

    @Test
    void groupsMergeListsAreReplacedAndAFormulaSeesTheHeirsStats() {
        TroopRow king = PACK.row(TroopRow.TABLE, "king");
        assertThat(king.health()).isEqualTo((50 + 50) * 2 * 1.5);
        assertThat(king.damage()).isEqualTo(2 + 7 + 10);
        assertThat(king.tags()).containsExactly("royal");
        assertThat(PACK.titleOf(TroopRow.TABLE.path("king"))).isEqualTo("King");
    }

    @Test
    void anEditorSeesTheWrittenValueTheWorkedOneAndWhereItComesFrom() {
        ValuePath health = ValuePath.parse("troops.king.health");
        assertThat(PACK.cursor(health).get().text()).isEqualTo("=value * 1.5");
        assertThat(PACK.workedCursor(health, 2).get().number()).hasValue(600);
        assertThat(PACK.inheritedFrom(health)).hasValue(TroopRow.TABLE.path("elite"));
        assertThat(PACK.inheritedFrom(ELITE_HEALTH)).isEmpty();
        assertThat(Formula.completions(PACK.scopeAt(health, 1), "po")).containsExactly("knob.power");
    }

    @Test
    void anEditInAnInheritedGroupLeavesItsOtherFieldsInherited() {
        Pack edited = PACK.edited(Packs.changes("troops.heir={'basedOn': 'elite'}", "troops.heir.stats.armour=1"));
        assertThat(edited.cursor(TroopRow.TABLE.path("heir")).value())
                .isEqualTo(Packs.json("{'basedOn': 'elite', 'stats': {'armour': 1}}"));
    }

    @Test
    void theDifferenceOfTwoPacksTurnsOneIntoTheOther() {
        List<Variant> edits = List.of(
                Value.of("=value * 2").at(ELITE_HEALTH),
                Value.of("=value * 1.5").at(ValuePath.parse("troops.king.health")),
                Variant.removing(ELITE_HEALTH),
                Packs.changes("troops.knight.speed=3", "troops.elite.range=7"),
                Packs.changes("stats.luck={}", "troops.knight.stats.luck=3", "troops.king.stats.luck=1"),
                Packs.changes("lookups.curve.values.0.5=2"),
                Packs.changes("lookups.curve.values.1.5=2"),
                RowEdits.rename(PACK, StatRow.TABLE.path("armour"), "plate"));
        for (Variant edit : edits) {
            Pack edited = PACK.edited(edit);
            Pack rebuilt =
                    PACK.edited(Variant.from(Difference.variant(PACK, edited).toJson()));
            assertThat(Tables.ALL)
                    .as(edit.toString())
                    .allMatch(table -> JsonTrees.same(rebuilt.tree(table), edited.tree(table)));
            assertThat(PatchNote.between(PACK, edited)).isNotEmpty();
        }
    }

    @Test
    void aRenameFollowsIntoFormulasStatsAndVariants() {
        for (String row : List.of("stats.armour", "stats.bonus", "knobs.power", "lookups.curve", "troops.knight")) {
            Pack renamed = PACK.edited(
                    RowEdits.rename(PACK, ValuePath.parse(row), row.startsWith("stats") ? "other" : "an-other"));
            assertThat(renamed.problems()).as(row).isEmpty();
            Pack tough = renamed.edited(renamed.row(Tables.VARIANTS, "tough"));
            assertThat(tough.row(TroopRow.TABLE, "elite").health()).as(row).isEqualTo((50 + 12) * 2 * 1.5);
            assertThat(tough.row(TroopRow.TABLE, "elite").damage()).as(row).isEqualTo(2 + 7 + 12);
        }
    }

    @Test
    void deletingABaseLeavesItsHeirsAsTheyWere() {
        Pack without = PACK.edited(RowEdits.delete(PACK, TroopRow.TABLE.path("elite"), null));
        assertThat(without.atLevel(3).row(TroopRow.TABLE, "king"))
                .isEqualTo(PACK.atLevel(3).row(TroopRow.TABLE, "king"));
        assertThatThrownBy(() -> PACK.edited(RowEdits.delete(PACK, KnobRow.TABLE.path("power"), null)))
                .hasMessageContaining("troops.knight.health");
    }

    @Test
    void aProjectileAndASummonedUnitTakeTheirUsersLevel() {
        Matchup matchup = Matchup.of(PACK, "duel", Variant.NONE);
        TroopSpec king = (TroopSpec) matchup.setup().entrants().get(0).spec();
        StatSlots slots = matchup.setup().rules().statSlots();
        assertThat(king.stats().get(slots.slotOf("bonus.cavalry").orElseThrow()))
                .isEqualTo(7);
        assertThat(king.stats().tags()).containsExactly(new Tag("royal"));
        assertThat(king.projectile().row().damage()).isEqualTo(12);
        assertThat(king.projectile().stats().get(slots.slotOf("armour").orElseThrow()))
                .isEqualTo(4);
        Match match = new Match(matchup.setup(), 1);
        while (!match.isOver()) {
            match.step();
        }
        assertThat(((TroopSpec) match.units().get(2).spec()).numbers().health()).isEqualTo(60 * 4 * 2);
    }

    @Test
    void aMatchupKnowsTheRowsThatItsFormulasUse() {
        Matchup matchup = Matchup.of(PACK, "duel", Variant.NONE);
        assertThat(matchup.with(Packs.changes("knobs.power.value=3")).playsAs(matchup))
                .isFalse();
        assertThat(matchup.with(Packs.changes("knobs.unused={}")).playsAs(matchup))
                .isTrue();
        ValuePath health = ValuePath.parse("troops.king.health");
        assertThat(matchup.workedCursor(health).get().number()).hasValue(1200);
        assertThat(matchup.with(matchup.moving(health, 1200, 1320))
                        .rules()
                        .row(TroopRow.TABLE, "king")
                        .health())
                .isEqualTo(330);
    }

    @Test
    void anEditWorksOutAgainOnlyTheRowsThatDependOnIt() {
        TroopRow knight = PACK.row(TroopRow.TABLE, "knight");
        assertThat(PACK.edited(Packs.changes("troops.king.speed=2")).row(TroopRow.TABLE, "knight"))
                .isSameAs(knight);
        assertThat(PACK.edited(Packs.changes("knobs.power.value=1"))
                        .row(TroopRow.TABLE, "elite")
                        .health())
                .isEqualTo(90);
    }

    @Test
    void anEditOverAScenariosChangeToManyRowsPlaysAlikeOnceSaved() {
        Pack pack = PACK.edited(Packs.changes("scenarios.duel.set={'troops.*.speed': '=value * 2'}"));
        Matchup unsaved = Matchup.of(pack, "duel", Packs.changes("troops.knight.speed=5"));
        Matchup saved = Matchup.of(pack.edited(unsaved.variantToSave()), "duel", Variant.NONE);
        for (String troop : PACK.ids(TroopRow.TABLE)) {
            assertThat(saved.rules().row(TroopRow.TABLE, troop))
                    .isEqualTo(unsaved.rules().row(TroopRow.TABLE, troop));
        }
    }

    @Test
    void aChainOfFormulasHasALimit() {
        Map<ValuePath, JsonNode> knobs =
                new LinkedHashMap<>(Packs.changes("knobs.k0={}").changes());
        IntStream.rangeClosed(1, 65)
                .forEach(link -> knobs.put(
                        KnobRow.TABLE.path("k" + link),
                        Packs.json("{'value': '=knob.k%d * knob.k%<d'}".formatted(link - 1))));
        Pack chain = Pack.of("", knobs);
        assertThat(chain.row(KnobRow.TABLE, "k64").value()).isEqualTo(1);
        assertThatThrownBy(() -> chain.row(KnobRow.TABLE, "k65")).hasMessageContaining("may be 64 long");
    }

    private static double atLevelTen(Matchup matchup, ValuePath path, double set) {
        return matchup.with(matchup.setting(path, set))
                .rules()
                .workedCursor(path, 10)
                .value()
                .asDouble();
    }

    private static Variant typed(String path, String text) {
        return Value.of(text).at(ValuePath.parse(path));
    }

    @Test
    void aStudyScalesAFormula() {
        ValuePath health = ValuePath.parse("troops.grunt.health");
        Bout one = Bout.of("troops.grunt={'health': '=50 * level'}").red("troops.grunt", 5, 5, "'level': 2");
        assertThat(atLevelTen(one.matchup(), health, 150)).isEqualTo(750);

        Matchup fromZero = one.matchup().with(typed("troops.grunt.shield", "=10 * (level - 2) * (level > 1)"));
        assertThat(atLevelTen(fromZero, ValuePath.parse("troops.grunt.shield"), 5))
                .isEqualTo(85);

        Matchup two = one.red("troops.grunt", 9, 5, "'level': 4").matchup();
        assertThat(new Match(two.with(two.setting(health, 150)).setup(), 1).units())
                .extracting(unit -> unit.vitals().maxHealth())
                .containsExactly(150.0, 300.0);
    }
}
