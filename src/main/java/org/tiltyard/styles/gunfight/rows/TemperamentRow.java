package org.tiltyard.styles.gunfight.rows;

import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Table;

/** How a gunfighter weighs the expected results of its choices, and which choices it thinks of at all. */
@Section(
        name = "Weighing choices",
        open = true,
        fields = {"caution", "patience", "watches"})
@Section(
        name = "What it may do",
        open = true,
        fields = {"advances", "retreats", "aims", "tricks", "brawls", "yields"})
public record TemperamentRow(
        @Field(help = "The name shown for it.") String title,

        @Field(
                help = "What harm to itself weighs, against the same harm to an enemy.",
                unit = Quantity.FACTOR,
                max = 10,
                initial = "0.5")
        double caution,

        @Field(
                help = "What harm done next turn is worth, against harm done now.",
                unit = Quantity.SHARE,
                min = 0.01,
                initial = "0.7")
        double patience,

        @Field(help = "How many of the nearest enemies it thinks about.", min = 1, max = 12, initial = "4")
        int watches,

        @Field(help = "It may close in.", initial = "true") boolean advances,
        @Field(help = "It may back away.") boolean retreats,

        @Field(help = "It may spend a turn aiming.", initial = "true")
        boolean aims,

        @Field(help = "It may shoot from the hip, braced, with the off hand or with two pistols.", initial = "true")
        boolean tricks,

        @Field(help = "It may go looking for a brawl.", initial = "true")
        boolean brawls,

        @Field(help = "It yields the first move: it moves last, and is a little slower to shoot.")
        boolean yields) {
    public static final Table<TemperamentRow> TABLE =
            Table.of("temperaments", TemperamentRow.class, "How gunfighters choose their actions.");
}
