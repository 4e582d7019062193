package org.tiltyard.combat.ability;

import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;

/** An effect as an attack's row names it. */
public record EffectUse(
        @Field(help = "The effect to apply.", refers = "effects", required = true)
        String effect,

        @Field(help = "How long it lasts.", unit = Quantity.SECONDS, initial = "1")
        double duration)
        implements Sentence {

    @Override
    public String sentence(Wording wording) {
        return wording.title("effects", effect) + " for " + wording.amount(duration, Quantity.SECONDS);
    }
}
