package org.tiltyard.styles.mana.rows;

import java.util.List;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Table;

/** One {@code <item>}. As a unit, it is a default character that wields it. */
public record ItemRow(
        @Field(help = "The name shown for it.") String name,

        @Field(help = "How many of its wielder's two hands it takes.", max = CharacterRow.HANDS)
        int hands,

        @Field(help = "What it lets its wielder do.", label = "Attacks")
        List<AttackRow> attack)
        implements Checked {

    public static final Table<ItemRow> TABLE = new Table<>(
            "items", ItemRow.class, Table.Storage.MANA_XML, "A Mana game's weapons and other items, from items.xml.");

    @Override
    public void check(Findings findings) {
        RowChecks.text("name", name, findings);
        RowChecks.attacks(attack, findings);
    }
}
