package org.tiltyard.combat.ability;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.sim.time.Clock;

/** Something that a unit does beside its attacks. Its type decides which fields it has. */
public sealed interface AbilityRow
        permits Trigger,
                Cast,
                AbilityRow.Charge,
                AbilityRow.VariableDamage,
                AbilityRow.Dash,
                AbilityRow.Hook,
                AbilityRow.Reflect,
                AbilityRow.Tunnel,
                AbilityRow.Stealth,
                AbilityRow.Hiding,
                AbilityRow.BuffAlly,
                AbilityRow.RangedAttack {
    Table<AbilityRow> TABLE =
            Table.of("abilities", AbilityRow.class, "Triggers and casts, and the charges, dashes and hooks of troops.");
    /** The raw speed of one meter a second. */
    double RAW_SPEED = 60;

    String TITLE_HELP = "The name shown for it.";
    String TOWER_HELP = "Added to its damage on towers: -50 leaves half.";

    String USES_HELP = "How often it can be used in one life; else without limit.";

    String title();

    /** Such as ", with a cooldown of 8 s, 3 times at most". It is empty for no limits. */
    static String limitsInWords(double cooldown, @Nullable Integer uses, Wording wording) {
        return (cooldown == 0 ? "" : ", with a cooldown of " + wording.amount(cooldown, Quantity.SECONDS))
                + (uses == null ? "" : uses == 1 ? ", once" : ", " + uses + " times at most");
    }

    private static void checkWindow(double nearest, double furthest, String field, Checked.Findings findings) {
        if (nearest > furthest) {
            findings.warning(field, "Its least range is beyond its greatest, so it is never used.");
        }
    }

    record Charge(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "Added to the charged hit, which needs no wind-up.", unit = Quantity.POINTS)
            int chargeDamage,

            @Field(help = "Scales its speed while charged.", label = "Speed", unit = Quantity.FACTOR, initial = "2")
            double speedMultiplier,

            @Field(
                    help = "How long it must walk without stopping to be charged.",
                    unit = Quantity.SECONDS,
                    min = 0.01,
                    initial = "2.5")
            double chargeTime)
            implements AbilityRow {}

    record VariableDamage(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "Its damage as it stays on one target. The last stage lasts.")
            List<Stage> stages)
            implements AbilityRow {
        /** The stage, from 0, after a time on one target. */
        public int stageAfter(long time, Clock clock) {
            int stage = 0;
            for (long left = time; stage < stages.size() - 1; stage++) {
                left -= clock.duration(stages.get(stage).duration());
                if (left < 0) {
                    break;
                }
            }
            return stage;
        }

        /** A stage with no damage leaves the troop's own. */
        public double damageAt(int stage, double own) {
            return stages.isEmpty() || stages.get(stage).damage() == 0
                    ? own
                    : stages.get(stage).damage();
        }
    }
    /** One level of a ramp. */
    record Stage(
            @Field(help = "Replaces the troop's own damage. At 0 the troop keeps its own.", unit = Quantity.POINTS)
            int damage,

            @Field(help = "How long until the next stage.", unit = Quantity.SECONDS, initial = "2")
            double duration)
            implements Sentence {

        @Override
        public String sentence(Wording wording) {
            return (damage == 0 ? "the troop's own" : Integer.toString(damage)) + " damage for "
                    + wording.amount(duration, Quantity.SECONDS);
        }
    }

    @Section(
            name = "Trigger",
            open = true,
            fields = {"dashMinRange", "dashMaxRange", "dashWindUp"})
    @Section(
            name = "Landing",
            open = true,
            fields = {"dashDamage", "dashRadius", "dashPushback", "dashLandingTime"})
    @Section(
            name = "Flight",
            fields = {"dashSpeed", "dashFlightTime", "dashImmuneTime"})
    record Dash(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "Dealt on landing.", unit = Quantity.POINTS)
            int dashDamage,

            @Field(
                    help = "It dashes at nothing nearer.",
                    label = "Least range",
                    unit = Quantity.METERS,
                    initial = "3.5")
            double dashMinRange,

            @Field(help = "It dashes at nothing further.", label = "Most range", unit = Quantity.METERS, initial = "6")
            double dashMaxRange,

            @Field(help = "How long it stands before taking off.", unit = Quantity.SECONDS, initial = "0.8")
            double dashWindUp,

            @Field(help = "How fast it flies.", unit = Quantity.METERS_A_SECOND, min = 0.1, initial = "15")
            double dashSpeed,

            @Field(
                    help = "Above 0, every flight takes this long, whatever its length.",
                    label = "Flight time",
                    unit = Quantity.SECONDS)
            double dashFlightTime,

            @Field(help = "How long from take-off nothing hurts it.", label = "Immune time", unit = Quantity.SECONDS)
            double dashImmuneTime,

            @Field(
                    help = "How long after landing it cannot attack.",
                    label = "Landing time",
                    unit = Quantity.SECONDS,
                    initial = "0.2")
            double dashLandingTime,

            @Field(help = "The landing hits everyone this near. At 0 it hits the target alone.", unit = Quantity.METERS)
            double dashRadius,

            @Field(help = "How far the landing moves its victims.", unit = Quantity.METERS)
            double dashPushback)
            implements AbilityRow, Checked {
        @Override
        public void check(Findings findings) {
            checkWindow(dashMinRange, dashMaxRange, "dashMinRange", findings);
        }
    }

    record Hook(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "It hooks nothing nearer.", label = "Least range", unit = Quantity.METERS, initial = "3.5")
            double hookMinRange,

            @Field(help = "It hooks nothing further.", label = "Most range", unit = Quantity.METERS, initial = "7")
            double hookMaxRange,

            @Field(help = "How long it stands before the throw.", unit = Quantity.SECONDS, initial = "1.3")
            double hookWindUp,

            @Field(
                    help = "How fast the victim comes. A raw speed: 60 is 1 m/s.",
                    label = "Pull speed",
                    min = 1,
                    max = 600_000,
                    initial = "850")
            double hookPullSpeed,

            @Field(
                    help = "How fast it pulls itself to a target that cannot be moved. A raw speed: 60 is 1 m/s.",
                    label = "Haul speed",
                    min = 1,
                    max = 600_000,
                    initial = "450")
            double hookDragSelfSpeed)
            implements AbilityRow, Checked {
        @Override
        public void check(Findings findings) {
            checkWindow(hookMinRange, hookMaxRange, "hookMinRange", findings);
        }
    }

    record Reflect(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "Dealt back for each melee hit.", unit = Quantity.POINTS)
            int reflectDamage,

            @Field(help = "From its centre to the attacker's edge.", unit = Quantity.METERS, initial = "2")
            double reflectRadius,

            @Field(help = "What it leaves on the attacker.") List<EffectUse> reflectBuff,

            @Field(help = TOWER_HELP, label = "On towers", unit = Quantity.PERCENT, min = -100)
            int reflectCrownTowerDamagePercent)
            implements AbilityRow {}

    record Tunnel(
            @Field(help = TITLE_HELP) String title,

            @Field(
                    help = "How fast it digs to its place. A raw speed: 60 is 1 m/s.",
                    min = 1,
                    max = 600_000,
                    initial = "650")
            double tunnelSpeed,

            @Field(help = "What it becomes on arrival.", refers = "troops") @Nullable
            String morph)
            implements AbilityRow {}

    record Stealth(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "How long without attacking makes it invisible.", unit = Quantity.SECONDS, initial = "1.8")
            double fadeTime,

            @Field(
                    help = "How much winding up reveals it.",
                    label = "Grace period",
                    unit = Quantity.SECONDS,
                    initial = "0.4")
            double attackGracePeriod)
            implements AbilityRow {}

    record Hiding(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "How long it takes to sink, and to rise.", unit = Quantity.SECONDS, initial = "0.8")
            double hideTime,

            @Field(help = "How long it stays up with no target.", unit = Quantity.SECONDS, initial = "0.8")
            double upTime)
            implements AbilityRow {}

    record BuffAlly(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "Added to a buffed troop's hit.", unit = Quantity.POINTS)
            int addedDamage,

            @Field(help = "At 3, every third attack gets the bonus.", min = 1, initial = "3")
            int attackAmount,

            @Field(
                    help = "How many of the nearest friendly troops each cast reaches.",
                    min = 1,
                    max = 100,
                    initial = "2")
            int maxTargets,

            @Field(help = "How far a cast reaches.", unit = Quantity.METERS, initial = "7")
            double searchRange,

            @Field(help = "From deploying to the first cast.", unit = Quantity.SECONDS, initial = "1")
            double actionDelay,

            @Field(help = "From one cast to the next.", unit = Quantity.SECONDS, min = 0.01, initial = "3")
            double cooldown,

            @Field(help = "From a cast until its buff takes hold.", unit = Quantity.SECONDS)
            double buffDelay,

            @Field(
                    help = "How long the buff outlasts its caster.",
                    label = "Persists",
                    unit = Quantity.SECONDS,
                    initial = "5")
            double persistAfterDeath,

            @Field(help = "Scales the bonus for some troops or projectiles. The first that fits counts.")
            List<Multiplier> damageMultipliers)
            implements AbilityRow, Checked {
        @Override
        public void check(Findings findings) {
            if (buffDelay > cooldown) {
                findings.error("buffDelay", "Expected no more than the cooldown, " + Numbers.plain(cooldown) + " s.");
            }
        }
    }
    /** An exception to a buff's bonus. */
    record Multiplier(
            @Field(help = "It fits only this troop.", refers = "troops") @Nullable
            String troop,

            @Field(help = "It fits only troops that fire this.", refers = "projectiles") @Nullable
            String projectile,

            @Field(help = "Scales the bonus.", unit = Quantity.FACTOR, initial = "1")
            double factor)
            implements Sentence {

        @Override
        public String sentence(Wording wording) {
            return wording.amount(factor, Quantity.FACTOR) + " the bonus for "
                    + (troop == null ? "any troop" : wording.title("troops", troop))
                    + (projectile == null ? "" : " that fires " + wording.title("projectiles", projectile));
        }
    }

    record RangedAttack(
            @Field(help = TITLE_HELP) String title,

            @Field(help = "The damage of one shot.", unit = Quantity.POINTS)
            int damage,

            @Field(help = "What it fires; else a plain homing shot.", refers = "projectiles") @Nullable
            String projectile,

            @Field(help = "What it shoots at, whatever the troop's own attack does.")
            TargetType targetType,

            @Field(help = "It shoots at nothing nearer.", unit = Quantity.METERS)
            double minimumRange,

            @Field(help = "It shoots at nothing further.", unit = Quantity.METERS, initial = "5")
            double range,

            @Field(help = "How long the target must stay in range.", unit = Quantity.SECONDS, initial = "1.5")
            double windUp,

            @Field(help = "From the wind-up's end to the shot.", unit = Quantity.SECONDS, initial = "1")
            double attackDelay,

            @Field(help = "From the shot to the next wind-up.", unit = Quantity.SECONDS, min = 0.01, initial = "2.5")
            double cooldown,

            @Field(help = TOWER_HELP, label = "On towers", unit = Quantity.PERCENT, min = -100)
            int crownTowerDamagePercent)
            implements AbilityRow, Checked {
        /** The seconds from one shot to the next. */
        public double period() {
            return windUp + attackDelay + cooldown;
        }

        @Override
        public void check(Findings findings) {
            checkWindow(minimumRange, range, "minimumRange", findings);
        }
    }
}
