package org.tiltyard.styles.mana.rows;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Table;

/** One {@code <monster>}. Only a row that has attributes passes its check. */
public record MonsterRow(
        @Field(help = "The name shown for it.") String name,

        @Field(help = "Its health, size, speed and defences.") @Nullable
        Attributes attributes,

        @Field(help = "What it can do to a foe.", label = "Attacks")
        List<AttackRow> attack,

        @Field(help = "The elements that hurt it more, or less.", label = "Vulnerabilities")
        List<Vulnerability> vulnerability)
        implements Checked {

    public static final Table<MonsterRow> TABLE = new Table<>(
            "monsters", MonsterRow.class, Table.Storage.MANA_XML, "A Mana game's monsters, from monsters.xml.");

    @Override
    public void check(Findings findings) {
        RowChecks.text("name", name, findings);
        if (attributes == null) {
            findings.error(
                    "attributes",
                    "This monster cannot fight: it has no <attributes>, and so no health. A client's file leaves them out.");
            return;
        }
        RowChecks.attacks(attack, findings);
        for (int index = 0; index < attack.size(); index++) {
            warnIfDiscarded(attack.get(index), RowChecks.placeOf(index), findings);
        }
        Set<Element> seen = EnumSet.noneOf(Element.class);
        for (int index = 0; index < vulnerability.size(); index++) {
            if (!seen.add(vulnerability.get(index).element())) {
                findings.warning(
                        "vulnerability." + (index + 1), "This element is repeated. Only its last factor counts.");
            }
        }
    }

    private static void warnIfDiscarded(AttackRow row, String place, Findings findings) {
        if (row.id() == 0) {
            findings.warning(place + ".id", ManaServer.NAME + " would discard this attack: it has no id.");
        }
        if (row.type() == DamageType.OTHER) {
            findings.warning(
                    place + ".type",
                    ManaServer.NAME + " would discard this attack: it has no type, or the type \"other\".");
        }
    }
}
