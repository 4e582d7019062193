package org.tiltyard.io.sources.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.text.ConflictMarkers;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.schema.problem.BadInput;

/** Reads YAML from the parser's events. No tag is acted on, and an alias shares its anchor's node and never copies it. */
final class YamlReader {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\.\\d+|(0|[1-9]\\d*)(\\.\\d*)?)([eE][-+]?\\d+)?");
    private static final Pattern OCTAL = Pattern.compile("[-+]?0\\d+");
    private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

    /** The anchor and the tag that may stand before a value. */
    private static final Pattern PROPERTIES = Pattern.compile("(?:[&!]\\S*+\\s++){0,2}");

    private final String file;
    private final String text;
    private final Function<Node.Scalar, Optional<Node>> dialect;
    private final Iterator<Event> events;
    private final Map<String, Node> anchors = new HashMap<>();
    private final int from;
    private final int to;
    private int values;

    /** The parser counts code points. This is the last place that it gave, and its offset in the text. */
    private int codePoint;

    private int offset;

    /** @param dialect gives the node for a plain scalar that means something else in this file than in YAML */
    YamlReader(String file, String text, int from, int to, Function<Node.Scalar, Optional<Node>> dialect) {
        this.file = file;
        this.text = text;
        this.from = from;
        this.to = to;
        this.dialect = dialect;
        offset = from;
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(Disk.MOST_BYTES)
                .setBufferSize(to - from + 1)
                .build();
        events = new Parse(settings).parseString(text.substring(from, to)).iterator();
    }

    /** Several documents in one file count as a list. */
    static Tree read(String file, String text) {
        List<Node> documents = new YamlReader(file, text, 0, text.length(), plain -> Optional.empty()).documents();
        return new Tree(
                List.of(documents.size() == 1 ? documents.get(0) : new Node.Items(documents, 0, text.length())));
    }

    /** @throws BadInput when the text is not YAML */
    List<Node> documents() {
        List<Node> documents = new ArrayList<>();
        try {
            while (events.hasNext()) {
                if (events.next() instanceof NodeEvent first) {
                    documents.add(value(first, 0));
                }
            }
        } catch (YamlEngineException broken) {
            ConflictMarkers.refuse(file, text);
            if (broken instanceof MarkedYamlEngineException marked) {
                throw refusal(marked.getProblem(), offsetOf(marked.getProblemMark()));
            }
            throw refusal(String.valueOf(broken.getMessage()), from);
        }
        documents.removeIf(document -> document instanceof Node.Scalar scalar && scalar.kind() == Datum.Kind.EMPTY);
        return documents;
    }

    private Node value(NodeEvent event, int depth) {
        Tree.checkSize(file, ++values, depth);
        int start = offsetOf(event.getStartMark());
        if (event instanceof AliasEvent alias) {
            return anchored(alias.getAlias().getValue(), start, offsetOf(event.getEndMark()));
        }
        Node node = event instanceof ScalarEvent scalar
                ? scalar(scalar, start)
                : collection((CollectionStartEvent) event, start, depth);
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor.getValue(), node));
        return node;
    }

    /** A new value takes the place of the alias, and leaves the anchor's alone. */
    private Node anchored(String anchor, int start, int end) {
        Node node = anchors.get(anchor);
        if (node == null) {
            throw refusal("the alias *" + anchor + " has no finished anchor before it", start);
        }
        return node instanceof Node.Scalar scalar ? new Node.Scalar(scalar.kind(), scalar.text(), start, end) : node;
    }

    private Node scalar(ScalarEvent event, int marked) {
        int end = offsetOf(event.getEndMark());
        int start = event.getAnchor().isEmpty() && event.getTag().isEmpty() ? marked : afterProperties(marked, end);
        while (end > start && Character.isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        String value = event.getValue();
        if (value.isBlank() || (event.isPlain() && NULLS.contains(value))) {
            return new Node.Scalar(Datum.Kind.EMPTY, "", event.isPlain() && value.isEmpty() ? end : start, end);
        }
        Node.Scalar asText = new Node.Scalar(Datum.Kind.TEXT, value, start, end);
        return event.isPlain() ? dialect.apply(asText).orElseGet(() -> typed(asText)) : asText;
    }

    private int afterProperties(int start, int end) {
        Matcher properties = PROPERTIES.matcher(text).region(start, end);
        return properties.lookingAt() ? properties.end() : start;
    }

    private static Node typed(Node.Scalar plain) {
        if (Character.isLetter(plain.text().charAt(0))) {
            return plain;
        }
        if (OCTAL.matcher(plain.text()).matches()) {
            return new Node.Scalar(Datum.Kind.OCTAL, plain.text(), plain.start(), plain.end());
        }
        return NUMBER.matcher(plain.text()).matches()
                ? new Node.Scalar(Datum.Kind.NUMBER, plain.text(), plain.start(), plain.end())
                : plain;
    }

    private Node collection(CollectionStartEvent opening, int start, int depth) {
        List<Node> children = new ArrayList<>();
        int end = start;
        Event event = events.next();
        for (; event instanceof NodeEvent child; event = events.next()) {
            Node node = value(child, depth + 1);
            children.add(node);
            end = child instanceof AliasEvent ? offset : node.end();
        }
        if (opening.isFlow()) {
            end = offsetOf(event.getEndMark());
        }
        if (opening.getEventId() == Event.ID.SequenceStart) {
            return new Node.Items(children, start, end);
        }
        return mapping(children, opening.isFlow() ? Node.Layout.BRACES : Node.Layout.INDENTED, start, end);
    }

    private static Node mapping(List<Node> keysAndValues, Node.Layout layout, int start, int end) {
        List<Node.Member> members = new ArrayList<>();
        List<Node.Members> inherited = new ArrayList<>();
        for (int index = 0; index < keysAndValues.size(); index += 2) {
            Node key = keysAndValues.get(index);
            Node value = keysAndValues.get(index + 1);
            String name = key instanceof Node.Scalar scalar ? scalar.text() : "";
            members.add(new Node.Member(name, key.start(), value));
            if (name.equals(Pointers.MERGE_KEY)) {
                (value instanceof Node.Items list ? list.items() : List.of(value))
                        .stream()
                                .filter(Node.Members.class::isInstance)
                                .forEach(base -> inherited.add((Node.Members) base));
            }
        }
        return new Node.Members(members, inherited, layout, start, end);
    }

    private int offsetOf(Optional<Mark> mark) {
        int wanted = mark.map(Mark::getIndex).orElse(codePoint);
        offset = Math.min(to, text.offsetByCodePoints(offset, wanted - codePoint));
        codePoint = wanted;
        return offset;
    }

    private BadInput refusal(String cause, int at) {
        return BadInput.of("This is not valid YAML: " + cause + ".")
                .at(EncodedText.placeAfter(file, text.substring(0, at)));
    }
}
