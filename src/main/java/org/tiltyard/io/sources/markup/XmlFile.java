package org.tiltyard.io.sources.markup;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.sources.data.DataFile;
import org.tiltyard.io.sources.data.DataRow;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.sources.data.Literal;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.io.xml.Attribute;
import org.tiltyard.io.xml.NewTag;
import org.tiltyard.io.xml.Splice;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.io.xml.XmlDocument;
import org.tiltyard.schema.problem.BadInput;
import org.w3c.dom.Attr;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** A game's XML file. By default, its root is its one row. */
public final class XmlFile implements DataFile {
    private static final String ROOT = "/*";

    /** A path's last step, when that is a plain name which a save could add, and the path to its parent. */
    private static final Pattern LAST_STEP = Pattern.compile("(?:(.*[^/])/)?(@?)([\\p{L}_][\\p{L}\\p{N}_.-]*)");

    private final XmlDocument document;
    private final XmlTree tree;
    private final Splice splice;

    /** @throws BadInput when the bytes are not well-formed XML */
    public XmlFile(String name, byte[] bytes) {
        document = new XmlDocument(name, bytes);
        tree = new XmlTree(document.root());
        splice = new Splice(document);
    }

    @Override
    public List<DataRow> rows(RowQuery query) {
        String path = requireNonNullElse(query.rows(), ROOT);
        if (!path.startsWith("/") && !path.startsWith("(") && tree.select(path).isEmpty()) {
            // A path such as "unit" may also count from the root.
            path = ROOT + "/" + path;
        }
        List<Node> elements = tree.select(path);
        if (!elements.stream().allMatch(Element.class::isInstance)) {
            throw BadInput.of("\"rows\" must select elements, and " + query.rows() + " selects something else.")
                    .at(document.name());
        }
        XmlSearch search = new XmlSearch(tree, path, elements);
        boolean areNamedByTag = path.endsWith("*")
                || elements.stream().map(Node::getNodeName).distinct().count() > 1;
        return elements.stream()
                .<DataRow>map(element -> new Row(element, keyOf(element, elements.size(), areNamedByTag), search))
                .toList();
    }

    @Override
    public List<String> rowPlaces() {
        return XmlOutline.rowPaths(document.root());
    }

    @Override
    public byte[] bytes() {
        return splice.bytes();
    }

    private String keyOf(Node element, int rows, boolean areNamedByTag) {
        if (areNamedByTag && !element.isSameNode(tree.root())) {
            return element.getNodeName();
        }
        return rows == 1 ? DataFile.keyOf(document.name()) : "";
    }

    private Datum datumOf(Node node) {
        if (node instanceof Attr found) {
            Tag tag = tree.tagOf(found.getOwnerElement());
            Attribute attribute = tag.attributes().stream()
                    .filter(each -> XmlTree.localName(each.name()).equals(found.getName()))
                    .reduce((earlier, later) -> later)
                    .orElseThrow();
            return datumOf(
                    attribute.value(), attribute.start(), value -> splice.set(tag, attribute.name(), value.text()));
        }
        Node element = node instanceof Text ? node.getParentNode() : node;
        if (!(element instanceof Element)) {
            return Datum.fault(
                    "The path leads to the whole document. Lead it to an attribute or a text.", document.name());
        }
        Tag tag = tree.tagOf(element);
        if (!tag.children().isEmpty() || (tag.content().isBlank() && tag.has("value"))) {
            return Datum.fault(
                    "<" + tag.name() + "> holds no text of its own. Lead the path on to an attribute or a child of it.",
                    document.placeOf(tag.start()));
        }
        return datumOf(tag.content(), tag.start(), value -> splice.setContent(tag, value.text()));
    }

    private Datum datumOf(String text, int offset, Consumer<Literal> writer) {
        return Datum.of(
                text.isBlank() ? Datum.Kind.EMPTY : Datum.Kind.TEXT, text.strip(), document.placeOf(offset), writer);
    }

    private final class Row implements DataRow {
        private final Node element;
        private final String key;
        private final XmlSearch search;

        Row(Node element, String key, XmlSearch search) {
            this.element = element;
            this.key = key;
            this.search = search;
        }

        @Override
        public String key() {
            return key;
        }

        @Override
        public String place() {
            return document.placeOf(tree.tagOf(element).start());
        }

        @Override
        public Datum find(String address) {
            return search.first(address, element)
                    .map(XmlFile.this::datumOf)
                    .orElseGet(() -> Datum.of(Datum.Kind.ABSENT, "", place(), value -> add(address, value.text())));
        }

        @Override
        public List<String> addresses() {
            return XmlOutline.addresses(tree.tagOf(element));
        }

        /** Adds an attribute, a child with a text, or a child with one attribute. */
        private void add(String address, String value) {
            Matcher last = LAST_STEP.matcher(address.strip());
            if (last.matches()) {
                boolean isAttribute = !last.group(2).isEmpty();
                Optional<Tag> parent = tagAt(last.group(1));
                if (parent.isPresent()) {
                    if (isAttribute) {
                        splice.set(parent.get(), last.group(3), value);
                    } else {
                        splice.addInside(parent.get(), last.group(3), value);
                    }
                    return;
                }
                Matcher before = LAST_STEP.matcher(last.group(1));
                Optional<Tag> holder = isAttribute && before.matches() ? tagAt(before.group(1)) : Optional.empty();
                if (holder.isPresent()) {
                    splice.addInside(holder.get(), NewTag.of(before.group(3), Map.of(last.group(3), value)));
                    return;
                }
            }
            throw BadInput.of("The row has nothing at " + address
                    + ", and a save cannot tell what to add. Add it in the game's file first.");
        }

        private Optional<Tag> tagAt(@Nullable String path) {
            return (path == null ? Optional.of(element) : search.first(path, element))
                    .filter(Element.class::isInstance)
                    .map(tree::tagOf);
        }
    }
}
