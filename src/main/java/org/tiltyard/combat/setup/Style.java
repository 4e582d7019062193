package org.tiltyard.combat.setup;

import java.util.List;
import java.util.Optional;
import org.tiltyard.combat.damage.RepeatedAttack;
import org.tiltyard.combat.world.UnitSpec;
import org.tiltyard.combat.world.World;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.shape.Table;

/** A way of fighting: its tables, and how their rows become units. */
public interface Style {
    /** What designers call its units, in the plural. */
    String title();

    /** All the tables that it brings, those of units too. */
    List<Table<?>> tables();

    /** The tables whose rows can enter a match. */
    List<Table<?>> unitTables();

    default boolean hasUnitsIn(String table) {
        return unitTables().stream().anyMatch(units -> units.name().equals(table));
    }

    /**
     * Resolves a unit's row, and every row that it leads to, so that a match looks nothing up.
     *
     * @throws BadInput when the orders make no sense for this unit
     */
    UnitSpec spec(ValuePath unit, Orders orders, Rulebook rules);

    /** Present for a style whose tick is a turn. Such a style cannot share a match with another. */
    default Optional<TurnClock> turnClock(Rows rows) {
        return Optional.empty();
    }

    /** Tick 0 sets the scene, and tick n is turn n. */
    record TurnClock(double turnSeconds, int mostTurns) {}

    /** What follows from a row's numbers, to show beside them: ticks, DPS, hits to fell. */
    default List<Hint> hints(ValuePath row, Hint.Viewpoint viewpoint) {
        return List.of();
    }

    /** The attacks that one of its units can be explained by, the usual one first. None, for a style with no damage rules. */
    default List<RepeatedAttack> attacksOf(UnitSpec unit) {
        return List.of();
    }

    /** What is wrong between its rows, beyond a broken reference. */
    default List<Problem> check(Rows rows) {
        return List.of();
    }

    /** The tables whose ids a placement may ban its units from using. */
    default List<Table<?>> bannableTables() {
        return List.of();
    }

    /** What else its units can be banned from: actions that are part of its rules, and have no row. */
    default List<String> bannableActions() {
        return List.of();
    }

    /** Watches a match for the measures that only this style has. */
    default Optional<StyleMeasures> measures(World world) {
        return Optional.empty();
    }

    /** Whether a press in a unit's script that spells this row's id means the row. */
    default boolean isPressed(ValuePath row, ValuePath unit, Rows rows) {
        return false;
    }

    /** Whether only a table's first row is in force, so that the order of its rows matters. */
    default boolean usesOnlyFirstRowOf(Table<?> table) {
        return false;
    }

    /** Its tables in which a row can take effect merely by being there, with nothing to name it. */
    default List<Table<?>> tablesReadUnnamed() {
        return List.of();
    }
}
