package org.tiltyard.styles.action.rows;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.AbilityRow;
import org.tiltyard.combat.ability.ActionRow;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.layout.Switch;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;

/** An attack, a dodge, or a move that only does its actions. What makes one "heavy" or "piercing" is its traits, never its id. */
@Section(
        name = "Damage",
        open = true,
        fields = {"damage", "staminaDamage", "poiseDamage", "hits", "staminaCost"})
@Section(
        name = "Timing",
        open = true,
        fields = {"startup", "active", "recovery", "chainPoint"})
@Section(
        name = "Reach",
        open = true,
        fields = {"reach", "arc", "lunge", "projectile", "aimed"})
@Section(
        name = "Actions and limits",
        fields = {"cooldown", "uses", "if", "hold", "do"})
@Section(
        name = "Knockback",
        fields = {"push", "launch", "dive"})
@Section(
        name = "Traits",
        fields = {"stanced", "armor", "unblockable", "invulnerable", "piercing", "breaksPierce", "finishes"})
@Section(
        name = "Special and surge",
        fields = {"specialCost", "spendsSurge", "foePace"})
@Section(
        name = "Look",
        fields = {"clip", "trailFade", "warns"})
@Section(
        name = "Stats and tags",
        fields = {"stats", "tags", "damageRule"})
