package org.tiltyard.styles.gunfight.tables;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.styles.gunfight.dice.Band;
import org.tiltyard.styles.gunfight.dice.Roll;
import org.tiltyard.styles.gunfight.orders.Action;
import org.tiltyard.styles.gunfight.rows.BrawlTable;
import org.tiltyard.styles.gunfight.rows.DifficultyRow;
import org.tiltyard.styles.gunfight.rows.NarrationRow;
import org.tiltyard.styles.gunfight.rows.RulesRow;
import org.tiltyard.styles.gunfight.rows.WeaponRow;
import org.tiltyard.styles.gunfight.rows.WoundTable;
import org.tiltyard.styles.gunfight.terms.Occasion;
import org.tiltyard.styles.gunfight.terms.Severity;

/** The rule tables in force, resolved so that a turn looks nothing up. */
public final class RuleTables {
    private final RulesRow rules;
    private final WoundTable woundTable;
    private final List<List<Wound>> wounds;
    private final double[] severityChances;
    private final BrawlSpec punch;
    private final BrawlSpec grapple;
    private final Attributes.Charts charts;
    private final @Nullable DifficultyRow surprise;
    private final Map<Occasion, List<String>> narration = new EnumMap<>(Occasion.class);

    /** @throws BadInput when a table is missing or unusable */
    public RuleTables(Rows rows) {
        rules = RulesRow.inForce(rows);
        WoundTable table = rows.row(WoundTable.TABLE, rules.wounds());
        woundTable = table;
        wounds = table.places().stream()
                .map(place -> Stream.of(Severity.values())
                        .map(severity -> Wound.of(place.part(), severity, table))
                        .toList())
                .toList();
        severityChances =
                Stream.of(Severity.values()).mapToDouble(table::chanceOf).toArray();
        punch = new BrawlSpec(rows.row(BrawlTable.TABLE, rules.brawl().punch()));
        grapple = new BrawlSpec(rows.row(BrawlTable.TABLE, rules.brawl().grapple()));
        charts = Attributes.Charts.of(rules.abilities(), rows);
        String difficulty = rules.checks().surprise();
        surprise = difficulty == null ? null : rows.row(DifficultyRow.TABLE, difficulty);
        for (String id : rows.ids(NarrationRow.TABLE)) {
            NarrationRow row = rows.row(NarrationRow.TABLE, id);
            narration.computeIfAbsent(row.when(), occasion -> new ArrayList<>()).addAll(row.lines());
        }
    }

    public RulesRow rules() {
        return rules;
    }

    /** @param action a punch or a grapple */
    public BrawlSpec brawl(Action action) {
        return action == Action.PUNCH ? punch : grapple;
    }

    public Wound woundAt(int placeRoll, int severityRoll) {
        int place = Band.placeOf(woundTable.places(), placeRoll);
        return wounds.get(place)
                .get(woundTable.places().get(place).severityAt(severityRoll).ordinal());
    }

    /** The share of a fighter's remaining strength that one wound is expected to take. */
    public double worthOfWound(int strength) {
        return severityChances[Severity.MORTAL.ordinal()]
                + severityChances[Severity.SERIOUS.ordinal()] * Math.min(1, (double) woundTable.serious() / strength)
                + severityChances[Severity.LIGHT.ordinal()] * Math.min(1, (double) woundTable.light() / strength);
    }

    public int lowestJam(WeaponRow weapon) {
        return rules.jams() ? weapon.lowestJam() : Roll.D100.highest() + 1;
    }

    Attributes.Charts charts() {
        return charts;
    }

    @Nullable
    public DifficultyRow surprise() {
        return surprise;
    }

    public List<String> linesFor(Occasion occasion) {
        return narration.getOrDefault(occasion, List.of());
    }
}
