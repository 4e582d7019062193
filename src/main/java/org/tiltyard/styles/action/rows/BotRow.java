package org.tiltyard.styles.action.rows;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;

/** A stand-in for a player: a reaction time, imperfect timing, and a list of rules. */
@Section(
        name = "Skill",
        open = true,
        fields = {"reaction", "timingError"})
@Section(
        name = "Judgement",
        fields = {"rethink", "near", "caution"})
public record BotRow(
        @Field(help = "The name shown for it.") String title,

        @Field(
                help = "It sees its foes as they were this long ago.",
                unit = Quantity.SECONDS,
                max = 2,
                initial = "0.25")
        double reaction,

        @Field(
                help = "The standard deviation of its error in timing a dodge, a parry or a stamina recovery.",
                unit = Quantity.SECONDS,
                max = 2,
                initial = "0.06")
        double timingError,

        @Field(
                help = "How long it waits before it rolls a rule's chance again.",
                unit = Quantity.SECONDS,
                initial = "0.6")
        double rethink,

        @Field(help = "Foes within this count as near.", unit = Quantity.METERS, initial = "3")
        double near,

        @Field(
                help = "It also reacts to a swing that would miss it by up to this much.",
                unit = Quantity.METERS,
                initial = "0.25")
        double caution,

        @Field(help = "Each tick, it follows the first rule whose conditions hold and whose action is possible.")
        List<Rule> rules) {

    public static final Table<BotRow> TABLE =
            Table.of("bots", BotRow.class, "Players of different skill, for the hero's place.");

    public record Rule(
            @Field(help = "What it does.", required = true) Action action,

            @Field(help = "The special or ultimate to make, for that action.", refers = "moves") @Nullable
            String move,

            @Field(help = "The stance to take, for that action.", refers = "stances") @Nullable
            String stance,

            @Field(help = "All of these must hold.") List<Condition> when,

            @Field(
                    help = "The chance that it follows this rule when the conditions hold.",
                    unit = Quantity.SHARE,
                    initial = "1")
            double chance,

            @Field(help = "How long it charges an attack that can be charged; else fully.", unit = Quantity.SECONDS)
            @Nullable
            Double hold,

            @Field(
                    name = "if",
                    help =
                            "A formula of self and target that must also be true. It sees the target as late as its other senses do.",
                    text = Shape.Text.Kind.FORMULA)
            @Nullable
            String condition)
            implements Checked, Sentence {
        /** A rule with no formula, which charges fully. */
        public Rule(
                Action action, @Nullable String move, @Nullable String stance, List<Condition> when, double chance) {
            this(action, move, stance, when, chance, null, null);
        }

        @Override
        public void check(Findings findings) {
            if (action == Action.SPECIAL && move == null) {
                findings.error("move", "A special needs the id of its move.");
            }
            if (action == Action.STANCE && stance == null) {
                findings.error("stance", "Expected the id of the stance to take.");
            }
        }

        @Override
        public String sentence(Wording wording) {
            String deed = Wording.of(action);
            if (action == Action.SPECIAL && move != null) {
                deed = "use " + wording.title("moves", move);
            } else if (action == Action.STANCE && stance != null) {
                deed = "switch to " + wording.title("stances", stance);
            } else if (action == Action.LIGHT || action == Action.HEAVY) {
                deed += " attack";
            }
            List<String> conditions =
                    when.stream().map(each -> each.sentence(wording)).toList();
            return deed
                    + (hold == null
                            ? ""
                            : hold == 0 ? ", uncharged," : ", held for " + wording.amount(hold, Quantity.SECONDS) + ",")
                    + (when.isEmpty() ? "" : " when " + Wording.listed(conditions))
                    + Wording.provided(condition)
                    + (chance < 1 ? ", " + wording.amount(chance, Quantity.SHARE) + " of the time" : "");
        }
    }

    public enum Action {
        WAIT,
        APPROACH,
        RETREAT,
        CIRCLE,
        LIGHT,
        HEAVY,
        SPECIAL,
        DODGE,
        SIDESTEP,
        GUARD,
        RECOVER_STAMINA,
        STANCE,
        JUMP,
        HEAL,
        ASSIST,
        LEAVE_ZONE
    }
}
