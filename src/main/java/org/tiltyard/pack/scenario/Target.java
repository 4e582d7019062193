package org.tiltyard.pack.scenario;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.setup.Skill;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;

/** A designer's intention, which {@code check} holds the pack to. */
public record Target(
        @Field(help = "The intention, in words.") String title,

        @Field(help = "The fight that it is about.", refers = "scenarios", required = true)
        String scenario,

        @Field(help = "Plays blue's bots' fighters, in place of the scenario's own choice.", refers = "bots") @Nullable
        String bot,

        @Field(help = "With no bot named here, a general bot of this skill plays them.") @Nullable
        Skill skill,

        @Field(help = "What is measured. Rates and health run from 0 to 1.")
        Measure measure,

        @Field(help = "The least that it may be.") double low,

        @Field(help = "The most that it may be; else there is no limit.") @Nullable
        Double high,

        @Field(help = "Hold each match to the band, and not only their mean.")
        boolean everyMatch,

        @Field(help = "Search for the best short bot with the same reflexes, and let that play blue.")
        boolean bestPlay,

        @Field(
                help =
                        "The most rules that the best bot may have; else the search's own limit. One or two make a simple trick.",
                min = 1,
                max = Target.MOST_RULES)
        @Nullable
        Integer rules)
        implements Checked {

    /** The most that a searched bot can have. */
    public static final int MOST_RULES = 30;

    public static final Table<Target> TABLE =
            Table.of("targets", Target.class, "Bands that the balance is meant to stay within.");

    /** The bot that plays blue, as a study names it. It is null for the scenario's own choice. */
    public @Nullable String player() {
        return bot == null && skill != null ? skill.botName() : bot;
    }

    @Override
    public void check(Findings findings) {
        if (high != null && high < low) {
            findings.error("high", "Expected at least " + Numbers.plain(low) + ", the band's low end.");
        }
        if (rules != null && !bestPlay) {
            findings.error("rules", "This limits the search of bestPlay, which is off.");
        }
        if (everyMatch && measure == Measure.WIN_RATE) {
            findings.error("everyMatch", "A win rate belongs to many matches, and to no single one.");
        }
        if (measure.unit() == Quantity.SHARE && Math.max(low, requireNonNullElse(high, 0.0)) > 1) {
            findings.error(low > 1 ? "low" : "high", "This measure runs from 0 to 1. Write 40% as 0.4.");
        }
    }
}
