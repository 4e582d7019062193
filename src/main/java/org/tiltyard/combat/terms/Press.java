package org.tiltyard.combat.terms;

import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;

/** A command to a unit, in the form that scripts and recorded play share. The unit's style gives it its meaning. */
public record Press(
        @Field(help = "When, in match time.", unit = Quantity.SECONDS)
        double at,

        @Field(
                help =
                        "light, heavy, dodge, guard, jump, heal, assist, lock, move, or the id of a special or a stance.",
                initial = "light")
        String press,

        @Field(help = "How long a guard or a move is held, or an attack is charged.", unit = Quantity.SECONDS)
        double hold,

        @Field(help = "The stick's lean to the east, for a move or a dodge.", min = -1, max = 1)
        double x,

        @Field(help = "The stick's lean to the south, for a move or a dodge.", min = -1, max = 1)
        double y)
        implements Sentence {

    /** A person takes the unit over from its bot, brain or script. */
    public static final String TAKE_CONTROL = "take-control";

    public static final String RELEASE_CONTROL = "release-control";

    public static Press of(String press) {
        return new Press(0, press, 0, 0, 0);
    }

    @Override
    public String sentence(Wording wording) {
        return "at " + wording.amount(at, Quantity.SECONDS) + ", "
                + (hold > 0 ? "hold " + press + " for " + wording.amount(hold, Quantity.SECONDS) : "press " + press);
    }
}
