package org.tiltyard.combat.ability;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;

/** An ability that does its actions when something happens to its unit. */
public record Trigger(
        @Field(help = TITLE_HELP) String title,

        @Field(
                help = "What sets it off. The target is the other unit, or its own unit where there is no other.",
                initial = "hit")
        TriggerEvent when,

        @Field(
                name = "if",
                help = "A formula of self, target, dealt and melee. It goes off only when that is true.",
                text = Shape.Text.Kind.FORMULA)
        @Nullable
        String condition,

        @Field(help = "The least time from one use to the next.", unit = Quantity.SECONDS)
        double cooldown,

        @Field(help = USES_HELP) @Nullable Integer uses,
        @Field(name = "do", help = "What it does.") List<ActionRow> actions)
        implements AbilityRow, Sentence {

    @Override
    public String sentence(Wording wording) {
        return "when " + when.clause() + (condition == null ? "" : "," + Wording.provided(condition)) + ": "
                + ActionRow.inWords(actions, wording) + AbilityRow.limitsInWords(cooldown, uses, wording);
    }
}
