package org.tiltyard.lab.rosters;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.combat.setup.Orders;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;

/**
 * The units that are built from a row, and so feel a change to it.
 *
 * @param blue the titles of those that fight for blue in the scenario
 * @param others those of the pack's that are not in the scenario
 */
public record RowUsers(ValuePath row, List<String> blue, List<String> red, List<String> others) {
    /** Each unit has to be resolved to see what it uses, so a huge pack is looked at only this far. */
    private static final int MOST_OTHERS = 500;

    /** One for each changed row that some unit uses. A unit's own row is left out, unless others are built from it too. */
    public static List<RowUsers> ofChanges(Matchup a, Matchup b) {
        List<ValuePath> changed = Difference.between(a.rules(), b.rules()).stream()
                .map(change -> change.path().row())
                .distinct()
                .toList();
        if (changed.isEmpty()) {
            return List.of();
        }
        Map<ValuePath, Set<ValuePath>> blue = rowsOfSide(b, Team.BLUE);
        Map<ValuePath, Set<ValuePath>> red = rowsOfSide(b, Team.RED);
        Map<ValuePath, Set<ValuePath>> others = new LinkedHashMap<>();
        b.rules().units().stream()
                .filter(unit -> !blue.containsKey(unit) && !red.containsKey(unit))
                .limit(MOST_OTHERS)
                .forEach(unit -> others.put(unit, rowsOf(b, unit, 1, Orders.NONE)));
        return changed.stream()
                .filter(row -> Stream.of(blue, red, others)
                        .flatMap(side -> using(row, side))
                        .anyMatch(unit -> !unit.equals(row)))
                .map(row -> new RowUsers(row, titles(row, blue, b), titles(row, red, b), titles(row, others, b)))
                .toList();
    }

    /** The rows that a ban can take from a side: those that its units are built from, but for those of the units that they summon. */
    public static Set<ValuePath> withinBans(Matchup matchup, Team team) {
        Map<ValuePath, Set<ValuePath>> placed = rowsOfSide(matchup, team);
        Set<ValuePath> rows =
                placed.values().stream().flatMap(Set::stream).collect(Collectors.toCollection(HashSet::new));
        List<ValuePath> summoned = rows.stream()
                .filter(row -> !placed.containsKey(row) && Tables.OF_UNITS.contains(Tables.named(row.table())))
                .toList();
        summoned.forEach(unit -> rows.removeAll(rowsOf(matchup, unit, 1, Orders.NONE)));
        return rows;
    }

    /** Whether a change that was meant for one side reaches the other. */
    public boolean isOnBothSides() {
        return !blue.isEmpty() && !red.isEmpty();
    }

    private static Map<ValuePath, Set<ValuePath>> rowsOfSide(Matchup matchup, Team team) {
        Map<ValuePath, Set<ValuePath>> rows = new LinkedHashMap<>();
        matchup.scenario()
                .placements(team, Scenario.TABLE.path(matchup.scenarioId()))
                .forEach((path, placement) -> {
                    ValuePath unit = ValuePath.parse(placement.unit());
                    rows.computeIfAbsent(unit, first -> new HashSet<>())
                            .addAll(rowsOf(matchup, unit, placement.level(), placement.orders(path)));
                });
        return rows;
    }

    private static Set<ValuePath> rowsOf(Matchup matchup, ValuePath unit, int level, Orders orders) {
        Rulebook rules = matchup.setup().rules().over(matchup.rules());
        try {
            rules.atLevel(level).spec(unit, orders);
            return rules.uses().rows();
        } catch (BadInput unusable) {
            return Set.of();
        }
    }

    private static Stream<ValuePath> using(ValuePath row, Map<ValuePath, Set<ValuePath>> rowsByUnit) {
        return rowsByUnit.entrySet().stream()
                .filter(entry -> entry.getValue().contains(row))
                .map(Map.Entry::getKey);
    }

    private static List<String> titles(ValuePath row, Map<ValuePath, Set<ValuePath>> rowsByUnit, Matchup matchup) {
        return using(row, rowsByUnit).map(matchup.rules()::titleOf).toList();
    }
}
