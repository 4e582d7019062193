package org.tiltyard.pack.model;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.action.RowActions;
import org.tiltyard.combat.projectile.ProjectileRow;
import org.tiltyard.combat.projectile.ZoneRow;
import org.tiltyard.combat.rule.DamageRuleRow;
import org.tiltyard.combat.setup.Rulebook;
import org.tiltyard.combat.setup.Style;
import org.tiltyard.combat.stats.KnobRow;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.combat.status.EffectRow;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.pack.scenario.Target;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.sim.time.Clock;
import org.tiltyard.styles.action.ActionStyle;
import org.tiltyard.styles.gunfight.GunfightStyle;
import org.tiltyard.styles.mana.ManaStyle;
import org.tiltyard.styles.troop.TroopStyle;

/** The styles that Tiltyard knows, and every table that a pack can hold. */
public final class Tables {
    /** A new style is registered here. */
    public static final List<Style> STYLES =
            List.of(new ActionStyle(), new TroopStyle(), new ManaStyle(), new GunfightStyle());

    public static final Table<Variant> VARIANTS =
            new Table<>("variants", Variant.class, Table.Storage.FILE_PER_ROW, "Named sets of changes.");

    private static final List<Table<?>> SHARED = List.of(
            ProjectileRow.TABLE,
            EffectRow.TABLE,
            ZoneRow.TABLE,
            StatRow.TABLE,
            DamageRuleRow.TABLE,
            LookupRow.TABLE,
            KnobRow.TABLE,
            Scenario.TABLE,
            VARIANTS,
            Target.TABLE);

    public static final List<Table<?>> ALL = Stream.concat(
                    STYLES.stream().flatMap(style -> style.tables().stream()), SHARED.stream())
            .toList();

    public static final List<Table<?>> OF_UNITS =
            STYLES.stream().flatMap(style -> style.unitTables().stream()).toList();

    /** See {@link Style#tablesReadUnnamed}. */
    static final List<Table<?>> READ_UNNAMED = Stream.concat(
                    STYLES.stream().flatMap(style -> style.tablesReadUnnamed().stream()),
                    Stream.of(StatRow.TABLE, DamageRuleRow.TABLE))
            .toList();

    private static final Map<String, Table<?>> BY_NAME = ALL.stream().collect(toMap(Table::name, table -> table));

    private Tables() {}

    public static Optional<Table<?>> find(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    /** The rulebook of level 1 over some rows. See {@link Rulebook}. */
    public static Rulebook rulebook(Rows rows, Clock clock, @Nullable String scenariosRule) {
        return new Rulebook(rows, clock, STYLES, new RowActions(), scenariosRule);
    }

    /** @throws BadInput when there is no such table */
    public static Table<?> named(String name) {
        return find(name)
                .orElseThrow(() -> BadInput.of(
                        name,
                        "There is no such table. "
                                + Names.hint(name, ALL.stream().map(Table::name).toList())));
    }

    /** Whether a table's rows stand in a Mana game's XML files, which can hold no formula. */
    public static boolean isManaXml(String table) {
        return find(table)
                .filter(found -> found.storage() == Table.Storage.MANA_XML)
                .isPresent();
    }
}
