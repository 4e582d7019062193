package org.tiltyard.io.sources.tree;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.data.DataRow;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.io.xml.Lines;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.text.Names;

/** A game's JSON, YAML, Unity or Godot file. By default, its rows are the items of a list at the top, or else it is one row. */
public final class NestedFile implements DataFile {
    private static final Pattern PLACE_IN_A_LIST = Pattern.compile("0|[1-9]\\d{0,8}");
    private static final int DEEPEST_ROWS = 3;
    private static final int MOST_SURVEYED = 10_000;

    private final String name;
    private final Tree tree;
    private final Lines lines;
    private final TreeSplice splice;

    private NestedFile(String name, EncodedText stored, Tree tree, boolean isYaml) {
        this.name = name;
        this.tree = tree;
        lines = new Lines(stored.text());
        splice = new TreeSplice(stored, lines, isYaml);
    }

    public static NestedFile json(String name, EncodedText stored) {
        return new NestedFile(name, stored, JsonReader.read(name, stored.text()), false);
    }

    public static NestedFile yaml(String name, EncodedText stored) {
        return UnityReader.recognises(stored.text())
                ? unity(name, stored)
                : new NestedFile(name, stored, YamlReader.read(name, stored.text()), true);
    }

    public static NestedFile unity(String name, EncodedText stored) {
        return new NestedFile(name, stored, UnityReader.read(name, stored.text()), true);
    }

    public static NestedFile godot(String name, EncodedText stored) {
        return new NestedFile(name, stored, GodotReader.read(name, stored.text()), false);
    }

    @Override
    public List<DataRow> rows(RowQuery query) {
        String pointer = query.rows();
        if (pointer == null && !(tree.roots().size() == 1 && tree.roots().get(0) instanceof Node.Items)) {
            return tree.roots().isEmpty()
                    ? List.of()
                    : List.of(new Row(DataFile.keyOf(name), tree.roots(), query.values()));
        }
        Node holder = holderAt(pointer == null || pointer.equals("/") ? "" : pointer);
        return Pointers.childrenOf(holder).stream()
                .filter(child -> !(child.value() instanceof Node.Scalar scalar)
                        || (scalar.kind() != Datum.Kind.EMPTY && query.values().contains("")))
                .<DataRow>map(child -> new Row(
                        holder instanceof Node.Members ? child.key() : "",
                        List.of(tree.followed(child.value())),
                        query.values()))
                .toList();
    }

