package org.tiltyard.rules.gunfight;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.rules.gunfight.fight.Gunfighter;
import org.tiltyard.rules.gunfight.fight.Tussle;
import org.tiltyard.rules.gunfight.rows.BrawlTable;
import org.tiltyard.rules.gunfight.rows.Range;
import org.tiltyard.rules.gunfight.rows.Roll;
import org.tiltyard.rules.gunfight.rows.RulesRow;
import org.tiltyard.rules.gunfight.rows.Severity;
import org.tiltyard.rules.gunfight.rows.WeaponRow;
import org.tiltyard.rules.gunfight.rows.WoundTable;
import org.tiltyard.schema.Names;
import org.tiltyard.schema.Numbers;
import org.tiltyard.schema.Rows;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.sim.Insight;

/** The exact odds that follow from a gunfight's tables, to show beside their numbers. */
final class GunfightInsights {
    private static final double PERCENT = 100;

    private GunfightInsights() {}

    static List<Insight> of(ValuePath row, Insight.Viewpoint viewpoint) {
        Rows rows = viewpoint.rules();
        if (row.table().equals(WeaponRow.TABLE.name())) {
            return ofWeapon(row, viewpoint);
        }
        if (row.table().equals(WoundTable.TABLE.name())) {
            return ofWounds(row, rows.row(WoundTable.TABLE, row.id()));
        }
        if (row.table().equals(BrawlTable.TABLE.name())) {
            Tussle tussle = new Tussle(rows.row(BrawlTable.TABLE, row.id()));
            return List.of(new Insight(
                    row.child("roll").child("modifier"),
                    "Lands " + percent(tussle.chanceToLand(0, false)) + ", mean damage "
                            + Numbers.rounded(tussle.meanDamage(0, false), 2)));
        }
        if (row.table().equals(RulesRow.TABLE.name())
                && rows.ids(RulesRow.TABLE).indexOf(row.id()) > 0) {
            return List.of(new Insight(row.child("title"), "Not in force: only the table's first row is"));
        }
        return List.of();
    }

    private static List<Insight> ofWounds(ValuePath row, WoundTable table) {
        return List.of(
                new Insight(row.child("light"), percent(table.chanceOf(Severity.LIGHT)) + " of hits"),
                new Insight(
                        row.child("serious"),
                        percent(table.chanceOf(Severity.SERIOUS)) + " of hits; "
                                + percent(table.chanceOf(Severity.MORTAL)) + " are mortal"));
    }

    private static List<Insight> ofWeapon(ValuePath row, Insight.Viewpoint viewpoint) {
        WeaponRow weapon = viewpoint.rules().row(WeaponRow.TABLE, row.id());
        RulesRow rules = RulesRow.inForce(viewpoint.rules());
        Optional<Gunfighter> holder = viewpoint.units().stream()
                .filter(Gunfighter.class::isInstance)
                .map(Gunfighter.class::cast)
                .findFirst();
        List<Insight> insights = new ArrayList<>();
        for (Range band : Range.values()) {
            String chance = holder.map(fighter -> "; " + fighter.title() + "'s base chance "
                            + rules.hit()
                                    .clamp(fighter.attributes().hitBase(weapon, rules)
                                            + weapon.accuracy()
                                            + rules.hit().range().at(band))
                            + "%")
                    .orElse("");
            insights.add(new Insight(
                    row.child("range").child(Names.of(band)),
                    Numbers.rounded(weapon.range().endOf(band) * rules.square(), 1) + " m" + chance));
        }
        if (weapon.jamsOn() != null) {
            insights.add(
                    new Insight(row.child("jamsOn"), (Roll.D100.highest() + 1 - weapon.lowestJam()) + "% of shots"));
        }
        return insights;
    }

    private static String percent(double share) {
        return Numbers.rounded(share * PERCENT, 1) + "%";
    }
}
