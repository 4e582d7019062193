package org.tiltyard.io.engines;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.tiltyard.schema.text.Numbers;

/**
 * A type that Unity's {@code JsonUtility} can read.
 *
 * @param name as C# spells it
 * @param json turns a worked value, which may be null or missing, into what stands for it in Unity's JSON
 */
record UnityType(String name, UnaryOperator<JsonNode> json) {
    static final UnityType INT = new UnityType("int", value -> LongNode.valueOf(value.longValue()));
    static final UnityType DOUBLE = new UnityType("double", value -> Numbers.node(value.doubleValue()));
    static final UnityType BOOL = new UnityType("bool", value -> BooleanNode.valueOf(value.booleanValue()));
    static final UnityType STRING = new UnityType("string", value -> TextNode.valueOf(textOf(value)));

    /** @param items finds them in a worked value */
    UnityType arrayOf(Function<JsonNode, Stream<JsonNode>> items) {
        return new UnityType(
                name + "[]",
                value -> JsonNodeFactory.instance
                        .arrayNode()
                        .addAll(items.apply(value).map(json).toList()));
    }

    boolean isArray() {
        return name.endsWith("[]");
    }

    private static String textOf(JsonNode value) {
        if (value.isNull() || value.isMissingNode()) {
            return "";
        }
        return value.isNumber()
                ? Numbers.plain(value.doubleValue())
                : value.isTextual() ? value.textValue() : value.toString();
    }
}
