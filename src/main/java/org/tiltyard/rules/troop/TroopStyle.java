package org.tiltyard.rules.troop;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.tiltyard.rules.troop.abilities.Talents;
import org.tiltyard.rules.troop.rows.AbilityRow;
import org.tiltyard.rules.troop.rows.TroopRow;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Problem;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Blueprint;
import org.tiltyard.sim.Insight;
import org.tiltyard.sim.Orders;
import org.tiltyard.sim.Rulebook;
import org.tiltyard.sim.Style;

/** Troops, buildings and towers: units that pick their own targets, and take no commands. */
public final class TroopStyle implements Style {
    @Override
    public String title() {
        return "troops";
    }

    @Override
    public List<Table<?>> tables() {
        return List.of(TroopRow.TABLE, AbilityRow.TABLE);
    }

    @Override
    public List<Table<?>> unitTables() {
        return List.of(TroopRow.TABLE);
    }

    @Override
    public Blueprint blueprint(ValuePath unit, Orders orders, Rulebook rules) {
        BadInput.throwIfAny(problemsOf(orders, rules));
        return new Talents(rules, orders.banned()).kitOf(unit.id());
    }

    @Override
    public List<Insight> insights(ValuePath row, Insight.Viewpoint viewpoint) {
        return TroopInsights.of(row, viewpoint);
    }

    private static List<Problem> problemsOf(Orders orders, Rulebook rules) {
        List<Problem> problems = new ArrayList<>();
        BiConsumer<String, @Nullable Object> refuse = (field, order) -> {
            if (order != null) {
                problems.add(Problem.error(
                        orders.path().child(field).toString(),
                        "A troop fights by itself, and takes no " + field + "."));
            }
        };
        refuse.accept("stance", orders.stance());
        refuse.accept("bot", orders.bot());
        refuse.accept("script", orders.script());
        List<String> known = rules.ids(AbilityRow.TABLE);
        for (int index = 0; index < orders.banned().size(); index++) {
            String id = orders.banned().get(index);
            if (!known.contains(id)) {
                problems.add(Problem.error(
                        orders.path().child("banned").element(index).toString(),
                        "There is no ability \"" + id + "\". " + Names.hint(id, known)));
            }
        }
        return problems;
    }
}
