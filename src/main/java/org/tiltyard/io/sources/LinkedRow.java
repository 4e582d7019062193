package org.tiltyard.io.sources;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tiltyard.io.sources.mapping.MappedField;
import org.tiltyard.pack.linked.Link;

/**
 * The mapped values of one row of a game's file.
 *
 * @param key the game's own name for it
 * @param values in the order of the link's fields
 * @param texts what the file held for each of those when it was read
 * @param places where each stands
 */
public record LinkedRow(
        Link link,
        String key,
        String file,
        String place,
        List<JsonNode> values,
        List<String> texts,
        List<String> places) {
    LinkedRow holding(List<JsonNode> others) {
        return new LinkedRow(link, key, file, place, others, texts, places);
    }

    /** The place of the value that a row's steps lead to or into, if that is mapped. */
    public Optional<String> placeOf(List<String> steps) {
        return link.mappedAt(steps).map(field -> places.get(link.mapped().indexOf(field)));
    }

    boolean hasValuesOf(LinkedRow other) {
        return link.mapped().equals(other.link.mapped())
                && IntStream.range(0, values.size())
                        .allMatch(index -> MappedField.isSame(values.get(index), other.values.get(index)));
    }
}
