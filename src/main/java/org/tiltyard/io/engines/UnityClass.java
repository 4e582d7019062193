package org.tiltyard.io.engines;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** One C# class while its fields are being added. Its declaration and its JSON come from the same list, and so cannot differ. */
final class UnityClass {
    /** @param value finds it in a worked object. Nothing, where the object's type has no such field */
    private record Member(UnityType type, String help, Function<JsonNode, Optional<JsonNode>> value) {}

    private final Map<String, Member> members = new LinkedHashMap<>();

    /** Adds a field that every object has, under the same name there. */
    UnityClass with(String key, UnityType type, String help) {
        add(key, type, help, object -> Optional.of(object.path(key)));
        return this;
    }

    void add(String name, UnityType type, String help, Function<JsonNode, Optional<JsonNode>> value) {
        members.put(CSharp.unique(CSharp.fieldName(name), free -> !has(free)), new Member(type, help, value));
    }

    boolean has(String field) {
        return members.containsKey(field);
    }

    /** What stands between the class's braces. */
    String body() {
        return members.entrySet().stream()
                .map(member -> "        " + CSharp.comment(member.getValue().help()) + "\n        public "
                        + member.getValue().type().name() + " " + member.getKey() + ";\n")
                .collect(joining());
    }

    JsonNode json(JsonNode object) {
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        members.forEach((name, member) ->
                member.value().apply(object).map(member.type().json()).ifPresent(value -> json.set(name, value)));
        return json;
    }
}
