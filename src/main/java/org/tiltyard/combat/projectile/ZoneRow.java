package org.tiltyard.combat.projectile;

import java.util.List;
import org.tiltyard.combat.ability.EffectUse;
import org.tiltyard.combat.stats.Layers;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Table;

/** A circle that lingers on the ground, and works in pulses. */
public record ZoneRow(
        @Field(help = "The name shown for it.") String title,
        @Field(help = "It hurts enemies, or heals friends.") Side affects,

        @Field(help = "The damage or the healing.", unit = Quantity.POINTS_A_SECOND)
        double perSecond,

        @Field(help = "It reaches every body that this circle touches.", unit = Quantity.METERS, initial = "3.5")
        double radius,

        @Field(help = "How long it lies.", unit = Quantity.SECONDS, initial = "8")
        double duration,

        @Field(
                help = "The time to its first pulse, and between pulses.",
                unit = Quantity.SECONDS,
                min = 0.01,
                initial = "0.25")
        double pulse,

        @Field(
                help = "Added to its damage or healing on towers: -75 leaves a quarter.",
                label = "On towers",
                unit = Quantity.PERCENT,
                min = -100)
        int crownTowerDamagePercent,

        @Field(help = "What it reaches.", initial = "ground, air, buildings")
        List<Layers.Layer> layers,

        @Field(help = "What each pulse leaves on them.") List<EffectUse> effects)
        implements Checked {
    public static final Table<ZoneRow> TABLE =
            Table.of("zones", ZoneRow.class, "Poison, healing and whatever else lingers on the ground.");

    public enum Side {
        ENEMIES,
        FRIENDS
    }

    @Override
    public void check(Findings findings) {
        if (duration < pulse) {
            findings.warning("duration", "It is gone before its first pulse.");
        }
    }
}
