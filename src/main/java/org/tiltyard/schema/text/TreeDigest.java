package org.tiltyard.schema.text;

import com.fasterxml.jackson.databind.JsonNode;
import org.apache.commons.codec.digest.DigestUtils;

/** Names a JSON tree by its contents. The order of its members counts, and 80 is the same as 80.0. */
public final class TreeDigest {
    private TreeDigest() {}

    public static String of(JsonNode tree) {
        StringBuilder text = new StringBuilder();
        append(tree, text);
        return DigestUtils.sha256Hex(text.toString());
    }

    private static void append(JsonNode value, StringBuilder text) {
        text.append('(');
        if (value.isObject()) {
            value.properties().forEach(field -> append(field.getValue(), text.append(field.getKey())));
        } else if (value.isArray()) {
            value.forEach(element -> append(element, text));
        } else if (value.isNumber()) {
            text.append(value.doubleValue());
        } else {
            // The length keeps a text from passing for the brackets round it.
            text.append(value.getNodeType())
                    .append(value.asText().length())
                    .append(':')
                    .append(value.asText());
        }
        text.append(')');
    }
}
