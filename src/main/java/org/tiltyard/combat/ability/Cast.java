package org.tiltyard.combat.ability;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;

/** An ability that its unit uses by itself, whenever it is ready and has someone to use it on. */
public record Cast(
        @Field(help = TITLE_HELP) String title,

        @Field(help = "Its target: an enemy, its own unit, or the ally with the least share of its health.")
        Aim at,

        @Field(
                help = "How far away its target may be, from edge to edge; else at any distance.",
                unit = Quantity.METERS)
        @Nullable
        Double range,

        @Field(
                help = "How long the unit stands still first. A stun or a stagger interrupts it.",
                unit = Quantity.SECONDS)
        double castTime,

        @Field(
                name = "if",
                help = "A formula of self and target. It starts only when that is true.",
                text = Shape.Text.Kind.FORMULA)
        @Nullable
        String condition,

        @Field(help = "The wait from the end of one cast to the start of the next.", unit = Quantity.SECONDS)
        double cooldown,

        @Field(help = USES_HELP) @Nullable Integer uses,
        @Field(name = "do", help = "What it does.") List<ActionRow> actions)
        implements AbilityRow, Checked, Sentence {

    public enum Aim {
        TARGET,
        SELF,
        WEAKEST_ALLY
    }

    @Override
    public void check(Findings findings) {
        if (castTime + cooldown == 0 && uses == null && !actions.isEmpty()) {
            findings.warning("cooldown", "With no cast time and no cooldown, it is cast on every tick.");
        }
    }

    @Override
    public String sentence(Wording wording) {
        String whom = switch (at) {
            case TARGET -> "an enemy";
            case SELF -> "itself";
            case WEAKEST_ALLY -> "the weakest ally";
        };
        return "cast at " + whom
                + (range == null || at == Aim.SELF ? "" : " within " + wording.amount(range, Quantity.METERS))
                + (castTime == 0 ? "" : " in " + wording.amount(castTime, Quantity.SECONDS))
                + (condition == null ? "" : "," + Wording.provided(condition)) + ": "
                + ActionRow.inWords(actions, wording) + AbilityRow.limitsInWords(cooldown, uses, wording);
    }
}
