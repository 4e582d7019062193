package org.tiltyard.io.sources.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tiltyard.schema.problem.BadInput;

/** Addresses in a tree: a key, or a JSON Pointer. */
final class Pointers {
    static final String MERGE_KEY = "<<";

    /** Merges can be made to multiply, so a search through them stops here. */
    private static final int MOST_MERGED = 64;

    private static final Pattern BACKING_FIELD = Pattern.compile("<(.+)>k__BackingField");
    private static final int MOST_ADDRESSES = 500;
    private static final int MOST_LISTED_ITEMS = 12;
    private static final int DEEPEST_ADDRESS = 5;
    private static final String NO_ADDRESS = "*";

    private Pointers() {}

    static List<String> stepsOf(String address) {
        if (!address.startsWith("/")) {
            return address.isEmpty() ? List.of() : List.of(address);
        }
        return Stream.of(address.substring(1).split("/", -1))
                .map(step -> step.replace("~1", "/").replace("~0", "~"))
                .toList();
    }

    static String child(String pointer, String key) {
        return pointer + "/" + key.replace("~", "~0").replace("/", "~1");
    }

    /** A mapping's own values under a key. Unity stores a C# property under the name of the field behind it. */
    static List<Node> own(Node.Members mapping, String key) {
        List<Node> found = new ArrayList<>(1);
        for (Node.Member member : mapping.members()) {
            if (member.key().equals(key) || nameOf(member).equals(key)) {
                found.add(member.value());
            }
        }
        return found;
    }

    /** A mapping and those that it merges in, the ones that win first. */
    static List<Node.Members> layersOf(Node.Members mapping) {
        List<Node.Members> layers = new ArrayList<>();
        addLayers(mapping, layers);
        return layers;
    }

    /** The pointers to the single values inside a node. One of a single step is given as a plain key. */
    static List<String> addressesIn(Node row, Tree tree) {
        List<String> pointers = new ArrayList<>();
        collect(row, "", tree, pointers);
        return pointers.stream()
                .filter(pointer -> !pointer.equals(NO_ADDRESS))
                .map(pointer -> stepsOf(pointer).size() == 1
                                && row instanceof Node.Members
                                && !stepsOf(pointer).get(0).startsWith("/")
                        ? stepsOf(pointer).get(0)
                        : pointer)
                .distinct()
                .toList();
    }

    /** A list's items by their places, or a mapping's own members. */
    static List<Node.Member> childrenOf(Node node) {
        if (node instanceof Node.Items list) {
            return IntStream.range(0, list.items().size())
                    .mapToObj(index -> new Node.Member(
                            Integer.toString(index),
                            list.items().get(index).start(),
                            list.items().get(index)))
                    .toList();
        }
        return node instanceof Node.Members mapping
                ? mapping.members().stream()
                        .filter(member -> !member.key().equals(MERGE_KEY))
                        .toList()
                : List.of();
    }

    static String nameOf(Node.Member member) {
        if (!member.key().startsWith("<")) {
            return member.key();
        }
        Matcher property = BACKING_FIELD.matcher(member.key());
        return property.matches() ? property.group(1) : member.key();
    }

    private static void addLayers(Node.Members mapping, List<Node.Members> layers) {
        if (layers.size() == MOST_MERGED) {
            throw BadInput.of("A mapping merges more than the limit of " + MOST_MERGED + " others.");
        }
        layers.add(mapping);
        mapping.inherited().forEach(base -> addLayers(base, layers));
    }

    /** Every node that is visited counts towards the limit, since aliases can make a small file hold countless nodes. */
    private static void collect(Node found, String pointer, Tree tree, List<String> pointers) {
        Node node = tree.followed(found);
        boolean isSingle = node instanceof Node.Scalar
                || (node instanceof Node.Items packed && !packed.digits().isEmpty());
        pointers.add(isSingle ? pointer : NO_ADDRESS);
        if (isSingle
                || stepsOf(pointer).size() == DEEPEST_ADDRESS
                || (node instanceof Node.Items list && list.items().size() > MOST_LISTED_ITEMS && !pointer.isEmpty())) {
            return;
        }
        for (Node layer : node instanceof Node.Members mapping ? layersOf(mapping) : List.of(node)) {
            for (Node.Member child : childrenOf(layer)) {
                if (pointers.size() < MOST_ADDRESSES) {
                    collect(child.value(), child(pointer, nameOf(child)), tree, pointers);
                }
            }
        }
    }
}