public record MoveRow(
        @Field(help = "The name shown for it.") String title,

        @Field(help = "Health taken by each hit, before might, stance and bonuses.", unit = Quantity.POINTS)
        double damage,

        @Field(help = "Stamina taken by each hit, before might and stance.", unit = Quantity.POINTS)
        double staminaDamage,

        @Field(help = "Poise taken by each hit that lands, before might and stance.", unit = Quantity.POINTS)
        double poiseDamage,

        @Field(
                help = "The time from the press until it can hit.",
                unit = Quantity.SECONDS,
                max = 60,
                label = "Start-up")
        double startup,

        @Field(
                help = "How long it can hit, or a dodge travels.",
                unit = Quantity.SECONDS,
                min = 0.001,
                max = 60,
                initial = "0.1")
        double active,

        @Field(
                help = "The time from the end of the active part until the fighter can act.",
                unit = Quantity.SECONDS,
                max = 60)
        double recovery,

        @Field(help = "How far it reaches, from the fighter's centre to the edge of a target.", unit = Quantity.METERS)
        double reach,

        @Field(help = "The whole width of the swing.", unit = Quantity.DEGREES, initial = "90")
        double arc,

        @Field(help = "The stamina spent as it starts. It can start with any stamina above 0.", unit = Quantity.POINTS)
        double staminaCost,

        @Field(help = "The special points that it spends. It cannot start with fewer.", unit = Quantity.POINTS)
        double specialCost,

        @Field(
                help = "The active part is divided equally, and each part strikes each target once.",
                min = 1,
                max = 100,
                initial = "1")
        int hits,

        @Field(help = "How far it carries the fighter, through start-up and active time.", unit = Quantity.METERS)
        double lunge,

        @Field(help = "The speed at which a victim is pushed away.", unit = Quantity.METERS_A_SECOND)
        double push,

        @Field(help = "The speed at which a victim is thrown up.", unit = Quantity.METERS_A_SECOND)
        double launch,

        @Field(
                help = "The speed at which an airborne fighter dives. At 0 it hangs in the air.",
                unit = Quantity.METERS_A_SECOND)
        double dive,

        @Field(
                help = "The share of the recovery that must pass before the next move can cancel the rest.",
                unit = Quantity.SHARE,
                initial = "0.3")
        double chainPoint,

        @Field(help = "A projectile that it fires in place of a swing.", refers = "projectiles") @Nullable
        String projectile,

        @Field(help = "The shot goes at the target, not the way that the fighter faces.")
        boolean aimed,

        @Field(help = "The fighter's stance scales its damage, time and cost.")
        boolean stanced,

        @Field(help = "The part of the move in which a blow cannot interrupt it.")
        Armor armor,

        @Field(help = "Kills a staggered foe that is low on health.")
        boolean finishes,

        @Field(help = "If it hits a foe who is winding up a piercing attack, the foe loses all stamina.")
        boolean breaksPierce,

        @Field(help = "Its wind-up glows red, and can be broken.")
        boolean piercing,

        @Field(help = "No guard or parry stops it.") boolean unblockable,

        @Field(help = "No blow can hit the fighter while it lasts.")
        boolean invulnerable,

        @Field(help = "It can only be used in a surge, and ends the surge.")
        boolean spendsSurge,

        @Field(
                help = "The speed of foes while it lasts: 0.3 slows them to 30%.",
                unit = Quantity.SHARE,
                min = 0.01,
                initial = "1")
        double foePace,

        @Field(help = "Its wind-up shows a red mark.") boolean warns,

        @Field(help = "The least time from one start of it to the next.", unit = Quantity.SECONDS)
        double cooldown,

        @Field(help = "How often it can be started in one life; else without limit.") @Nullable
        Integer uses,

        @Field(
                name = "if",
                help = "A formula of self and target. It can start only when that is true.",
                text = Shape.Text.Kind.FORMULA)
        @Nullable
        String condition,

        @Field(
                name = "do",
                help =
                        "Done to each victim. With no reach, damage or projectile, it is done once, to the fighter, as the start-up ends.")
        List<ActionRow> actions,

        @Field(help = "Holding its button before the start-up makes it stronger.", label = "Charge")
        Hold hold,

        @Field(help = "Makes it a dodge, which strikes nobody.") @Nullable
        Evasion evasion,

        @Field(help = "The poses of body and blade that the arena shows.")
        Clip clip,

        @Field(
                help = "How long its trail takes to fade after the active part.",
                unit = Quantity.SECONDS,
                max = 10,
                initial = "0.15")
        double trailFade,

        @Field(help = "Its values for the stats that the pack declares.")
        NamedValues stats,

        @Field(help = "Words that formulas and changes to many rows can ask for.", text = Shape.Text.Kind.WORD)
        List<String> tags,

        @Field(help = "How its hits are worked out; else by its user's rule.", refers = "damage-rules") @Nullable
        String damageRule)
        implements Checked {

    public static final Table<MoveRow> TABLE =
            Table.of("moves", MoveRow.class, "The attacks and dodges of action fighters.");

    /** In seconds. */
    public static final double LONGEST_HOLD = 60;

    public enum Armor {
        NONE,
        THROUGH_STARTUP,
        THROUGH_ACTIVE
    }

    public enum Clip {
        CUT,
        BACKHAND,
        OVERHEAD,
        HEAVY,
        RISING,
        SPIN,
        WAVE,
        ULTIMATE,
        PLUNGE,
        THRUST,
        CAST,
        THROW,
        BITE,
        DODGE
    }

    @Switch(fields = "time", start = 1)
    public record Hold(
            @Field(
                    help = "The longest that it can be held. At 0 it cannot be charged.",
                    unit = Quantity.SECONDS,
                    max = LONGEST_HOLD)
            double time,

            @Field(
                    help = "Scales its damage at a full charge. It grows evenly from 1.",
                    unit = Quantity.FACTOR,
                    initial = "2")
            double damage) {}

    /** Whether it is made only for its actions, as a flask is. */
    public boolean isOnlyActions() {
        return !actions.isEmpty()
                && evasion == null
                && projectile == null
                && reach == 0
                && damage == 0
                && staminaDamage == 0
                && poiseDamage == 0;
    }

    /** Such as "heal itself for 150, 3 times at most". */
    public String actionsInWords(Wording wording) {
        String deeds = isOnlyActions()
                ? ActionRow.inWordsWithNoVictim(actions, wording)
                : "on each hit: " + ActionRow.inWords(actions, wording);
        return deeds
                + AbilityRow.limitsInWords(cooldown, uses, wording)
                + (condition == null ? "" : "," + Wording.provided(condition));
    }

    public record Evasion(
            @Field(help = "How far it goes in its active time.", unit = Quantity.METERS, initial = "3.2")
            double distance,

            @Field(
                    help = "The time into the dodge at which invulnerability begins.",
                    unit = Quantity.SECONDS,
                    initial = "0.02")
            double from,

            @Field(
                    help = "The time into the dodge at which invulnerability ends.",
                    unit = Quantity.SECONDS,
                    initial = "0.3")
            double until,

            @Field(
                    help = "A blow evaded before this makes it a perfect dodge.",
                    unit = Quantity.SECONDS,
                    initial = "0.15")
            double perfectUntil) {}

    @Override
    public void check(Findings findings) {
        if (evasion != null && evasion.until() <= evasion.from()) {
            findings.warning("evasion.until", "This dodge evades nothing: its safe time ends before it begins.");
        }
        if (hold.time() > 0 && (evasion != null || isOnlyActions())) {
            findings.warning("hold.time", "It strikes nobody, so it cannot be charged.");
        }
    }
}
