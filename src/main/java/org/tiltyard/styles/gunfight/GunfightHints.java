package org.tiltyard.styles.gunfight;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.combat.setup.Hint;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Rows;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.styles.gunfight.dice.Roll;
import org.tiltyard.styles.gunfight.fighter.Gunfighter;
import org.tiltyard.styles.gunfight.rows.BrawlTable;
import org.tiltyard.styles.gunfight.rows.RulesRow;
import org.tiltyard.styles.gunfight.rows.WeaponRow;
import org.tiltyard.styles.gunfight.rows.WoundTable;
import org.tiltyard.styles.gunfight.tables.BrawlSpec;
import org.tiltyard.styles.gunfight.terms.Range;
import org.tiltyard.styles.gunfight.terms.Severity;

/** The exact odds that follow from a gunfight's tables, to show beside their numbers. */
final class GunfightHints {
    private static final double PERCENT = 100;

    private GunfightHints() {}

    static List<Hint> of(ValuePath row, Hint.Viewpoint viewpoint) {
        Rows rows = viewpoint.rules();
        if (row.table().equals(WeaponRow.TABLE.name())) {
            return ofWeapon(row, viewpoint);
        }
        if (row.table().equals(WoundTable.TABLE.name())) {
            return ofWounds(row, rows.row(WoundTable.TABLE, row.id()));
        }
        if (row.table().equals(BrawlTable.TABLE.name())) {
            BrawlSpec brawlSpec = new BrawlSpec(rows.row(BrawlTable.TABLE, row.id()));
            return List.of(new Hint(
                    row.child("roll").child("modifier"),
                    "Lands " + percent(brawlSpec.chanceToLand(0, false)) + ", mean damage "
                            + Numbers.rounded(brawlSpec.meanDamage(0, false), 2)));
        }
        if (row.table().equals(RulesRow.TABLE.name())
                && rows.ids(RulesRow.TABLE).indexOf(row.id()) > 0) {
            return List.of(new Hint(row.child("title"), "Not in force: only the table's first row is"));
        }
        return List.of();
    }

    private static List<Hint> ofWounds(ValuePath row, WoundTable table) {
        return List.of(
                new Hint(row.child("light"), percent(table.chanceOf(Severity.LIGHT)) + " of hits"),
                new Hint(
                        row.child("serious"),
                        percent(table.chanceOf(Severity.SERIOUS)) + " of hits; "
                                + percent(table.chanceOf(Severity.MORTAL)) + " are mortal"));
    }

    private static List<Hint> ofWeapon(ValuePath row, Hint.Viewpoint viewpoint) {
        WeaponRow weapon = viewpoint.rules().row(WeaponRow.TABLE, row.id());
        RulesRow rules = RulesRow.inForce(viewpoint.rules());
        Optional<Gunfighter> holder = viewpoint.units().stream()
                .filter(Gunfighter.class::isInstance)
                .map(Gunfighter.class::cast)
                .findFirst();
        List<Hint> hints = new ArrayList<>();
        for (Range band : Range.values()) {
            String chance = holder.map(fighter -> "; " + fighter.title() + "'s base chance "
                            + rules.hit()
                                    .clamp(fighter.attributes().hitBase(weapon, rules)
                                            + weapon.accuracy()
                                            + rules.hit().range().at(band))
                            + "%")
                    .orElse("");
            hints.add(new Hint(
                    row.child("range").child(Names.of(band)),
                    Numbers.rounded(weapon.range().endOf(band) * rules.square(), 1) + " m" + chance));
        }
        if (weapon.jamsOn() != null) {
            hints.add(new Hint(row.child("jamsOn"), (Roll.D100.highest() + 1 - weapon.lowestJam()) + "% of shots"));
        }
        return hints;
    }

    private static String percent(double share) {
        return Numbers.rounded(share * PERCENT, 1) + "%";
    }
}
