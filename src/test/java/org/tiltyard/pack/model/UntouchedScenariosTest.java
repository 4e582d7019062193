package org.tiltyard.pack.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.testing.Packs;

/** An edit does not set up again the scenarios that it cannot reach. */
final class UntouchedScenariosTest {
    private static final Pack PACK = Packs.SHIPPED;

    @Test
    void aNewRowReachesAScenarioOnlyFromATableThatIsReadUnnamed() {
        List<List<ValuePath>> before = rowsUsedByEachScenario(PACK);

        List<Table<?>> reaching = Tables.ALL.stream()
                .filter(table -> !rowsUsedByEachScenario(withNewRowsIn(table)).equals(before))
                .toList();

        assertThat(reaching).contains(DamageRuleRow.TABLE).isSubsetOf(Tables.READ_UNNAMED);
    }

    @Test
    void aNewDefaultRuleIsCheckedInEveryScenario() {
        Pack checked = PACK.edited(Packs.changes("moves.heavy.damage=80"));
        Pack withMove = checked.edited(RowEdits.add(checked, ValuePath.parse("moves.jab")));
        Pack withRule = checked.edited(RowEdits.add(checked, ValuePath.parse("damage-rules.default")));

        assertThat(withMove.soundness().scenarios().get("skirmish"))
                .isSameAs(checked.soundness().scenarios().get("skirmish"));
        assertThat(withRule.soundness().scenarios().get("skirmish")).contains(ValuePath.parse("damage-rules.default"));
    }

    @Test
    void aRowThatIsOnlyBannedCannotGo() {
        Pack withMove = PACK.edited(RowEdits.add(PACK, ValuePath.parse("moves.jab")));
        Pack banning = withMove.edited(Packs.changes("scenarios.skirmish.blue.1.banned=['jab']"));

        assertThat(banning.accepts(Variant.removing(ValuePath.parse("moves.jab"))))
                .isFalse();
    }

    /** Under the ids that a table's reader is most likely to single out. */
    private static Pack withNewRowsIn(Table<?> table) {
        Pack pack = PACK;
        for (String id : Tables.isManaXml(table.name()) ? List.of("999") : List.of("a", "default", "general")) {
            pack = pack.has(table.path(id)) ? pack : pack.with(RowEdits.add(pack, table.path(id)));
        }
        return pack;
    }

    private static List<List<ValuePath>> rowsUsedByEachScenario(Pack pack) {
        return PACK.ids(Scenario.TABLE).stream()
                .map(id -> Matchup.of(pack, id, Variant.NONE).rowsUsed())
                .toList();
    }
}
