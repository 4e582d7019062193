package org.tiltyard.lab.rosters;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;

/**
 * Something that a side can be forbidden to use: a move, a stance, an ability, or one of a gunfighter's actions.
 *
 * @param id what a scenario's {@code banned} list calls it
 * @param table a table of the style that it belongs to
 */
public record Bannable(String id, String table) {
    private static final Set<String> TABLES = Tables.STYLES.stream()
            .flatMap(style -> style.bannableTables().stream())
            .map(Table::name)
            .collect(Collectors.toSet());

    /** @param inScope says which rows to keep to. A gunfighter's actions go with its row */
    public static List<Bannable> in(Matchup matchup, Predicate<ValuePath> inScope) {
        List<ValuePath> rows = matchup.setup().rules().uses().rows().stream()
                .filter(inScope)
                .sorted(Comparator.comparing(ValuePath::toString))
                .toList();
        Stream<Bannable> ofRows = rows.stream()
                .filter(row -> TABLES.contains(row.table()))
                .map(row -> new Bannable(row.id(), row.table()));
        Stream<Bannable> actions =
                rows.stream().map(ValuePath::table).distinct().flatMap(Bannable::actionsOfUnitsIn);
        return Stream.concat(ofRows, actions).toList();
    }

    /** An action is part of the rules, and has no row. */
    public Optional<ValuePath> row() {
        return TABLES.contains(table) ? Optional.of(ValuePath.of(table, id)) : Optional.empty();
    }

    /** Such as {@code moves.heavy} or {@code actions.reload}. */
    public String name() {
        return row().map(ValuePath::toString).orElse("actions." + id);
    }

    private static Stream<Bannable> actionsOfUnitsIn(String table) {
        return Tables.STYLES.stream()
                .filter(style -> style.hasUnitsIn(table))
                .flatMap(style -> style.bannableActions().stream())
                .map(action -> new Bannable(action, table));
    }
}
