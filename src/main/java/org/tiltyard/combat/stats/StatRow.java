package org.tiltyard.combat.stats;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.formula.Formula;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.Quantity;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.text.Numbers;

/** A field of the designer's own, which fighters, troops, moves and projectiles then have under {@code stats}. */
public record StatRow(
        @Field(help = "The name shown for it.") String title,
        @Field(help = "One line that says what it means.") String help,

        @Field(help = "What it is measured in, such as % or s.")
        String unit,

        @Field(help = "With these, it is one of them in place of a number.", text = Shape.Text.Kind.WORD)
        List<String> choices,

        @Field(help = "With these, it has one number for each of them.", text = Shape.Text.Kind.WORD)
        List<String> keys,

        @Field(
                name = "default",
                help = "For a row that leaves it out; else 0, or the first choice.",
                min = -StatRow.LIMIT,
                orOneOf = "choices")
        @Nullable
        Object initial,

        @Field(help = "The least that it may be.", label = "Minimum", min = -StatRow.LIMIT) @Nullable
        Double min,

        @Field(help = "The most that it may be.", label = "Maximum", min = -StatRow.LIMIT) @Nullable
        Double max,

        @Field(help = "It takes whole numbers only.") boolean whole)
        implements Checked {

    public static final Table<StatRow> TABLE =
            Table.of("stats", StatRow.class, "Your own fields, such as armour or an element.");

    static final double LIMIT = 1e9;

    private static final Pattern ID = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{Nd}_]*");
    private static final Pattern KEY = Pattern.compile("[\\p{L}\\p{M}\\p{N}_-]+");
    private static final Set<String> TAKEN = Set.of(
            "base",
            "level",
            "health",
            "maxHealth",
            "shield",
            "value",
            "knob",
            "distance",
            "time",
            "attacker",
            "target",
            "attack",
            "self",
            "dealt",
            "wave");

    /** Nothing when a formula could name a stat by this id. */
    public static Optional<String> whyNotAnId(String id) {
        if (TAKEN.contains(id) || Formula.isReserved(id)) {
            return Optional.of("Formulas already use the name \"" + id + "\". Choose another id.");
        }
        return ID.matcher(id).matches()
                ? Optional.empty()
                : Optional.of(
                        "Expected an id of letters, digits and _ that starts with no digit, such as \"critChance\".");
    }

    /** Nothing when a choice, a key or a tag could be spelt like this. */
    public static Optional<String> whyNotAWord(String word) {
        return KEY.matcher(word).matches()
                ? Optional.empty()
                : Optional.of("Expected one word of letters, digits, - and _, but found \"" + word + "\".");
    }

    /** What one of its numbers may be. */
    public Shape.Numeric range() {
        Quantity quantity = Stream.of(Quantity.values())
                .filter(each -> each.symbol().equals(unit) || Names.of(each).equals(Names.kebab(unit)))
                .findFirst()
                .orElse(Quantity.NUMBER);
        return new Shape.Numeric(whole, quantity, requireNonNullElse(min, -LIMIT), requireNonNullElse(max, LIMIT));
    }

    @Override
    public void check(Findings findings) {
        if (!choices.isEmpty() && !keys.isEmpty()) {
            findings.error("keys", "A stat has choices or keys, and not both.");
        }
        if (range().min() > range().max()) {
            findings.error("max", "Expected at least " + Numbers.plain(range().min()) + ", its minimum.");
        } else if (initial instanceof Double number && !range().admits(number)) {
            findings.error("default", "Expected " + range().expected() + ", but found " + Numbers.plain(number) + ".");
        }
        checkWords("choices", choices, findings);
        checkWords("keys", keys, findings);
    }

    private static void checkWords(String field, List<String> words, Findings findings) {
        Set<String> seen = new HashSet<>();
        for (int index = 0; index < words.size(); index++) {
            String word = words.get(index);
            Optional<String> fault = whyNotAWord(word);
            if (fault.isPresent()) {
                findings.error(field + "." + (index + 1), fault.get());
            } else if (!seen.add(Names.kebab(word))) {
                findings.error(field + "." + (index + 1), "\"" + word + "\" is listed twice.");
            }
        }
    }
}
