package org.tiltyard.io.sources.proposal;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.io.sources.mapping.Mapping;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.RowIds;
import org.tiltyard.schema.binding.Binder;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.text.Names;

/** The stats that a proposed source needs and the pack lacks. */
final class NewStats {
    static final Shape.Numeric RANGE = Binder.defaults(StatRow.class).range();

    private final Pack pack;
    private final Map<ValuePath, JsonNode> declarations = new LinkedHashMap<>();

    NewStats(Pack pack) {
        this.pack = pack;
    }

    Variant declarations() {
        return new Variant(declarations);
    }

    /** The shortest id, made of the address's last steps, that is free or names a plain number of the pack's. */
    String idFor(Address address, Predicate<String> isMapped) {
        String last = camel(address.words(1)).replaceAll("[^\\p{L}\\p{Nd}]", "");
        Stream<String> named =
                IntStream.rangeClosed(1, address.steps().size()).mapToObj(steps -> camel(address.words(steps)));
        Stream<String> numbered = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "game" + StringUtils.capitalize(last) + (number == 1 ? "" : number));
        return Stream.concat(named, numbered)
                .filter(id -> StatRow.whyNotAnId(id).isEmpty() && !isMapped.test(id) && isFreeOrPlain(id))
                .findFirst()
                .orElseThrow();
    }

    /**
     * Declares a stat, unless the pack has it. One that holds words becomes a choice among them.
     *
     * @param path an id, or an id and one of its keys
     * @return the mapping, with the words that a choice cannot spell as the game does
     */
    Mapping declare(String path, Mapping mapping, List<String> texts, boolean isNumber) {
        ValuePath stat = StatRow.TABLE.path(StringUtils.substringBefore(path, "."));
        if (pack.has(stat)) {
            return mapping;
        }
        ObjectNode row = (ObjectNode) declarations.computeIfAbsent(stat, none -> JsonNodeFactory.instance.objectNode());
        if (path.contains(".")) {
            row.withArrayProperty("keys").add(StringUtils.substringAfter(path, "."));
            return mapping;
        }
        if (mapping.values().isEmpty()
                ? isNumber || texts.isEmpty()
                : mapping.values().values().stream().allMatch(NumberUtils::isParsable)) {
            if (!mapping.isConverted() && !texts.isEmpty() && texts.stream().allMatch(text -> text.endsWith("%"))) {
                row.put("unit", "%");
            }
            return mapping;
        }
        Map<String, String> words = new LinkedHashMap<>(mapping.values());
        Map<String, String> choices = new LinkedHashMap<>();
        for (String text : Stream.of(
                        words.keySet(),
                        texts,
                        Stream.ofNullable(mapping.fallback()).toList())
                .flatMap(Collection::stream)
                .toList()) {
            String choice = words.getOrDefault(text, RowIds.from(text));
            choices.putIfAbsent(Names.kebab(choice), choice);
            if (!Names.kebab(choice).equals(Names.kebab(text))) {
                words.put(text, choice);
            }
        }
        choices.values().forEach(row.putArray("choices")::add);
        return mapping.withValues(words);
    }

    private boolean isFreeOrPlain(String id) {
        Optional<String> twin = Stream.concat(
                        pack.ids(StatRow.TABLE).stream(),
                        declarations.keySet().stream().map(ValuePath::id))
                .filter(other -> RowIds.folded(other).equals(RowIds.folded(id)))
                .findFirst();
        return twin.isEmpty()
                || (pack.has(StatRow.TABLE.path(id))
                        && pack.row(StatRow.TABLE, id).choices().isEmpty()
                        && pack.row(StatRow.TABLE, id).keys().isEmpty());
    }

    private static String camel(List<String> words) {
        return words.get(0)
                + words.stream().skip(1).map(StringUtils::capitalize).collect(joining());
    }
}
