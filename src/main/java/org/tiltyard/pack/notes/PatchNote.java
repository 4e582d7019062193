package org.tiltyard.pack.notes;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.pack.edit.Merge;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.ManyRows;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.layout.Wording;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.ListOrigins;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.Value;
import org.tiltyard.schema.value.ValueCursor;

/**
 * One difference in a designer's words.
 *
 * @param row the title of its row
 * @param field the labels on the way to the value, or empty for a whole row
 * @param change such as "−11%", or what became of a whole row or of a long list; empty where there is nothing to say
 */
public record PatchNote(ValuePath path, String row, String field, String before, String after, String change) {
    private static final String NOTHING = "none";
    private static final int LONGEST_SPELT_OUT = 120;

    public static List<PatchNote> between(Pack before, Pack after) {
        return Overrides.differences(before, after).stream()
                .map(difference -> of(difference, before, after))
                .toList();
    }

    /** @param difference one of the {@link Overrides#differences} between the packs */
    public static PatchNote of(Difference difference, Pack before, Pack after) {
        ValuePath path = difference.path();
        // A row that was renamed goes by the title that its readers know.
        Pack holder = before.has(path.row()) ? before : after;
        String row = holder.titleOf(path.row());
        if (path.isRow()) {
            return new PatchNote(
                    path, row, "", "", "", !before.has(path) ? "added" : after.has(path) ? "replaced" : "removed");
        }
        // An override is named as the value that it replaces, after the title of that value's row.
        ValuePath value = Overrides.overriddenBy(path).orElse(path);
        List<String> labels = new ArrayList<>();
        if (!value.equals(path)) {
            holder = difference.before().isNull() ? after : before;
            holder = holder.with(Overrides.setOf(holder, path.id()));
            labels.add("override of " + (value.isOfManyRows() ? value.row().toString() : holder.titleOf(value.row())));
            value = ManyRows.expand(holder, value).get(0);
        } else if (holder.cursorIfAny(value).isEmpty()) {
            holder = after;
        }
        ValueCursor cursor = holder.cursor(value.row());
        for (String step : value.fields()) {
            cursor = cursor.child(step);
            labels.add(inASentence(cursor.slot().label()));
        }
        JsonNode was = orInherited(difference.before(), before, path);
        JsonNode now = orInherited(difference.after(), after, path);
        return new PatchNote(
                path,
                row,
                String.join(" ", labels),
                shown(was, cursor.shape()),
                shown(now, cursor.shape()),
                isTooLongToSpell(was) || isTooLongToSpell(now) ? tally(was, now) : percent(was, now));
    }

    /** What a row that is based on another leaves out is not "none" to a reader. */
    private static JsonNode orInherited(JsonNode value, Pack pack, ValuePath path) {
        return value.isNull() && pack.holderOf(path).isBased() ? Merge.valueAt(pack, path) : value;
    }

    /** Such as "Heavy: damage 90 → 80, −11%". */
    public String sentence() {
        return row + ": "
                + (field.isEmpty()
                        ? change
                        : field + " " + before + " → " + after + (change.isEmpty() ? "" : ", " + change));
    }

    /** An abbreviation keeps its capitals. */
    private static String inASentence(String label) {
        return label.matches("\\p{Lu}\\p{Ll}.*")
                ? label.substring(0, 1).toLowerCase(Locale.ROOT) + label.substring(1)
                : label;
    }

    private static String shown(JsonNode value, Shape shape) {
        if (value.isNull() || (value.isArray() && value.isEmpty())) {
            return NOTHING;
        }
        if (value.isNumber()) {
            return (Numbers.plain(value.doubleValue()) + " " + shape.symbol()).strip();
        }
        if (shape.is(Shape.Text.class)) {
            return "“" + value.asText() + "”";
        }
        String text = Value.of(value).inWords();
        if (text.length() <= LONGEST_SPELT_OUT) {
            return text;
        }
        return value.isArray() ? Numbers.counted(value.size(), "item") : text.substring(0, LONGEST_SPELT_OUT) + "…";
    }

    private static boolean isTooLongToSpell(JsonNode value) {
        return value.isArray() && Value.of(value).inWords().length() > LONGEST_SPELT_OUT;
    }

    /** Such as "1 added and 2 changed", so that a list's new length does not hide the edits inside it. */
    private static String tally(JsonNode before, JsonNode after) {
        ListOrigins origins = new ListOrigins(before, after, true);
        int[] kept = IntStream.range(0, after.size())
                .filter(index -> origins.of(index) != ListOrigins.NEW)
                .toArray();
        long changed = IntStream.of(kept)
                .filter(index -> !JsonTrees.same(before.get(origins.of(index)), after.get(index)))
                .count();
        List<String> counts = Stream.of(
                        (after.size() - kept.length) + " added",
                        (before.size() - kept.length) + " removed",
                        changed + " changed")
                .filter(count -> !count.startsWith("0 "))
                .toList();
        return counts.isEmpty() ? "" : Wording.listed(counts);
    }

    private static String percent(JsonNode before, JsonNode after) {
        if (!before.isNumber() || !after.isNumber() || before.doubleValue() == 0) {
            return "";
        }
        // In decimals, so that 0.4 to 0.45 is 12.5% and not a hair under it.
        BigDecimal from = before.decimalValue();
        BigDecimal percent =
                after.decimalValue().subtract(from).movePointRight(2).divide(from.abs(), MathContext.DECIMAL64);
        BigDecimal size = percent.abs().compareTo(BigDecimal.ONE) < 0
                ? percent.abs().round(new MathContext(1))
                : percent.abs().setScale(0, RoundingMode.HALF_UP);
        return (percent.signum() < 0 ? "−" : "+") + size.stripTrailingZeros().toPlainString() + "%";
    }
}
