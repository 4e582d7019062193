package org.tiltyard.schema.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The one key by which two objects differ, where they have all the others in the same order. */
public record RenamedKey(String from, String to) {
    public static Optional<RenamedKey> between(JsonNode before, JsonNode after) {
        if (before.size() != after.size()) {
            return Optional.empty();
        }
        List<String> old = before.propertyStream().map(Map.Entry::getKey).toList();
        List<String> fresh = after.propertyStream().map(Map.Entry::getKey).toList();
        List<RenamedKey> differing = IntStream.range(0, Math.min(old.size(), fresh.size()))
                .mapToObj(place -> new RenamedKey(old.get(place), fresh.get(place)))
                .filter(keys -> !keys.from().equals(keys.to()))
                .toList();
        return differing.size() == 1 ? Optional.of(differing.get(0)) : Optional.empty();
    }
}
