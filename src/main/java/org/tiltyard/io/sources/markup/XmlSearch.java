package org.tiltyard.io.sources.markup;

import static java.util.Objects.requireNonNullElse;

import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Numbers;
import org.w3c.dom.Attr;
import org.w3c.dom.Node;

/**
 * Finds what an XPath selects from each row. The JDK reads the whole document again for every search, so a path that only
 * leads down from the rows, or from their ancestors, is searched for once for them all.
 */
final class XmlSearch {
    /** Any other path takes time in proportion to the square of the rows. */
    private static final int MOST_ROWS_ONE_BY_ONE = 1000;

    private static final Pattern QUOTED = Pattern.compile("'[^']*'|\"[^\"]*\"");
    private static final Pattern PREDICATE = Pattern.compile("\\[[^\\[\\]]*]");
    private static final Pattern DOWNWARD = Pattern.compile("(?!/)(?!.*\\.\\.)[\\p{L}\\p{N}_.@*/-]+(text\\(\\))?");
    private static final Pattern NAMES_ALONE =
            Pattern.compile("([\\p{L}_][\\p{L}\\p{N}_.-]*+/)*+@?[\\p{L}_][\\p{L}\\p{N}_.-]*+");
    private static final String UP = "../";

    private final XmlTree tree;
    private final String rowPath;
    private final List<Node> rows;
    private final Map<String, IdentityHashMap<Node, Node>> found = new HashMap<>();

    XmlSearch(XmlTree tree, String rowPath, List<Node> rows) {
        this.tree = tree;
        this.rowPath = rowPath;
        this.rows = rows;
    }

    /** The first node that a path selects from a row. */
    Optional<Node> first(String path, Node row) {
        return Optional.ofNullable(found.computeIfAbsent(path, this::search).get(row));
    }

    static @Nullable Node parentOf(Node node) {
        return node instanceof Attr attribute ? attribute.getOwnerElement() : node.getParentNode();
    }

    private IdentityHashMap<Node, Node> search(String path) {
        String down = path.strip();
        if (NAMES_ALONE.matcher(down).matches()) {
            List<String> steps = List.of(down.split("/", -1));
            IdentityHashMap<Node, Node> byRow = new IdentityHashMap<>(rows.size());
            rows.forEach(row -> follow(row, steps).ifPresent(node -> byRow.put(row, node)));
            return byRow;
        }
        List<Node> starts = rows;
        while (down.startsWith(UP)) {
            down = down.substring(UP.length());
            starts = starts.stream()
                    .map(node -> requireNonNullElse(node.getParentNode(), node))
                    .toList();
        }
        Set<Node> distinct = Collections.newSetFromMap(new IdentityHashMap<>());
        distinct.addAll(starts);
        if (!isDownward(down)
                || distinct.stream()
                        .anyMatch(start ->
                                holderOf(start.getParentNode(), distinct).isPresent())) {
            return oneByOne(path);
        }
        IdentityHashMap<Node, Node> byStart = new IdentityHashMap<>();
        for (Node node :
                tree.select("(" + rowPath + ")/" + path.strip(), tree.root().getOwnerDocument(), path)) {
            holderOf(node, distinct).ifPresent(start -> byStart.putIfAbsent(start, node));
        }
        IdentityHashMap<Node, Node> byRow = new IdentityHashMap<>();
        for (int index = 0; index < rows.size(); index++) {
            Node row = rows.get(index);
            Optional.ofNullable(byStart.get(starts.get(index))).ifPresent(node -> byRow.put(row, node));
        }
        return byRow;
    }

    private IdentityHashMap<Node, Node> oneByOne(String path) {
        if (rows.size() > MOST_ROWS_ONE_BY_ONE) {
            throw BadInput.of("With more than " + Numbers.count(MOST_ROWS_ONE_BY_ONE)
                    + " rows, no row may lie inside another, and \"" + path
                    + "\" must only lead down from its row, after any ../ at its start.");
        }
        IdentityHashMap<Node, Node> byRow = new IdentityHashMap<>();
        rows.forEach(row -> tree.select(path, row, path).stream().findFirst().ifPresent(node -> byRow.put(row, node)));
        return byRow;
    }

    /** Most paths are names alone, and following those costs far less than a search. */
    private static Optional<Node> follow(Node from, List<String> steps) {
        if (steps.isEmpty()) {
            return Optional.of(from);
        }
        String step = steps.get(0);
        if (step.startsWith("@")) {
            return Optional.ofNullable(from.getAttributes().getNamedItem(step.substring(1)));
        }
        for (Node child = from.getFirstChild(); child != null; child = child.getNextSibling()) {
            Optional<Node> found =
                    child.getNodeName().equals(step) ? follow(child, steps.subList(1, steps.size())) : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static boolean isDownward(String path) {
        String steps = QUOTED.matcher(path).replaceAll("");
        while (PREDICATE.matcher(steps).find()) {
            steps = PREDICATE.matcher(steps).replaceAll("");
        }
        return DOWNWARD.matcher(steps).matches();
    }

    /** The one of some nodes that is this node, or lies round it. */
    private static Optional<Node> holderOf(@Nullable Node node, Set<Node> holders) {
        for (Node step = node; step != null; step = parentOf(step)) {
            if (holders.contains(step)) {
                return Optional.of(step);
            }
        }
        return Optional.empty();
    }
}
