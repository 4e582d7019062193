package org.tiltyard.combat.status;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.ability.ActionRow;
import org.tiltyard.schema.layout.Section;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;

/** A status effect. Whatever applies it says for how long. */
@Section(
        name = "Over time",
        open = true,
        fields = {"period", "do"})
@Section(
        name = "Changes",
        open = true,
        fields = {"disables", "modifiers"})
@Section(
        name = "Stacks and tags",
        open = true,
        fields = {"maxStacks", "reapply", "tags"})
@Section(
        name = "Speeds",
        fields = {"moveFactor", "attackFactor"})
@Section(
        name = "On a fall",
        fields = {"applied", "summons"})
public record EffectRow(
        @Field(help = "The name shown for it.") String title,

        @Field(help = "Stops all walking and attacking, and ends the attack under way.")
        boolean disables,

        @Field(help = "How it changes the unit's stats, damage or speed.")
        List<ModifierRow> modifiers,

        @Field(
                help = "How often it does its actions. The first period starts as it takes hold.",
                unit = Quantity.SECONDS)
        double period,

        @Field(
                name = "do",
                help =
                        "What each stack does at the end of each period. Self is whoever applied it, and the target is its bearer.")
        List<ActionRow> actions,

        @Field(help = "Applying it again adds a stack, up to this many.", min = 1, max = 1000, initial = "1")
        int maxStacks,

        @Field(
                help =
                        "Applying it again keeps the longer time, adds to the time, gives the new stack its own, or leaves the time alone.")
        Reapply reapply,

        @Field(help = "Words that formulas, cleanses and immunities can ask for.", text = Shape.Text.Kind.WORD)
        List<String> tags,

        @Field(help = "Scales walking speed.", unit = Quantity.FACTOR, initial = "1")
        double moveFactor,

        @Field(help = "Scales attack speed.", unit = Quantity.FACTOR, min = 0.01, initial = "1")
        double attackFactor,

        @Field(help = "An effect applied before the damage takes hold even on a victim that the blow fells.")
        Moment applied,

        @Field(
                help = "Whoever falls with the effect leaves this unit, for the other side.",
                refers = Shape.Reference.ANY_UNIT)
        @Nullable
        String summons,

        @Field(help = "How the arena draws it on a unit.") Look look)
        implements Checked, Sentence {

    public static final Table<EffectRow> TABLE =
            Table.of("effects", EffectRow.class, "Stuns, poisons, buffs and other states that a unit can be in.");

    /** The shortest period, in seconds. */
    private static final double SHORTEST_PERIOD = 0.01;

    public enum Reapply {
        REFRESH,
        EXTEND,
        INDEPENDENT,
        IGNORE
    }

    public enum Moment {
        AFTER_DAMAGE,
        BEFORE_DAMAGE
    }

    public enum Look {
        STARS,
        ICE,
        FROST,
        NET,
        FLAMES,
        HEX,
        BUBBLES,
        FIRE,
        GLOW
    }

    @Override
    public void check(Findings findings) {
        if (period > 0 && period < SHORTEST_PERIOD) {
            findings.error("period", "Expected 0 for no period, or at least " + SHORTEST_PERIOD + " s.");
        } else if (period == 0 && !actions.isEmpty()) {
            findings.warning("period", "With no period, it never does its actions.");
        }
    }

    @Override
    public String sentence(Wording wording) {
        List<String> parts = new ArrayList<>();
        if (disables) {
            parts.add("stops all walking and attacking");
        }
        modifiers.forEach(modifier -> parts.add(modifier.sentence(wording)));
        if (moveFactor != 1) {
            parts.add("speed ×" + Numbers.plain(moveFactor));
        }
        if (attackFactor != 1) {
            parts.add("attack speed ×" + Numbers.plain(attackFactor));
        }
        if (period > 0 && !actions.isEmpty()) {
            parts.add("every " + wording.amount(period, Quantity.SECONDS) + ": " + ActionRow.inWords(actions, wording));
        }
        if (maxStacks > 1) {
            parts.add("up to " + maxStacks + " stacks");
        }
        return String.join(", ", parts);
    }
}
