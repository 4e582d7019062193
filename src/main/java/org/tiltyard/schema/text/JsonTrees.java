package org.tiltyard.schema.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.IOException;
import java.util.Iterator;
import java.util.Map;
import java.util.stream.Stream;

/** The one dialect of JSON that Tiltyard reads, and comparison of its trees. */
public final class JsonTrees {
    public static final int DEEPEST_NESTING = 64;

    /** An object with less {@link #likeness} to another is not taken for that one, moved or renamed. */
    public static final double LEAST_LIKENESS = 0.5;

    /** Takes what people type into a table by hand. NaN is let in so that it can be refused with its path. */
    public static final JsonFactory DIALECT = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .enable(JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(DEEPEST_NESTING)
                    // A replay holds a whole file as one text. The limit on a file's size bounds it.
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    private static final ObjectReader READER =
            new ObjectMapper(DIALECT).reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private JsonTrees() {}

    public static JsonNode read(String text) throws IOException {
        return READER.readTree(text);
    }

    public static JsonNode read(byte[] bytes) throws IOException {
        return READER.readTree(bytes);
    }

    /** Whether two trees are equal, counting {@code 80} and {@code 80.0} as the same number. */
    public static boolean same(JsonNode one, JsonNode other) {
        return same("", one, other);
    }

    /** @param key what the two stand under */
    public static boolean same(String key, JsonNode one, JsonNode other) {
        return one.equals(JsonTrees::compareLeaves, other) && isInSameOrder(key, one, other);
    }

    /** The share of two objects' members that hold the same. For other values it is 1 or 0. */
    public static double likeness(JsonNode one, JsonNode other) {
        return Stream.concat(one.propertyStream(), other.propertyStream())
                .map(Map.Entry::getKey)
                .distinct()
                .mapToInt(name -> same(one.path(name), other.path(name)) ? 1 : 0)
                .average()
                .orElse(same(one, other) ? 1 : 0);
    }

    /** Whether the order of an object's members has a meaning: it does for a rule's steps, and for changes, whose keys are paths. */
    public static boolean isOrdered(String key, JsonNode object) {
        Iterator<String> names = object.fieldNames();
        return key.equals("steps") || (names.hasNext() && isPath(names.next()));
    }

    private static boolean isPath(String name) {
        return name.indexOf('.') > 0 && Character.isLetter(name.charAt(0));
    }

    @SuppressWarnings("ReferenceEquality") // Packs share most of their trees, and those need no second look.
    private static boolean isInSameOrder(String key, JsonNode one, JsonNode other) {
        if (one == other || !one.isObject()) {
            return true;
        }
        boolean ordered = isOrdered(key, one);
        Iterator<String> others = other.fieldNames();
        for (Map.Entry<String, JsonNode> member : one.properties()) {
            String name = member.getKey();
            if ((ordered && !name.equals(others.next())) || !isInSameOrder(name, member.getValue(), other.get(name))) {
                return false;
            }
        }
        return true;
    }

    private static int compareLeaves(JsonNode one, JsonNode other) {
        boolean numbers = one.isNumber() && other.isNumber();
        return (numbers ? one.doubleValue() == other.doubleValue() : one.equals(other)) ? 0 : 1;
    }
}
