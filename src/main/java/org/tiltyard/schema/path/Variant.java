package org.tiltyard.schema.path;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.tiltyard.schema.text.Numbers;

/**
 * Changes to a pack, in order. A path may hold a whole row or list, and JSON's null removes what stands there. The same
 * thing is an unsaved edit, side B of a comparison, a scenario's {@code set} and a patch note.
 */
public record Variant(Map<ValuePath, JsonNode> changes) {
    public static final Variant NONE = new Variant(Map.of());

    public Variant {
        changes = Collections.unmodifiableMap(new LinkedHashMap<>(changes));
    }

    public static Variant of(ValuePath path, JsonNode value) {
        return new Variant(Map.of(path, value));
    }

    public static Variant of(ValuePath path, double number) {
        return of(path, Numbers.node(number));
    }

    public static Variant of(ValuePath path, boolean flag) {
        return of(path, BooleanNode.valueOf(flag));
    }

    /** Sets a text, a choice or a row's id. */
    public static Variant of(ValuePath path, String text) {
        return of(path, TextNode.valueOf(text));
    }

    /** Removes a row or an element of a list, or puts a field back to its default. */
    public static Variant removing(ValuePath path) {
        return of(path, NullNode.instance);
    }

    public Set<ValuePath> paths() {
        return changes.keySet();
    }

    /** The number that one of its {@link #paths} is set to. */
    public double numberAt(ValuePath path) {
        return requireNonNull(changes.get(path)).asDouble();
    }

    public static Variant from(JsonNode object) {
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        object.properties().forEach(entry -> changes.put(ValuePath.parse(entry.getKey()), entry.getValue()));
        return new Variant(changes);
    }

    public ObjectNode toJson() {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        changes.forEach((path, value) -> object.set(path.toString(), value));
        return object;
    }

    /** These changes and then the later ones, which win. */
    public Variant then(Variant later) {
        if (isEmpty()) {
            return later;
        }
        Map<ValuePath, JsonNode> both = new LinkedHashMap<>(changes);
        both.keySet().removeIf(later.changes::containsKey);
        both.putAll(later.changes);
        return new Variant(both);
    }

    /** As {@link #then}, but a path that is here already keeps its place in the order. */
    public Variant replacing(Variant others) {
        Map<ValuePath, JsonNode> both = new LinkedHashMap<>(changes);
        both.putAll(others.changes);
        return new Variant(both);
    }

    public Variant where(Predicate<ValuePath> kept) {
        List<ValuePath> dropped = paths().stream().filter(kept.negate()).toList();
        if (dropped.isEmpty() || dropped.size() == size()) {
            return dropped.isEmpty() ? this : NONE;
        }
        Map<ValuePath, JsonNode> some = new LinkedHashMap<>(changes);
        dropped.forEach(some::remove);
        return new Variant(some);
    }

    /** Whether one of the changes decides the value at this path. */
    public boolean covers(ValuePath path) {
        // No stream, since side B asks this for each of what may be thousands of changes.
        for (ValuePath changed : changes.keySet()) {
            if (changed.covers(path)) {
                return true;
            }
        }
        return false;
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    public int size() {
        return changes.size();
    }
}
