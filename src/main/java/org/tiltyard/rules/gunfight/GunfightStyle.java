package org.tiltyard.rules.gunfight;

import java.util.List;
import java.util.Optional;
import org.tiltyard.rules.gunfight.fight.Dossier;
import org.tiltyard.rules.gunfight.rows.AbilityTable;
import org.tiltyard.rules.gunfight.rows.BrawlTable;
import org.tiltyard.rules.gunfight.rows.DifficultyRow;
import org.tiltyard.rules.gunfight.rows.EquipmentRow;
import org.tiltyard.rules.gunfight.rows.GunfighterRow;
import org.tiltyard.rules.gunfight.rows.NarrationRow;
import org.tiltyard.rules.gunfight.rows.RulesRow;
import org.tiltyard.rules.gunfight.rows.TemperamentRow;
import org.tiltyard.rules.gunfight.rows.WeaponRow;
import org.tiltyard.rules.gunfight.rows.WoundTable;
import org.tiltyard.schema.Rows;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Blueprint;
import org.tiltyard.sim.Insight;
import org.tiltyard.sim.Orders;
import org.tiltyard.sim.Rulebook;
import org.tiltyard.sim.Style;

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
    public Blueprint blueprint(ValuePath unit, Orders orders, Rulebook rules) {
        return Dossier.of(unit, orders, rules);
    }

    @Override
    public Optional<TurnClock> turnClock(Rows rows) {
        RulesRow rules = RulesRow.inForce(rows);
        return Optional.of(new TurnClock(rules.turn(), rules.mostTurns()));
    }

    @Override
    public List<Insight> insights(ValuePath row, Insight.Viewpoint viewpoint) {
        return GunfightInsights.of(row, viewpoint);
    }
}
