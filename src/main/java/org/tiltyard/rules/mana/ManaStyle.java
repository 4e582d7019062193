package org.tiltyard.rules.mana;

import java.util.List;
import org.tiltyard.rules.mana.rows.CharacterRow;
import org.tiltyard.rules.mana.rows.ItemRow;
import org.tiltyard.rules.mana.rows.MonsterRow;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Blueprint;
import org.tiltyard.sim.Insight;
import org.tiltyard.sim.Orders;
import org.tiltyard.sim.Rulebook;
import org.tiltyard.sim.Style;

public final class ManaStyle implements Style {
    @Override
    public String title() {
        return "Mana beings";
    }

    @Override
    public List<Table<?>> tables() {
        return List.of(MonsterRow.TABLE, ItemRow.TABLE, CharacterRow.TABLE);
    }

    @Override
    public List<Table<?>> unitTables() {
        return tables();
    }

    @Override
    public Blueprint blueprint(ValuePath unit, Orders orders, Rulebook rules) {
        refuse(orders.stance() != null, orders, "stance");
        refuse(orders.bot() != null, orders, "bot");
        refuse(orders.script() != null, orders, "script");
        refuse(!orders.banned().isEmpty(), orders, "banned");
        return Breed.of(unit, rules);
    }

    @Override
    public List<Insight> insights(ValuePath row, Insight.Viewpoint viewpoint) {
        return AttackInsights.of(row, viewpoint);
    }

    private static void refuse(boolean given, Orders orders, String field) {
        if (given) {
            throw BadInput.of(
                    orders.path().child(field).toString(),
                    "A Mana being chooses its own attacks, and takes no such order.");
        }
    }
}
