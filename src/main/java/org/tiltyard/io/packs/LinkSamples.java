package org.tiltyard.io.packs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.sources.LinkedRow;
import org.tiltyard.io.sources.Source;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Numbers;
import org.tiltyard.schema.value.ValueCursor;

/** Picks the rows of a new link that show what it comes to. */
public final class LinkSamples {
    private static final int SHOWN_DIGITS = 6;
    private static final int MOST_CONTENDERS = 8;

    /**
     * What a field comes to in one row.
     *
     * @param theirs the text in the game's file
     * @param ours with its unit
     */
    public record Sample(String field, Mapping mapping, String theirs, String ours) {}

    private final PackSource linked;
    private final Source source;
    private final List<ValuePath> byHealth;

    LinkSamples(PackSource linked, Source source, List<ValuePath> rows) {
        this.linked = linked;
        this.source = source;
        byHealth = fightersByHealth(rows);
    }

    /** A few of its units, from the frailest to the toughest, for a first matrix. */
    public List<ValuePath> contenders() {
        int count = Math.min(byHealth.size(), MOST_CONTENDERS);
        return IntStream.range(0, count)
                .mapToObj(place -> byHealth.get(place * byHealth.size() / count))
                .toList();
    }

    /** The row that shows best what the guesses come to. */
    public Optional<ValuePath> sampleRow() {
        return typicalRows().stream().findFirst();
    }

    /** What each field comes to in a row. */
    public List<Sample> samplesOf(ValuePath path) {
        LinkedRow row = requireNonNull(linked.linked().rows().get(path));
        List<Sample> samples = new ArrayList<>();
        source.fields().forEach((field, mapping) -> {
            ValueCursor value = linked.pack().cursor(ValuePath.parse(path + "." + field));
            String ours = value.value().isNumber()
                    ? Numbers.plain(Numbers.significant(value.value().doubleValue(), SHOWN_DIGITS))
                    : value.get().text();
            // A revised source keeps its fields in the order of the file, and the proposal has its own.
            int column = row.link().mapped().indexOf(ValuePath.parse(field));
            samples.add(new Sample(
                    field,
                    mapping,
                    row.texts().get(column),
                    (ours + " " + value.shape().symbol()).strip()));
        });
        return samples;
    }

    /** Two rows of middling health, which make a close fight. */
    List<ValuePath> typicalRows() {
        int middle = Math.max(0, (byHealth.size() - 1) / 2);
        return byHealth.subList(middle, Math.min(byHealth.size(), middle + 2));
    }

    /** The rows that attack and move, or all of them if none does. */
    private List<ValuePath> fightersByHealth(List<ValuePath> rows) {
        List<ValuePath> fighting = rows.stream()
                .filter(row -> numberIn(row, "damage") > 0 && numberIn(row, "speed") > 0)
                .toList();
        return (fighting.isEmpty() ? rows : fighting)
                .stream()
                        .sorted(Comparator.comparingDouble(row -> numberIn(row, "health")))
                        .toList();
    }

    private double numberIn(ValuePath row, String field) {
        return linked.pack().holderOf(row).tree().path(field).asDouble(1);
    }
}
