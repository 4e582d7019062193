package org.tiltyard.rules.gunfight;

import java.util.List;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Blueprint;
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
        return List.of();
    }

    @Override
    public List<Table<?>> unitTables() {
        return List.of();
    }

    @Override
    public Blueprint blueprint(ValuePath unit, Orders orders, Rulebook rules) {
        throw BadInput.of(unit.toString(), "This is not a unit.");
    }
}
