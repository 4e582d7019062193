package org.tiltyard.styles.action.rows;

import org.tiltyard.schema.layout.Switch;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;

/** The groups of a fighter's row that describe its body. */
public final class Traits {
    private Traits() {}

    public record Build(
            @Field(help = "The radius of its body.", unit = Quantity.METERS, min = 0.01, max = 50, initial = "0.3")
            double radius,

            @Field(help = "When two bodies overlap, the heavier one is moved less.", min = 0.01, initial = "5")
            double mass,

            @Field(help = "Walking speed.", unit = Quantity.METERS_A_SECOND, initial = "1.4")
            double walk,

            @Field(help = "Running speed.", unit = Quantity.METERS_A_SECOND, initial = "4.5")
            double run,

            @Field(help = "How fast it changes speed.", unit = Quantity.METERS_A_SECOND_SQUARED, initial = "14")
            double acceleration,

            @Field(help = "The share of that acceleration left in the air.", unit = Quantity.SHARE, initial = "0.3")
            double airControl,

            @Field(help = "The upward speed of a jump.", unit = Quantity.METERS_A_SECOND, initial = "4.2")
            double jump,

            @Field(help = "How fast it turns.", unit = Quantity.RADIANS_A_SECOND, initial = "10")
            double turn,

            @Field(help = "Nothing moves it from where it starts.")
            boolean rooted) {}

    public record Aim(
            @Field(
                    help =
                            "How fast it turns to its target in a start-up. At 0 it faces the target as the attack starts, and no more.",
                    unit = Quantity.RADIANS_A_SECOND)
            double tracking,

            @Field(
                    help = "With no lock, an attack turns to the nearest target within this.",
                    unit = Quantity.METERS,
                    initial = "4")
            double range,

            @Field(help = "How wide it looks for that target.", unit = Quantity.DEGREES, initial = "150")
            double arc,

            @Field(help = "How far up or down a swing reaches.", unit = Quantity.METERS, initial = "1.8")
            double height,

            @Field(help = "The lock takes a target within this.", unit = Quantity.METERS, initial = "16")
            double lockRange,

            @Field(
                    help =
                            "When the lock picks a target, each radian off the facing counts as this much more distance.",
                    unit = Quantity.METERS,
                    initial = "6")
            double lockAngleCost,

            @Field(help = "The lock lets go beyond this.", unit = Quantity.METERS, initial = "22")
            double lockBreak,

            @Field(help = "The sword is drawn while a foe within this fights.", unit = Quantity.METERS, initial = "10")
            double drawRange,

            @Field(help = "The sword is sheathed this long after the fight.", unit = Quantity.SECONDS, initial = "6")
            double sheatheAfter) {}

    public record Hurt(
            @Field(help = "How long a blow makes it reel.", unit = Quantity.SECONDS, initial = "0.4")
            double reel,

            @Field(
                    help = "How long it staggers when its poise, or else its stamina, runs out.",
                    unit = Quantity.SECONDS,
                    initial = "1.6")
            double stagger,

            @Field(help = "Scales the damage of a blow while it staggers.", unit = Quantity.FACTOR, initial = "1.5")
            double critical,

            @Field(
                    help = "Staggered at this share of its health or less, it can be finished.",
                    unit = Quantity.SHARE,
                    initial = "0.35")
            double finishAt,

            @Field(
                    help = "Below this share of its health, its gauge and the edges of the view turn red.",
                    unit = Quantity.SHARE,
                    initial = "0.25")
            double lowBelow,

            @Field(
                    help = "A blow in the air keeps it rising at least this fast.",
                    unit = Quantity.METERS_A_SECOND,
                    initial = "3")
            double juggle,

            @Field(
                    help = "The share of a troop's or a Mana being's damage that also comes off its stamina.",
                    unit = Quantity.SHARE,
                    initial = "0.25")
            double staminaShare,

            @Field(help = "Every blow counts in full, and it never falls.")
            boolean immortal,

            @Field(help = "Nothing attacks or hurts it, and it does not keep its side in the match.")
            boolean untouchable) {}

    public record Guard(
            @Field(
                    help = "The whole width that it covers. At 0 there is no guard.",
                    unit = Quantity.DEGREES,
                    initial = "140")
            double arc,

            @Field(help = "A guard raised less than this before a blow parries it.", unit = Quantity.SECONDS)
            double parryWindow,

            @Field(
                    help = "The share of its stamina regeneration that it keeps.",
                    unit = Quantity.SHARE,
                    initial = "0.5")
            double regenShare,

            @Field(help = "The share of its speed that it keeps.", unit = Quantity.SHARE, initial = "0.4")
            double speedShare,

            @Field(help = "The share of a blow's push that gets through.", unit = Quantity.SHARE, initial = "0.4")
            double pushShare) {}

    @Switch(fields = "capacity", start = 80)
    public record PoiseGauge(
            @Field(
                    help =
                            "The poise damage that makes it stagger. At 0 it has no poise, and staggers when its stamina runs out.",
                    unit = Quantity.POINTS)
            double capacity,

            @Field(
                    help = "How fast poise comes back, once the regen delay has passed.",
                    unit = Quantity.POINTS_A_SECOND,
                    initial = "20")
            double regen,

            @Field(help = "The wait after losing poise before any is regained.", unit = Quantity.SECONDS, initial = "3")
            double regenDelay) {}

    public record Impact(
            @Field(help = "How long a strong blow stops the whole fight.", unit = Quantity.SECONDS, max = 10)
            double hitStop,

            @Field(
                    help = "How long a finisher or a pierce break stops the whole fight.",
                    unit = Quantity.SECONDS,
                    max = 10)
            double bigHitStop,

            @Field(
                    help = "A blow that pushes at least this fast is strong.",
                    unit = Quantity.METERS_A_SECOND,
                    initial = "4")
            double strongPush,

            @Field(help = "How far a strong blow shakes the view.", unit = Quantity.METERS)
            double shake,

            @Field(help = "How far a finisher or a pierce break shakes the view.", unit = Quantity.METERS)
            double bigShake) {}

    public record Fall(
            @Field(help = "The coins that it gives.") int coins,

            @Field(help = "The chance that it drops a herb.", unit = Quantity.SHARE)
            double herbChance,

            @Field(help = "How long its body takes to sink to the ground.", unit = Quantity.SECONDS, initial = "2")
            double sinksFor,

            @Field(help = "How long after the fall its body is gone.", unit = Quantity.SECONDS, initial = "10")
            double liesFor,

            @Field(
                    help = "When it is back at its post, in a scenario with comebacks.",
                    unit = Quantity.SECONDS,
                    initial = "60")
            double backAfter) {}
}
