package org.tiltyard.combat.projectile;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.EffectUse;
import org.tiltyard.combat.stats.Layers;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;

/** A projectile's configuration. What it does to a victim is added to what the attack that fires it does. */
@Section(
        name = "Flight",
        open = true,
        fields = {"flight", "speed", "lifetime", "travel"})
@Section(
        name = "On a hit",
        open = true,
        fields = {"damage", "splash", "knockback", "zone", "effects"})
@Section(
        name = "Hitbox",
        fields = {"width", "length", "health", "layers"})
@Section(
        name = "Scatter and chain",
        fields = {"multipleProjectiles", "spread", "chainTargets", "chainRadius"})
@Section(
        name = "Look",
        fields = {"look", "weaponId"})
@Section(
        name = "Stats and tags",
        fields = {"stats", "tags", "damageRule"})
public record ProjectileRow(
        @Field(help = "The name shown for it.") String title,
        @Field(help = "How it travels, and when it ends.") Flight flight,

        @Field(help = "How fast it flies.", unit = Quantity.METERS_A_SECOND, min = 0.01, initial = "15")
        double speed,

        @Field(help = "Added to the damage of the attack that fires it.", unit = Quantity.POINTS)
        double damage,

        @Field(help = "Its hitbox across its flight: twice its radius.", unit = Quantity.METERS, initial = "0.3")
        double width,

        @Field(
                help =
                        "Its hitbox along its flight. At 0 it is as long as it is wide. It may be shorter than it is wide.",
                unit = Quantity.METERS)
        double length,

        @Field(help = "It ends after this long.", unit = Quantity.SECONDS, initial = "5")
        double lifetime,

        @Field(help = "It ends, or turns back, after this far. 0 leaves that to its lifetime.", unit = Quantity.METERS)
        double travel,

        @Field(help = "What it can hit.", initial = "ground, air, buildings")
        List<Layers.Layer> layers,

        @Field(help = "What it leaves on a victim.") List<EffectUse> effects,

        @Field(
                help = "Every enemy this near the impact takes the full blow. Not for piercing or returning shots.",
                unit = Quantity.METERS)
        double splash,

        @Field(help = "How far it moves a victim away from the impact.", unit = Quantity.METERS)
        double knockback,

        @Field(help = "What it leaves on the ground at the impact.", refers = "zones") @Nullable
        String zone,

        @Field(help = "How many a scatter shot fires.", label = "Pellets", min = 1, max = 360, initial = "1")
        int multipleProjectiles,

        @Field(help = "The angle from one pellet to the next.", unit = Quantity.DEGREES, initial = "10")
        double spread,

        @Field(help = "How many a chain shot strikes, the first victim included.", min = 1, max = 100, initial = "3")
        int chainTargets,

        @Field(
                help = "How far a chain reaches from its first victim, edge to edge.",
                unit = Quantity.METERS,
                initial = "4")
        double chainRadius,

        @Field(help = "Above 0, swings and other shots can strike it down.", unit = Quantity.POINTS)
        double health,

        @Field(
                help =
                        "Your game's number for the weapon that fires it. It changes no fight; above 0, a troop's inspector shows it.")
        int weaponId,

        @Field(help = "How the arena draws it.") Look look,

        @Field(help = "Its values for the stats that the pack declares.")
        NamedValues stats,

        @Field(help = "Words that formulas and changes to many rows can ask for.", text = Shape.Text.Kind.WORD)
        List<String> tags,

        @Field(
                help = "How its hits are worked out; else by the rule of the move or unit that fires it.",
                refers = "damage-rules")
        @Nullable
        String damageRule)
        implements Checked {
    public static final Table<ProjectileRow> TABLE =
            Table.of("projectiles", ProjectileRow.class, "Knives, bolts, waves and every other shot.");

    public enum Flight {
        /** Ends at the first body, building or wall. */
        STRAIGHT,
        /** Follows its target, touches nothing else, and ends if the target falls. */
        HOMING,
        /** Strikes each enemy on its line once. */
        PIERCING,
        /** Flies over everything, to where its target stood. */
        LOBBED,
        /** Pierces out, then pierces back to its thrower. */
        RETURNING,
        /** A fan of straight pellets. */
        SCATTER,
        /** Homes, then leaps to those nearest its victim. */
        CHAIN;

        /** Whether it meets what lies on its way, so that a wall stops it. */
        public boolean isLevel() {
            return this == STRAIGHT || this == SCATTER || pierces();
        }

        boolean pierces() {
            return this == PIERCING || this == RETURNING;
        }
    }

    public enum Look {
        ARROW,
        KNIFE,
        BOLT,
        GOLD_BOLT,
        WAVE,
        BALL,
        PELLET,
        AXE,
        BOULDER,
        FROST,
        SPARK,
        ORB,
        BEAM
    }

    @Override
    public void check(Findings findings) {
        if (multipleProjectiles > 1 && flight != Flight.SCATTER) {
            findings.warning("multipleProjectiles", "Only a scatter shot has pellets, so one is fired.");
        }
        if (flight.pierces() && (splash > 0 || zone != null)) {
            findings.warning("flight", "A shot that pierces has no impact, so it leaves no splash or zone.");
        }
    }
}
