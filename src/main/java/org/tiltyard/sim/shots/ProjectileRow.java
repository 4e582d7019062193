package org.tiltyard.sim.shots;

import java.util.List;
import org.tiltyard.schema.Field;
import org.tiltyard.schema.Quantity;
import org.tiltyard.schema.Table;
import org.tiltyard.sim.Body;
import org.tiltyard.sim.EffectUse;

/** A projectile's configuration. What it does to a victim is added to what the attack that fires it does. */
public record ProjectileRow(
        @Field(help = "The name shown for it.") String title,
        @Field(help = "How it travels, and when it ends.") Flight flight,

        @Field(help = "How fast it flies.", unit = Quantity.METERS_A_SECOND, min = 0.01, initial = "15")
        double speed,

        @Field(help = "Added to the damage of the attack that fires it.", unit = Quantity.POINTS)
        double damage,

        @Field(help = "Its hitbox across its flight: twice its radius.", unit = Quantity.METERS, initial = "0.3")
        double width,

        @Field(help = "Its hitbox along its flight. It is never shorter than it is wide.", unit = Quantity.METERS)
        double length,

        @Field(help = "It ends after this long.", unit = Quantity.SECONDS, initial = "5")
        double lifetime,

        @Field(help = "It ends after this far. 0 leaves that to its lifetime.", unit = Quantity.METERS)
        double travel,

        @Field(help = "What it can hit.", initial = "ground, air, buildings")
        List<Layer> layers,

        @Field(help = "What it leaves on a victim.") List<EffectUse> effects,
        @Field(help = "How the arena draws it.") Look look) {

    public static final Table<ProjectileRow> TABLE =
            Table.of("projectiles", ProjectileRow.class, "Knives, bolts, waves and every other shot.");

    public enum Flight {
        /** Ends at the first body or wall. */
        STRAIGHT,
        /** Follows its target, touches nothing else, and ends if the target falls. */
        HOMING,
        /** Strikes each enemy on its line once. */
        PIERCING
    }

    public enum Layer {
        GROUND,
        AIR,
        BUILDINGS;

        static Layer of(Body body) {
            if (body.flies()) {
                return AIR;
            }
            return body.isBuilding() ? BUILDINGS : GROUND;
        }
    }

    public enum Look {
        ARROW,
        KNIFE,
        BOLT,
        GOLD_BOLT,
        WAVE
    }
}
