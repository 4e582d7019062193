package org.tiltyard.styles.action.rows;

import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;

/** Something that a bot's rule asks of what the bot sees. */
public sealed interface Condition extends Sentence {
    String SENSE_HELP =
            "Distance is to the target's edge, like a reach. Health, stamina and limit are shares; times are seconds.";

    record Below(
            @Field(help = SENSE_HELP) Sense sense,
            @Field(help = "What it must be below.") double value) implements Condition {

        @Override
        public String sentence(Wording wording) {
            return sense.compared("under", value, wording);
        }
    }

    record Above(
            @Field(help = SENSE_HELP) Sense sense,
            @Field(help = "What it must be above.") double value) implements Condition {

        @Override
        public String sentence(Wording wording) {
            return sense.compared("over", value, wording);
        }
    }

    record Is(@Field(help = "What must be so.") Cue cue) implements Condition {

        @Override
        public String sentence(Wording wording) {
            return cue.stated("is");
        }
    }

    record IsNot(@Field(help = "What must not be so.") Cue cue) implements Condition {

        @Override
        public String sentence(Wording wording) {
            return cue.stated("is not");
        }
    }

    /** The numbers that a player could read off the screen. */
    enum Sense {
        DISTANCE("the target is", Quantity.METERS, " away"),
        HEALTH("health is", Quantity.SHARE, ""),
        STAMINA("stamina is", Quantity.SHARE, ""),
        SPECIAL("the special gauge is", Quantity.POINTS, ""),
        LIMIT("the limit gauge is", Quantity.SHARE, ""),
        COMBO("the combo is", Quantity.NUMBER, " hits"),
        HEIGHT("it is", Quantity.METERS, " off the ground"),
        /** Since the end of its own last swing, as it judges it. */
        SINCE_SWING("its last swing ended", Quantity.SECONDS, " ago"),
        /** Until the next blow or shot reaches it, as it judges it. */
        THREAT_IN("a blow is", Quantity.SECONDS, " away"),
        FOES_NEAR("there are", Quantity.NUMBER, " foes near"),
        TARGET_HEALTH("the target's health is", Quantity.SHARE, ""),
        TARGET_STAMINA("the target's stamina is", Quantity.SHARE, ""),
        /** Until the target is out of its move, reel or stagger. */
        TARGET_BUSY_FOR("the target is busy for", Quantity.SECONDS, "");

        private final String before;
        private final Quantity unit;
        private final String after;

        Sense(String before, Quantity unit, String after) {
            this.before = before;
            this.unit = unit;
            this.after = after;
        }

        private String compared(String comparison, double value, Wording wording) {
            return before + " " + comparison + " " + wording.amount(value, unit) + after;
        }
    }

    /** The states that a player could see. */
    enum Cue {
        TARGET_STAGGERED("the target", "staggered"),
        TARGET_FINISHABLE("the target", "ready to be finished"),
        TARGET_GUARDING("the target", "guarding"),
        TARGET_WINDING_UP("the target", "winding up"),
        TARGET_PIERCING("the target", "making a piercing attack"),
        TARGET_ARMORED("the target", "armored"),
        TARGET_EVADING("the target", "evading"),
        TARGET_AIRBORNE("the target", "in the air"),
        TARGET_FLIES("the target", "a flyer"),
        TARGET_ADVANCING("the target", "advancing"),
        TARGET_IN_VIEW("the target", "in view"),
        THREAT_UNBLOCKABLE("the next blow", "unblockable"),
        SURGING("it", "in a surge"),
        COUNTER_READY("a counter", "ready"),
        AIRBORNE("it", "in the air"),
        IN_HARMFUL_ZONE("it", "in a harmful zone"),
        /** It stands at the zone's edge, and the way to its target leads in. */
        HARMFUL_ZONE_AHEAD("a harmful zone", "in its way");

        private final String subject;
        private final String state;

        Cue(String subject, String state) {
            this.subject = subject;
            this.state = state;
        }

        private String stated(String verb) {
            return subject + " " + verb + " " + state;
        }
    }
}
