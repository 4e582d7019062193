package org.tiltyard.combat.ability;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Amount;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;

/** One entry of a {@code do} list. Its type decides which fields it has, beside the three that all of them share. */
public sealed interface ActionRow extends Checked, Sentence {
    String IF_HELP = "A formula of self and target. The action is done only when it is true.";
    String ON_HELP = "Whom it is done to. Allies and enemies are those within the radius.";
    String RADIUS_HELP = "For allies or enemies: it reaches every body that this circle touches.";
    String CHAINS_HELP = "Its damage sets off hit, crit and hurt triggers.";
    String FORMULA_HELP = " A formula after = is worked out each time, and may roll dice.";

    /** The most that an action may move a unit or a gauge backward. */
    double LOWEST = -10_000;

    @Nullable
    String condition();

    Recipients on();

    double radius();

    /** What it does to someone, such as "heal itself for 60". */
    String deed(String whom, Wording wording);

    @Override
    default String sentence(Wording wording) {
        return sentence("the target", wording);
    }

    private String sentence(String target, Wording wording) {
        String within = " within " + wording.amount(radius(), Quantity.METERS);
        String whom = switch (on()) {
            case TARGET -> target;
            case SELF -> "itself";
            case ALLIES -> "allies" + within;
            case ENEMIES -> "enemies" + within;
        };
        return deed(whom, wording) + Wording.provided(condition());
    }

    @Override
    default void check(Findings findings) {
        if (on().isAnArea() && radius() == 0) {
            findings.warning("radius", "With no radius, it reaches only bodies that lie over the very centre.");
        } else if (!on().isAnArea() && radius() > 0) {
            findings.warning("radius", "A radius counts only for an action on allies or enemies.");
        }
    }

    static String inWords(List<ActionRow> actions, Wording wording) {
        return actions.isEmpty()
                ? "do nothing"
                : Wording.listed(
                        actions.stream().map(action -> action.sentence(wording)).toList());
    }

    /** For a move that strikes nobody, whose target is its user, or its user's foe for what would harm. */
    static String inWordsWithNoVictim(List<ActionRow> actions, Wording wording) {
        return Wording.listed(actions.stream()
                .map(action -> action.sentence(
                        action.isAimedAtAFoe() ? "its foe" : action instanceof Zone ? "the target" : "itself", wording))
                .toList());
    }

    private boolean isAimedAtAFoe() {
        return this instanceof Damage
                || this instanceof Push
                || this instanceof Shoot
                || (this instanceof Gauge gauge && gauge.amount().number() < 0);
    }

    record Damage(
            @Field(help = "The damage. No dodge or guard stops it." + FORMULA_HELP, unit = Quantity.POINTS)
            Amount amount,

            @Field(help = "A rule that gets the amount as its base.", refers = "damage-rules") @Nullable
            String damageRule,

            @Field(help = CHAINS_HELP) boolean chains,
            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            return "deal " + amount.inWords() + " damage to " + whom;
        }
    }

    record Heal(
            @Field(help = "The health that it restores." + FORMULA_HELP, unit = Quantity.POINTS)
            Amount amount,

            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            return "heal " + whom + " for " + amount.inWords();
        }
    }

    record Shield(
            @Field(help = "The damage that it takes in place of health." + FORMULA_HELP, unit = Quantity.POINTS)
            Amount amount,

            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            return "shield " + whom + " for " + amount.inWords();
        }
    }

    record Apply(
            @Field(help = "The effect to apply.", refers = "effects", required = true)
            String effect,

            @Field(help = "How long it lasts; else until it is cleansed.", unit = Quantity.SECONDS) @Nullable
            Double duration,

            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            return "put " + wording.title("effects", effect) + " on " + whom
                    + (duration == null ? "" : " for " + wording.amount(duration, Quantity.SECONDS));
        }
    }

    record Cleanse(
            @Field(help = "The effect to remove.", refers = "effects") @Nullable
            String effect,

            @Field(help = "It removes every effect with this tag.", text = Shape.Text.Kind.WORD) @Nullable
            String tag,

            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            List<String> removed = Stream.concat(
                            Stream.ofNullable(effect).map(id -> wording.title("effects", id)),
                            Stream.ofNullable(tag).map(word -> word + " effects"))
                    .toList();
            return "cleanse " + whom + " of " + (removed.isEmpty() ? "nothing" : Wording.listed(removed));
        }

        @Override
        public void check(Findings findings) {
            ActionRow.super.check(findings);
            if (effect == null && tag == null) {
                findings.warning("effect", "It names no effect and no tag, so it removes nothing.");
            }
        }
    }

    record Gauge(
            @Field(help = "Which of a fighter's gauges it changes.")
            GaugeKind gauge,

            @Field(
                    help = "The points that it adds. Below 0 it drains." + FORMULA_HELP,
                    unit = Quantity.POINTS,
                    min = LOWEST)
            Amount amount,

            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            return "give " + whom + " " + amount.inWords() + " " + Wording.of(gauge);
        }
    }

    record Push(
            @Field(
                    help = "How far it moves a unit away. Below 0 it pulls.",
                    unit = Quantity.METERS,
                    min = LOWEST,
                    initial = "1")
            double distance,

            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            return (distance < 0 ? "pull " : "push ") + whom + " "
                    + wording.amount(Math.abs(distance), Quantity.METERS);
        }
    }

    record Shoot(
            @Field(help = "What it fires; else a plain homing shot.", refers = "projectiles") @Nullable
            String projectile,

            @Field(help = "The shot's damage, beside the projectile's own." + FORMULA_HELP, unit = Quantity.POINTS)
            Amount amount,

            @Field(help = CHAINS_HELP) boolean chains,
            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            return "shoot " + (projectile == null ? "" : wording.title("projectiles", projectile) + " ") + "at " + whom
                    + " for " + amount.inWords();
        }
    }

    record Zone(
            @Field(help = "The zone to lay where the unit stands.", refers = "zones", required = true)
            String zone,

            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            return "lay " + wording.title("zones", zone) + " under " + whom;
        }
    }

    record Summon(
            @Field(
                    help = "Who enters beside the summoner, on its side.",
                    refers = Shape.Reference.ANY_UNIT,
                    required = true)
            String unit,

            @Field(help = "How many enter.", max = 10_000, initial = "1")
            int count,

            @Field(help = ON_HELP) Recipients on,

            @Field(help = RADIUS_HELP, unit = Quantity.METERS)
            double radius,

            @Field(name = "if", help = IF_HELP, text = Shape.Text.Kind.FORMULA) @Nullable
            String condition)
            implements ActionRow {
        @Override
        public String deed(String whom, Wording wording) {
            ValuePath row = ValuePath.parse(unit);
            return "summon " + (count == 1 ? "" : count + " × ")
                    + (row.isRow() ? wording.title(row.table(), row.id()) : unit)
                    + (on().isAnArea() ? " for each of the " + whom : "");
        }
    }
}