    /** The lists and mappings whose members hold numbers, those that hold the most first. */
    @Override
    public List<String> rowPlaces() {
        Map<String, Long> numbers = new LinkedHashMap<>();
        tree.roots().forEach(root -> survey(root, "", numbers));
        return numbers.entrySet().stream()
                .filter(place -> place.getValue() > 1)
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    public byte[] bytes() {
        return splice.bytes();
    }

    private void survey(Node node, String pointer, Map<String, Long> numbers) {
        List<Node.Member> children = Pointers.childrenOf(tree.followed(node));
        long containers = children.stream()
                .filter(child -> !(child.value() instanceof Node.Scalar))
                .count();
        long inside = children.stream()
                .limit(MOST_SURVEYED)
                .filter(child -> holdsNumber(child.value(), 1))
                .count();
        numbers.put(pointer, 2 * containers > children.size() ? inside : 0);
        for (Node.Member child : children) {
            if (node instanceof Node.Members
                    && Pointers.stepsOf(pointer).size() < DEEPEST_ROWS
                    && numbers.size() < MOST_SURVEYED
                    && !(child.value() instanceof Node.Scalar)) {
                survey(child.value(), Pointers.child(pointer, Pointers.nameOf(child)), numbers);
            }
        }
    }

    private boolean holdsNumber(Node node, int deeper) {
        return Pointers.childrenOf(tree.followed(node)).stream()
                .limit(Byte.MAX_VALUE)
                .anyMatch(child -> child.value() instanceof Node.Scalar scalar
                        ? NumberUtils.isParsable(scalar.text())
                                && !child.key().equals("fileID")
                                && !child.key().equals("type")
                        : deeper > 0 && holdsNumber(child.value(), deeper - 1));
    }

    private Node holderAt(String pointer) {
        List<String> steps = Pointers.stepsOf(pointer);
        Optional<Node> node =
                rootFor(tree.roots(), steps).or(() -> tree.roots().stream().findFirst());
        for (String step : steps) {
            node = node.flatMap(parent -> childrenAt(parent, step).stream().findFirst())
                    .map(tree::followed);
        }
        return node.filter(found -> found instanceof Node.Items || found instanceof Node.Members)
                .orElseThrow(() -> BadInput.of("There is no list or object of rows at \"" + pointer + "\". "
                                + Names.hint(pointer, rowPlaces()))
                        .at(name));
    }

    /** The first that has the first key. */
    private static Optional<Node> rootFor(List<Node> roots, List<String> steps) {
        return roots.stream()
                .filter(root ->
                        steps.isEmpty() || !childrenAt(root, steps.get(0)).isEmpty())
                .findFirst();
    }

    /** More than one means that the key is repeated. */
    private static List<Node> childrenAt(Node parent, String step) {
        if (parent instanceof Node.Items list) {
            boolean isThere = PLACE_IN_A_LIST.matcher(step).matches()
                    && Integer.parseInt(step) < list.items().size();
            return isThere ? List.of(list.items().get(Integer.parseInt(step))) : List.of();
        }
        if (parent instanceof Node.Members mapping) {
            for (Node.Members layer : Pointers.layersOf(mapping)) {
                List<Node> own = Pointers.own(layer, step);
                if (!own.isEmpty()) {
                    return own;
                }
            }
        }
        return List.of();
    }

    private Datum datumAt(Node found, List<String> steps) {
        Node node = tree.followed(found);
        if (steps.isEmpty() || (node instanceof Node.Scalar scalar && scalar.kind() == Datum.Kind.FAULT)) {
            return datumOf(node, true);
        }
        List<Node> children = childrenAt(node, steps.get(0));
        if (children.size() > 1) {
            return Datum.fault(
                    "The key \"" + steps.get(0) + "\" is repeated, and games differ on which one counts. Keep one.",
                    placeOf(children.get(1)));
        }
        if (children.isEmpty()) {
            return node instanceof Node.Members mapping
                    ? Datum.of(Datum.Kind.ABSENT, "", placeOf(node), value -> splice.add(mapping, steps, value))
                    : Datum.unreachable(
                            "The file has no place for this value. Add it in the game's own tools first.",
                            placeOf(node));
        }
        Datum datum = datumAt(children.get(0), steps.subList(1, steps.size()));
        if (steps.size() == 1
                && node instanceof Node.Members mapping
                && datum.items().isEmpty()
                && Pointers.own(mapping, steps.get(0)).isEmpty()) {
            // A value that is merged in belongs to other rows too, so this row gets one of its own.
            return Datum.of(datum.kind(), datum.text(), datum.place(), value -> splice.add(mapping, steps, value));
        }
        return datum;
    }

    private Datum datumOf(Node node, boolean mayBeList) {
        if (node instanceof Node.Scalar scalar) {
            return scalar.kind() == Datum.Kind.FAULT
                    ? Datum.fault(scalar.text(), placeOf(node))
                    : Datum.of(
                            scalar.kind(),
                            scalar.text().strip(),
                            placeOf(node),
                            value -> splice.replace(scalar, value));
        }
        if (node instanceof Node.Items list && mayBeList) {
            List<Datum> items =
                    list.items().stream().map(item -> datumOf(item, false)).toList();
            Node.Scalar whole = new Node.Scalar(Datum.Kind.TEXT, list.digits(), list.start(), list.end());
            return UnityReader.mayBeNumber(list.digits())
                    ? new Datum(
                            Datum.Kind.NUMBER_OR_LIST,
                            list.digits(),
                            placeOf(node),
                            items,
                            value -> splice.replace(whole, value))
                    : new Datum(
                            Datum.Kind.LIST,
                            list.digits(),
                            placeOf(node),
                            items,
                            Datum.refusing("A whole list is changed in the game's own tools."));
        }
        return Datum.fault("This holds further values. Point at one of them, as in /attack/min.", placeOf(node));
    }

    private String placeOf(Node node) {
        return name + ":" + lines.lineOf(node.start());
    }

    private final class Row implements DataRow {
        private final String key;
        private final List<Node> roots;
        private final List<String> wanted;

        Row(String key, List<Node> roots, List<String> wanted) {
            this.key = key;
            this.roots = roots;
            this.wanted = wanted;
        }

        @Override
        public String key() {
            return key;
        }

        @Override
        public String place() {
            return placeOf(roots.get(0));
        }

        @Override
        public Datum find(String address) {
            List<String> steps = Pointers.stepsOf(address);
            try {
                return datumAt(
                        roots.size() == 1 ? roots.get(0) : rootFor(roots, steps).orElseGet(this::home), steps);
            } catch (BadInput tooManyMerges) {
                return Datum.fault(tooManyMerges.reason(), place());
            }
        }

        @Override
        public List<String> addresses() {
            return roots.stream()
                    .flatMap(root -> Pointers.addressesIn(root, tree).stream())
                    .distinct()
                    .toList();
        }

        /** An absent value is added to the {@code MonoBehaviour} that has the row's other values. */
        private Node home() {
            return wanted.stream()
                    .flatMap(address -> rootFor(roots, Pointers.stepsOf(address)).stream())
                    .findFirst()
                    .orElse(roots.get(0));
        }
    }
}
