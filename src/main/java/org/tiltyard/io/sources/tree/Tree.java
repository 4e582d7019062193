package org.tiltyard.io.sources.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.Numbers;

/**
 * What a parser makes of a file.
 *
 * @param roots one, except in a Unity file, which has one for each {@code MonoBehaviour}
 * @param subResources a Godot file's sections, by id
 */
record Tree(List<Node> roots, Map<String, Node.Members> subResources) {
    /** A file that is well within the limit of size can still fill the memory with tiny values. */
    private static final int MOST_VALUES = 5_000_000;

    Tree(List<Node> roots) {
        this(roots, Map.of());
    }

    /** @throws BadInput when a parser has met too many values, or has gone too deep */
    static void checkSize(String file, int values, int depth) {
        if (values > MOST_VALUES) {
            throw BadInput.of("It has more than the limit of " + Numbers.count(MOST_VALUES) + " values.")
                    .at(file);
        }
        if (depth > JsonTrees.DEEPEST_NESTING) {
            throw BadInput.of("It has more than the limit of " + JsonTrees.DEEPEST_NESTING + " levels of nesting.")
                    .at(file);
        }
    }

    /** The section that a reference stands for. Any other node stands for itself. */
    Node followed(Node node) {
        return node instanceof Node.SubResource reference
                ? requireNonNullElse(subResources.get(reference.id()), node)
                : node;
    }
}
