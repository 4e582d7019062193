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
import org.tiltyard.schema.text.Numbers;

/** The settings of the one brain that runs every foe and companion. Distances are from centre to centre. */
@Section(
        name = "Attacking",
        open = true,
        fields = {"attackAt", "takesToken", "tokenRest", "plans"})
@Section(
        name = "Noticing",
        fields = {"sight", "alertTime", "leash", "runBeyond"})
@Section(
        name = "Circling",
        fields = {"circleAt", "circleSlack", "circlePace", "circleTurns"})
@Section(
        name = "Retreating",
        fields = {"retreatTime", "retreatPace"})
@Section(
        name = "Waiting",
        fields = {"waitAfterClosing", "waitAfterRetreat", "attackEvery"})
public record BrainRow(
        @Field(help = "The name shown for it.") String title,

        @Field(help = "It notices an enemy within this.", unit = Quantity.METERS, initial = "14")
        double sight,

        @Field(help = "How long it faces the enemy before closing.", unit = Quantity.SECONDS, initial = "0.7")
        double alertTime,

        @Field(help = "Led further than this from its post, it goes back.", unit = Quantity.METERS, initial = "28")
        double leash,

        @Field(
                help = "It runs at an enemy further than this, and walks at a nearer one.",
                unit = Quantity.METERS,
                initial = "6")
        double runBeyond,

        @Field(help = "It waits its turn this far away.", unit = Quantity.METERS, initial = "3.6")
        double circleAt,

        @Field(
                help = "It backs off when this much too near, and closes again when this much too far.",
                unit = Quantity.METERS,
                initial = "1")
        double circleSlack,

        @Field(help = "The share of a walk at which it circles.", unit = Quantity.SHARE, initial = "0.5")
        double circlePace,

        @Field(help = "How often it changes the way that it circles.", unit = Quantity.TIMES_A_SECOND, initial = "0.3")
        double circleTurns,

        @Field(help = "It starts its plan within this.", unit = Quantity.METERS, initial = "1.9")
        double attackAt,

        @Field(
                help = "It takes turns with its side: only the one who holds the attack token attacks.",
                initial = "true")
        boolean takesToken,

        @Field(
                help = "The pause after its attack before anyone can take the token.",
                unit = Quantity.SECONDS,
                initial = "0.6")
        double tokenRest,

        @Field(help = "How long it backs away after its plan.", unit = Quantity.SECONDS, initial = "0.8")
        double retreatTime,

        @Field(help = "The share of a walk at which it backs away.", unit = Quantity.SHARE, initial = "0.7")
        double retreatPace,

        @Field(help = "Its wait after closing.", initial = "{\"from\": 0.8, \"to\": 2.0}")
        Span waitAfterClosing,

        @Field(help = "Its wait after retreating.", initial = "{\"from\": 1.0, \"to\": 2.5}")
        Span waitAfterRetreat,

        @Field(help = "The time from the start of one plan to the next, in place of the waits.") @Nullable
        Span attackEvery,

        @Field(help = "How it answers attacks while it waits.")
        Answers answers,

        @Field(help = "The attacks that it can make. One is picked at random, by weight.")
        List<Plan> plans,

        @Field(help = "Makes it a companion, whose post is beside a friend.") @Nullable
        Escort escort) {

    public static final Table<BrainRow> TABLE = Table.of("brains", BrainRow.class, "How foes and companions behave.");

    public record Span(
            @Field(help = "The shortest time.", unit = Quantity.SECONDS, initial = "1")
            double from,

            @Field(help = "The longest time.", unit = Quantity.SECONDS, initial = "2")
            double to)
            implements Checked {
        @Override
        public void check(Findings findings) {
            if (to < from) {
                findings.error("to", "Expected at least " + Numbers.plain(from) + " s, the shortest time.");
            }
        }
    }

    public record Answers(
            @Field(help = "It answers attacks that start within this.", unit = Quantity.METERS, initial = "3.5")
            double within,

            @Field(help = "The chance that it dodges to one side.", unit = Quantity.SHARE)
            double sidestep,

            @Field(help = "The chance that it guards.", unit = Quantity.SHARE)
            double guard,

            @Field(help = "The chance that it dodges backward.", unit = Quantity.SHARE)
            double leapBack,

            @Field(help = "How long it guards.", unit = Quantity.SECONDS, initial = "0.9")
            double guardTime,

            @Field(help = "Its wait after guarding.", unit = Quantity.SECONDS, initial = "0.6")
            double waitAfterGuard)
            implements Checked {
        @Override
        public void check(Findings findings) {
            if (Numbers.round(sidestep + guard + leapBack, 9) > 1) {
                findings.error("", "The three chances add up to more than 1.");
            }
        }
    }

    public record Plan(
            @Field(help = "The moves that it makes, one after another.", refers = "moves")
            List<String> moves,

            @Field(help = "How likely it is to be picked, against the other plans.", initial = "1")
            double weight,

            @Field(help = "Its weight in a rage, where that differs.") @Nullable
            Double ragingWeight,

            @Field(help = "It is picked only when the enemy is at least this far away.", unit = Quantity.METERS)
            double minimumRange,

            @Field(
                    help =
                            "It is picked only when the enemy is within this, and then starts at once. With neither range, the brain closes in first.",
                    unit = Quantity.METERS)
            @Nullable
            Double range,

            @Field(
                    name = "if",
                    help = "A formula of self and target. It is picked only when that is true.",
                    text = Shape.Text.Kind.FORMULA)
            @Nullable
            String condition)
            implements Checked, Sentence {

        @Override
        public void check(Findings findings) {
            if (range != null && minimumRange > range) {
                findings.warning("minimumRange", "Its minimum range is beyond its range, so it is never picked.");
            }
        }

        @Override
        public String sentence(Wording wording) {
            List<String> titles =
                    moves.stream().map(move -> wording.title("moves", move)).toList();
            return (moves.isEmpty() ? "no attack" : String.join(", then ", titles)) + ", with weight "
                    + Numbers.plain(weight)
                    + (ragingWeight == null ? "" : " (" + Numbers.plain(ragingWeight) + " in a rage)")
                    + (minimumRange == 0 ? "" : ", from " + wording.amount(minimumRange, Quantity.METERS) + " away")
                    + (range == null ? "" : ", within " + wording.amount(range, Quantity.METERS))
                    + (condition == null ? "" : "," + Wording.provided(condition));
        }
    }

    public record Escort(
            @Field(
                    help =
                            "It walks to its friend from further than this. In a fight, it runs to its place from this far.",
                    unit = Quantity.METERS,
                    initial = "3")
            double walkBeyond,

            @Field(help = "It runs from further than this.", unit = Quantity.METERS, initial = "7")
            double runBeyond,

            @Field(
                    help = "It stands this far round the foe from its friend.",
                    unit = Quantity.DEGREES,
                    max = 180,
                    initial = "70")
            double flank,

            @Field(help = "It never strays further than this from its friend.", unit = Quantity.METERS, initial = "10")
            double tether,

            @Field(help = "It heals a friend below this share of health.", unit = Quantity.SHARE, initial = "0.4")
            double healBelow,

            @Field(help = "The share of the friend's health that it heals.", unit = Quantity.SHARE, initial = "0.15")
            double heals,

            @Field(help = "Its wait between heals.", unit = Quantity.SECONDS, initial = "15")
            double healEvery,

            @Field(help = "Made when the assist gauge is full and the friend calls.", refers = "moves") @Nullable
            String assist,

            @Field(help = "The points that the assist gauge holds.", unit = Quantity.POINTS, min = 1, initial = "100")
            double assistCapacity,

            @Field(help = "Points gained while a fight lasts.", unit = Quantity.POINTS_A_SECOND, initial = "4")
            double assistRegen,

            @Field(help = "Points for each of its other blows that lands.", unit = Quantity.POINTS, initial = "10")
            double assistPerBlow) {}
}
