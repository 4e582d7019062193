package org.tiltyard.styles.gunfight;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.setup.Orders;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Style;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.styles.gunfight.fight.Gunfight;
import org.tiltyard.styles.gunfight.fighter.GunfighterSpec;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.rows.AbilityTable;
import org.tiltyard.styles.gunfight.rows.BrawlTable;
import org.tiltyard.styles.gunfight.rows.DifficultyRow;
import org.tiltyard.styles.gunfight.rows.EquipmentRow;
import org.tiltyard.styles.gunfight.rows.GunfighterRow;
import org.tiltyard.styles.gunfight.rows.NarrationRow;
import org.tiltyard.styles.gunfight.rows.RulesRow;
import org.tiltyard.styles.gunfight.rows.TemperamentRow;
import org.tiltyard.styles.gunfight.rows.WeaponRow;
import org.tiltyard.styles.gunfight.rows.WoundTable;

public final class GunfightStyle implements Style {
    @Override
    public String title() {
        return "gunfighters";
    }

    @Override
    public List<Table<?>> tables() {
        return List.of(
                GunfighterRow.TABLE,
                WeaponRow.TABLE,
                EquipmentRow.TABLE,
                TemperamentRow.TABLE,
                RulesRow.TABLE,
                WoundTable.TABLE,
                BrawlTable.TABLE,
                AbilityTable.TABLE,
                DifficultyRow.TABLE,
                NarrationRow.TABLE);
    }

    @Override
    public List<Table<?>> unitTables() {
        return List.of(GunfighterRow.TABLE);
    }

    @Override
    public UnitSpec spec(ValuePath unit, Orders orders, Rulebook rules) {
        return GunfighterSpec.of(unit, orders, rules, Gunfight::joinedIn);
    }

    @Override
    public Optional<TurnClock> turnClock(Rows rows) {
        RulesRow rules = RulesRow.inForce(rows);
        return Optional.of(new TurnClock(rules.turn(), rules.mostTurns()));
    }

    /** A gunfighter can always wait, since that is what it does in place of a banned action. */
    @Override
    public List<String> bannableActions() {
        return Stream.of(Action.values())
                .filter(action -> action != Action.WAIT)
                .map(Names::of)
                .toList();
    }

    @Override
    public boolean usesOnlyFirstRowOf(Table<?> table) {
        return table.equals(RulesRow.TABLE);
    }

    @Override
    public List<Hint> hints(ValuePath row, Hint.Viewpoint viewpoint) {
        return GunfightHints.of(row, viewpoint);
    }

    @Override
    public List<Table<?>> tablesReadUnnamed() {
        return List.of(RulesRow.TABLE, NarrationRow.TABLE);
    }
}
