package org.tiltyard.pack.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.pack.edit.scenario.ScenarioEdits;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Placement;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.sim.space.Wall;
import org.tiltyard.testing.Packs;

final class RowEditsTest {
    private static final Pack PACK = Packs.SHIPPED
            .with(Packs.changes("stats.armour={}", "lookups.curve={}", "knobs.power={}", "damage-rules.plain={}"))
            .edited(Packs.changes(
                    "scenarios.drill={'blue':[{'unit':'fighters.hero','x':1,'y':1,'banned':['heavy','low'],'script':[{'press':'heavy'},{'press':'whirlwind'},{'press':'high'}]}],"
                            + "'red':[{'unit':'fighters.thrower','x':5,'y':5},{'unit':'fighters.wolf','x':6,'y':6},{'unit':'fighters.thrower','x':7,'y':7}],"
                            + "'set':{'moves.heavy.damage':1,'fighters.wolf.moves.heavy':'heavy'}}",
                    "variants.extra={'scenarios.drill.blue.1.banned':['heavy'],'moves.spare':{'projectile':'knife'}}"));

    private static ValuePath path(String text) {
        return ValuePath.parse(text);
    }

    private static void assertHolds(Pack pack, String path, String json) {
        assertThat(pack.cursor(path(path)).value()).isEqualTo(Packs.json(json));
    }

    private static Pack renamed(String row, String id) {
        return PACK.edited(RowEdits.rename(PACK, path(row), id));
    }

    @Test
    void aRenameReachesReferencesBansSetsAndVariantsButNotTheButtonOfTheSameName() {
        Pack pack = renamed("moves.heavy", "smash");
        assertHolds(pack, "fighters.hero.moves.heavy", "'smash'");
        assertHolds(pack, "scenarios.drill.blue.1.banned", "['smash','low']");
        assertHolds(pack, "scenarios.drill.blue.1.script.1.press", "'heavy'");
        assertHolds(pack, "scenarios.drill.set", "{'moves.smash.damage':1,'fighters.wolf.moves.heavy':'smash'}");
        assertHolds(pack, "variants.lighter-heavy", "{'moves.smash.damage':80}");
        assertHolds(
                pack,
                "variants.extra",
                "{'scenarios.drill.blue.1.banned':['smash'],'moves.spare':{'projectile':'knife'}}");
        assertThat(pack.has(path("moves.heavy"))).isFalse();
    }

    @Test
    void aRenameReachesPressesAndRowsThatOnlyAVariantAdds() {
        assertHolds(renamed("moves.whirlwind", "spin"), "scenarios.drill.blue.1.script.2.press", "'spin'");
        assertHolds(renamed("stances.high", "tall"), "scenarios.drill.blue.1.script.3.press", "'tall'");
        assertThat(renamed("projectiles.knife", "dirk")
                        .cursor(path("variants.extra"))
                        .value()
                        .path("moves.spare"))
                .isEqualTo(Packs.json("{'projectile':'dirk'}"));
    }

    @Test
    void everyTableTakesANewRowAndItsFirstRowCanBeDuplicatedAndRenamedWithNoNewProblem() {
        for (Table<?> table : Tables.ALL) {
            assertThat(PACK.ids(table))
                    .as("the shipped rows of " + table.name())
                    .isNotEmpty();
            String id = RowEdits.freeId(PACK, table, "fresh");
            ValuePath first = table.path(PACK.ids(table).get(0));
            assertThat(PACK.edited(RowEdits.add(PACK, table.path(id))).has(table.path(id)))
                    .isTrue();
            assertThat(PACK.edited(RowEdits.duplicate(PACK, first, id, Set.of()))
                            .has(table.path(id)))
                    .isTrue();
            assertThat(renamed(first.toString(), id).problems())
                    .as(table.name())
                    .hasSameSizeAs(PACK.problems());
        }
    }

    @Test
    void aTakenIdIsRefused() {
        assertThatThrownBy(() -> renamed("moves.heavy", "bite")).hasMessageContaining("already a row");
    }

    @Test
    void aCopiedProjectileBringsTheRowsThatLeadToItAndNoOthers() {
        Variant copy = RowEdits.duplicate(PACK, path("fighters.thrower"), "frost", Set.of(path("projectiles.knife")));
        assertThat(copy.changes().keySet())
                .map(ValuePath::toString)
                .containsExactlyInAnyOrder(
                        "fighters.frost", "brains.frost", "moves.frost-throw", "projectiles.frost-knife");
        Pack pack = PACK.edited(copy);
        assertHolds(pack, "fighters.frost.moves", "{'heavy':'frost-throw','dodge':'dodge'}");
        assertHolds(pack, "brains.frost.plans.1.moves", "['frost-throw']");
        assertHolds(pack, "moves.frost-throw.projectile", "'frost-knife'");
    }

    @Test
    void deletingTakesEachUseOutOrHandsItOn() {
        ValuePath thrower = path("fighters.thrower");
        assertThat(Mentions.of(PACK, thrower))
                .contains(path("scenarios.drill.red.1.unit"), path("scenarios.drill.red.3.unit"));
        assertHolds(
                PACK.edited(RowEdits.delete(PACK, thrower, null)),
                "scenarios.drill.red",
                "[{'unit':'fighters.wolf','x':6,'y':6}]");
        assertHolds(
                PACK.edited(RowEdits.delete(PACK, thrower, "bandit")),
                "scenarios.drill.red.3.unit",
                "'fighters.bandit'");
    }

    @Test
    void changesToADeletedRowGoWithItAndDoNotPassToItsSuccessor() {
        assertHolds(
                PACK.edited(RowEdits.delete(PACK, path("moves.heavy"), "bite")),
                "scenarios.drill.set",
                "{'fighters.wolf.moves.heavy':'bite'}");
    }

    @Test
    void theSearchFindsValuesByPathLabelAndText() {
        assertThat(ValueSearch.find(PACK, "moves.heavy.damage", 9, () -> false).get(0))
                .isEqualTo(path("moves.heavy.damage"));
        assertThat(ValueSearch.find(PACK, "Parry Window hero", 9, () -> false))
                .containsExactly(path("fighters.hero.guard.parryWindow"));
        assertThat(ValueSearch.find(PACK, "knife", 99, () -> false))
                .containsSubsequence(path("projectiles.knife"), path("moves.throw.projectile"));
        assertThat(ValueSearch.find(PACK, "moves heavy do", 9, () -> false).get(0))
                .isEqualTo(path("moves.heavy.do"));
        assertThat(ValueSearch.find(PACK, "Parry Window hero", 9, () -> true)).isEmpty();
        assertThat(ValueSearch.find(PACK, "zzz", 9, () -> false)).isEmpty();
    }

    @Test
    void piecesStayInTheArenaAndAFirstGunfighterGetsAFoe() {
        Pack pack = PACK.edited(RowEdits.add(PACK, path("scenarios.bare")));
        ScenarioEdits edits = new ScenarioEdits(pack, "bare");
        Scenario placed = pack.edited(edits.place(path("gunfighters.marshal"), Team.BLUE, 4, 99))
                .row(Scenario.TABLE, "bare");
        assertThat(placed.blue()).extracting(Placement::x, Placement::y).containsExactly(tuple(4.0, 18.0));
        assertThat(placed.red()).extracting(Placement::x).containsExactly(20.0);
        assertThat(pack.edited(edits.build(new Wall(-2, 17, 5, 5, Wall.Kind.WATER)))
                        .row(Scenario.TABLE, "bare")
                        .walls())
                .containsExactly(new Wall(0, 17, 3, 1, Wall.Kind.WATER));
    }
}
