package org.tiltyard.styles.action.rows;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.NamedValues;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;

/** An action fighter. The defaults are a plain foe's: a guard that does not parry, and no gauges. */
@Section(
        name = "Health and stamina",
        open = true,
        fields = {"health", "stamina", "staminaRegen", "regenDelay", "might"})
@Section(
        name = "Control",
        open = true,
        fields = {"bot", "brain", "skill"})
@Section(
        name = "Moves and stances",
        fields = {"stance", "abilities", "moves", "stances"})
@Section(
        name = "Body",
        fields = {"look", "body", "aim", "impact"})
@Section(
        name = "Defence",
        fields = {"guard", "hurt"})
@Section(
        name = "Mechanics",
        open = true,
        fields = {"poise", "combo", "counter", "special", "limit", "rage", "staminaRecovery"})
@Section(
        name = "Items and death",
        fields = {"satchel", "fall"})
@Section(
        name = "Stats and tags",
        fields = {"stats", "tags", "immuneTo", "damageRule", "cost"})
public record FighterRow(
        @Field(help = "The name shown for it.") String title,

        @Field(help = "It falls when this runs out.", unit = Quantity.POINTS, min = 1, initial = "100")
        double health,

        @Field(
                help = "Moves spend it. With no poise, it staggers when this runs out.",
                unit = Quantity.POINTS,
                min = 1,
                initial = "100")
        double stamina,

        @Field(
                help = "How fast stamina comes back, once the regen delay has passed.",
                unit = Quantity.POINTS_A_SECOND,
                initial = "30")
        double staminaRegen,

        @Field(
                help = "The wait after spending stamina, blocking or being hit before any is regained.",
                unit = Quantity.SECONDS,
                initial = "0.6")
        double regenDelay,

        @Field(help = "Scales the damage and stamina damage of its moves.", unit = Quantity.FACTOR, initial = "1")
        double might,

        @Field(
                help =
                        "Plays it as a person would. A scenario may name another. With no bot, brain or script, a general bot plays it.",
                refers = "bots")
        @Nullable
        String bot,

        @Field(help = "Runs it as a foe or a companion, when it has no bot.", refers = "brains") @Nullable
        String brain,

        @Field(help = "How well the general bot plays it, when it has no bot, brain or script.", initial = "average")
        Skill skill,

        @Field(help = "The stances that it can take, in the order of their buttons.", refers = "stances")
        List<String> stances,

        @Field(help = "The stance that it starts in; else its first.", refers = "stances") @Nullable
        String stance,

        @Field(help = "Its triggers, casts and reflects.", refers = "abilities")
        List<String> abilities,

        @Field(help = "How the arena draws it.") Look look,
        @Field(help = "The moves on its buttons.") Moves moves,
        @Field(help = "Its size, mass and movement.") Traits.Build body,
        @Field(help = "How it points its attacks.") Traits.Aim aim,

        @Field(help = "How it reels, staggers and is finished.")
        Traits.Hurt hurt,

        @Field(help = "With this, poise and not stamina makes it stagger.")
        Traits.PoiseGauge poise,

        @Field(help = "Its block and parry.") Traits.Guard guard,

        @Field(help = "Getting a swing's stamina back with a timed press of the guard.")
        Rewards.Recovery staminaRecovery,

        @Field(help = "Extra damage for hits in a row.") Rewards.Combo combo,

        @Field(help = "A stronger attack after a parry or a perfect dodge.")
        Rewards.Counter counter,

        @Field(help = "The gauge that pays for specials.") Rewards.Special special,

        @Field(help = "A gauge that starts a surge of extra damage when it is full.")
        Rewards.Limit limit,

        @Field(help = "Faster attacks when its health is low.")
        Rewards.Rage rage,

        @Field(help = "Hit-stop and shake, for the strong blows that it gives or takes.")
        Traits.Impact impact,

        @Field(help = "Its healing herbs, and the coins and levels that it earns.")
        Rewards.Satchel satchel,

        @Field(help = "What it drops when it dies, and when it comes back.")
        Traits.Fall fall,

        @Field(help = "What one of it costs to field, for armies on a budget. 0 is no price.")
        double cost,

        @Field(help = "The ids and tags of effects that cannot take hold on it.", text = Shape.Text.Kind.WORD)
        List<String> immuneTo,

        @Field(help = "Its values for the stats that the pack declares.")
        NamedValues stats,

        @Field(help = "Words that formulas and changes to many rows can ask for.", text = Shape.Text.Kind.WORD)
        List<String> tags,

        @Field(
                help = "How its hits are worked out; else by the scenario's rule, or the rule named default.",
                refers = "damage-rules")
        @Nullable
        String damageRule) {

    public static final Table<FighterRow> TABLE =
            Table.of("fighters", FighterRow.class, "Heroes, foes, companions and dummies of the action style.");

    public enum Look {
        SWORDSMAN,
        HOODED,
        CAPTAIN,
        THROWER,
        CASTER,
        WOLF,
        DUMMY
    }

    public record Moves(
            @Field(help = "The light attacks, in the order that they chain.", refers = "moves")
            List<String> lights,

            @Field(help = "The heavy attack.", refers = "moves") @Nullable
            String heavy,

            @Field(help = "What the heavy button does in the air.", refers = "moves") @Nullable
            String plunge,

            @Field(help = "The dodge.", refers = "moves") @Nullable
            String dodge,

            @Field(help = "The specials, in the order of their buttons.", refers = "moves")
            List<String> specials,

            @Field(help = "Made in a surge. Without one, its buttons make the first special.", refers = "moves")
            @Nullable
            String ultimate) {}
}
