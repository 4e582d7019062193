package org.tiltyard.schema.value;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.shape.Shape;
import org.tiltyard.schema.shape.Shapes;
import org.tiltyard.schema.shape.TypedText;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.Numbers;

/** What stands at a path, for code that has no business with how a pack stores it. */
public final class Value {
    public static final Value NOTHING = new Value(NullNode.instance);

    private final JsonNode tree;

    private Value(JsonNode tree) {
        this.tree = tree;
    }

    public static Value of(JsonNode tree) {
        return new Value(tree);
    }

    public static Value of(double number) {
        return new Value(Numbers.node(number));
    }

    public static Value of(boolean flag) {
        return new Value(BooleanNode.valueOf(flag));
    }

    /** A text, a choice or a row's id. */
    public static Value of(String text) {
        return new Value(TextNode.valueOf(text));
    }

    public static Value list(List<Value> elements) {
        ArrayNode list = JsonNodeFactory.instance.arrayNode();
        elements.forEach(element -> list.add(element.tree));
        return new Value(list);
    }

    public static Value texts(Stream<String> texts) {
        return list(texts.map(Value::of).toList());
    }

    /** The simplest value of a shape. */
    public static Value blank(Shape shape) {
        return new Value(Shapes.blank(shape));
    }

    /** @throws BadInput when the text is no value of this shape */
    public static Value parse(String typed, Shape shape) {
        return new Value(TypedText.parse(typed, shape));
    }

    public boolean isNothing() {
        return tree.isNull();
    }

    /** Empty for anything but a plain number, such as a formula. */
    public OptionalDouble number() {
        return tree.isNumber() ? OptionalDouble.of(tree.doubleValue()) : OptionalDouble.empty();
    }

    /** Whether it is one number, text or flag, and no list or group. */
    public boolean isSingle() {
        return tree.isValueNode() && !isNothing();
    }

    public boolean isTrue() {
        return tree.booleanValue();
    }

    /** The text that {@link #parse} reads back as this value. It is empty for nothing. */
    public String text() {
        return isNothing() ? "" : TypedText.show(tree);
    }

    /** For reading only: a list or a group without a file's brackets and quotation marks. */
    public String inWords() {
        return tree.isContainerNode() && !tree.isEmpty() ? membersInWords() : isSingle() ? text() : "none";
    }

    /** The changes that it holds, where it is a variant or a scenario's {@code set}. */
    public Variant changes() {
        return Variant.from(tree);
    }

    /** A list's elements. Any other value has none. */
    public List<Value> elements() {
        return tree.isArray() ? tree.valueStream().map(Value::new).toList() : List.of();
    }

    /** One field of a group, or nothing. */
    public Value field(String name) {
        return tree.has(name) ? new Value(tree.get(name)) : NOTHING;
    }

    /** A copy of this group with one field set. */
    public Value with(String field, Value value) {
        ObjectNode object = JsonNodeFactory.instance.objectNode();
        tree.properties().forEach(entry -> object.set(entry.getKey(), entry.getValue()));
        return new Value(value.isNothing() ? object.without(field) : object.set(field, value.tree));
    }

    /** The change that writes this value at a path. */
    public Variant at(ValuePath path) {
        return Variant.of(path, FormulaText.asChange(tree));
    }

    /** The value as a pack stores it. */
    public JsonNode tree() {
        return tree;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Value value && JsonTrees.same(tree, value.tree);
    }

    /** Trees that count as equal may differ in how a number is spelt, so only what they share is hashed. */
    @Override
    public int hashCode() {
        return tree.isTextual() ? tree.hashCode() : tree.size();
    }

    @Override
    public String toString() {
        return TypedText.show(tree);
    }

    private String membersInWords() {
        Stream<String> members = tree.isArray()
                ? tree.valueStream().map(Value::memberInWords)
                : tree.propertyStream()
                        .map(field -> field.getKey()
                                + (field.getValue().isObject() ? " " : ": ")
                                + memberInWords(field.getValue()));
        return members.collect(Collectors.joining(", "));
    }

    private static String memberInWords(JsonNode member) {
        String words = new Value(member).inWords();
        return member.isObject() ? "(" + words + ")" : words;
    }
}
