package org.tiltyard.combat.status;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.layout.Sentence;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** How an effect changes one of a unit's numbers. Each stack counts. */
public record ModifierRow(
        @Field(help = "One of the pack's stats, or damage, damageTaken, speed or attackSpeed.", required = true)
        String stat,

        @Field(help = "Added first.", min = -ModifierRow.LIMIT) @Nullable
        Double add,

        @Field(help = "Percentages are summed, and then scale the value.", unit = Quantity.PERCENT, min = -10_000)
        @Nullable
        Double percent,

        @Field(help = "Then it is multiplied by this.", unit = Quantity.FACTOR) @Nullable
        Double times,

        @Field(help = "Replaces the result. Of several, the lowest counts.", min = -ModifierRow.LIMIT) @Nullable
        Double set)
        implements Checked, Sentence {

    public static final String STAT = "stat";

    static final double LIMIT = 1e9;

    @Override
    public void check(Findings findings) {
        long given =
                Stream.of(add, percent, times, set).filter(Objects::nonNull).count();
        if (given == 0) {
            findings.warning("", "It changes nothing. Give it one of add, percent, times and set.");
        } else if (given > 1) {
            findings.error(
                    "",
                    "A modifier takes one of add, percent, times and set. Clear the other, or add a second modifier.");
        }
    }

    @Override
    public String sentence(Wording wording) {
        String name = StringUtils.uncapitalize(Names.spoken(stat.replace('.', ' ')));
        if (add != null || percent != null) {
            double change = add != null ? add : requireNonNull(percent);
            return name + (change < 0 ? " −" : " +") + Numbers.plain(Math.abs(change)) + (add == null ? "%" : "");
        }
        if (times != null) {
            return name + " ×" + Numbers.plain(times);
        }
        return name + (set == null ? " unchanged" : " set to " + Numbers.plain(set));
    }
}
