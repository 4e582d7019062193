package org.tiltyard.io.sources.mapping;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Map;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.shape.Checked;
import org.tiltyard.schema.shape.Field;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.Numbers;

/** Where one of our fields comes from, and how the game's value becomes ours. */
public record Mapping(
        @Field(help = "A heading, a key, a JSON Pointer or an XPath.", required = true)
        String from,

        @Field(help = "Ours is theirs times this.", min = -1e9, initial = "1")
        double scale,

        @Field(help = "Ours is the scale divided by theirs.")
        boolean inverse,

        @Field(help = "Which number of a cell, from 1. -1 is the last.", min = -1000, max = 1000) @Nullable
        Integer part,

        @Field(help = "Their words or codes for our choices.")
        Map<String, String> values,

        @Field(help = "The game stores a whole number here.")
        boolean whole,

        @Field(name = "default", help = "What the game takes when the value is absent or empty.") @Nullable
        String fallback)
        implements Checked {
    public static Mapping of(String from) {
        return new Mapping(from, 1, false, null, Map.of(), false, null);
    }

    public Mapping scaled(double factor, boolean inverted) {
        return new Mapping(from, factor, inverted, part, values, whole, fallback);
    }

    public Mapping withPart(@Nullable Integer number) {
        return new Mapping(from, scale, inverse, number, values, whole, fallback);
    }

    public Mapping withWhole(boolean isWhole) {
        return new Mapping(from, scale, inverse, part, values, isWhole, fallback);
    }

    public Mapping withValues(Map<String, String> words) {
        return new Mapping(from, scale, inverse, part, words, whole, fallback);
    }

    public Mapping withFallback(@Nullable String text) {
        return new Mapping(from, scale, inverse, part, values, whole, text);
    }

    public boolean isConverted() {
        return scale != 1 || inverse;
    }

    /** As {@code sources.json} holds it, with nothing that could be left out. */
    public JsonNode toJson() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("from", from);
        if (scale != 1) {
            json.set("scale", Numbers.node(scale));
        }
        if (inverse) {
            json.put("inverse", true);
        }
        if (part != null) {
            json.put("part", part);
        }
        values.forEach((theirs, ours) -> json.withObjectProperty("values").put(theirs, ours));
        if (whole) {
            json.put("whole", true);
        }
        if (fallback != null) {
            json.set(
                    "default",
                    NumberUtils.isParsable(fallback)
                            ? Numbers.node(Double.parseDouble(fallback))
                            : TextNode.valueOf(fallback));
        }
        return json.size() == 1 ? TextNode.valueOf(from) : json;
    }

    /** The form that the record is bound from: an object, whose default and values are texts. */
    public static JsonNode normal(JsonNode written) {
        if (!written.isObject()) {
            return written.isTextual() ? JsonNodeFactory.instance.objectNode().set("from", written) : written;
        }
        ObjectNode normal = written.deepCopy();
        if (normal.hasNonNull("default") && normal.get("default").isValueNode()) {
            normal.put("default", TypedText.show(normal.get("default")));
        }
        normal.path("values")
                .properties()
                .forEach(value -> value.setValue(TextNode.valueOf(TypedText.show(value.getValue()))));
        return normal;
    }

    @Override
    public void check(Findings findings) {
        if (scale == 0) {
            findings.error("scale", "Expected a scale other than 0.");
        }
        if (part != null && part == 0) {
            findings.error("part", "Parts are counted from 1, or from -1 for the last.");
        }
    }
}
