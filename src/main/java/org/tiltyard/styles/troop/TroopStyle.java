package org.tiltyard.styles.troop;

import java.util.ArrayList;
import java.util.List;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.combat.setup.Orders;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Style;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.styles.troop.abilities.TroopResolver;
import org.tiltyard.styles.troop.rows.TroopRow;
import org.tiltyard.styles.troop.unit.RepeatedHit;
import org.tiltyard.styles.troop.unit.TroopSpec;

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
    public UnitSpec spec(ValuePath unit, Orders orders, Rulebook rules) {
        BadInput.throwIfAny(problemsOf(orders, rules));
        return new TroopResolver(rules, orders.banned()).specOf(unit.id());
    }

    @Override
    public List<Hint> hints(ValuePath row, Hint.Viewpoint viewpoint) {
        return TroopHints.of(row, viewpoint);
    }

    @Override
    public List<RepeatedAttack> attacksOf(UnitSpec unit) {
        return unit instanceof TroopSpec troop ? RepeatedHit.allOf(troop) : List.of();
    }

    @Override
    public List<Table<?>> bannableTables() {
        return List.of(AbilityRow.TABLE);
    }

    private List<Problem> problemsOf(Orders orders, Rulebook rules) {
        List<Problem> problems = new ArrayList<>(orders.refuseControl("A troop"));
        problems.addAll(orders.unknownBans("ability", rules.idsIn(bannableTables())));
        return problems;
    }
}
