package org.tiltyard.io.sources.markup;

import static java.util.Objects.requireNonNull;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathFactoryConfigurationException;
import org.tiltyard.io.xml.Attribute;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.schema.problem.BadInput;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/**
 * A copy of a document's tags for the JDK's XPath to search. It is built from what our own parser has read, so no entity
 * or DTD is ever resolved. Names have no namespaces or prefixes in it.
 */
final class XmlTree {
    private static final ThreadLocal<XPath> XPATH = ThreadLocal.withInitial(XmlTree::newXPath);
    private static final DocumentBuilderFactory DOCUMENTS = DocumentBuilderFactory.newDefaultInstance();

    private final Document document = newDocument();
    private final IdentityHashMap<Node, Tag> tags = new IdentityHashMap<>();

    XmlTree(Tag root) {
        document.setStrictErrorChecking(false);
        document.appendChild(copyOf(root));
    }

    static String localName(String name) {
        return name.substring(name.indexOf(':') + 1);
    }

    Element root() {
        return document.getDocumentElement();
    }

    Tag tagOf(Node element) {
        return requireNonNull(tags.get(element));
    }

    List<Node> select(String path) {
        return select(path, document, path);
    }

    /**
     * @param written the path as the designer wrote it, for a message
     * @throws BadInput when it is malformed, or selects something else than nodes
     */
    List<Node> select(String path, Node from, String written) {
        try {
            NodeList found = (NodeList) XPATH.get().evaluate(path, from, XPathConstants.NODESET);
            return IntStream.range(0, found.getLength()).mapToObj(found::item).toList();
        } catch (XPathExpressionException | RuntimeException malformed) {
            throw BadInput.of(
                    "\"" + written + "\" is no XPath to elements or attributes. Expected one such as stats/@hp or"
                            + " skill[@type='attack']/damage, with no prefixes.");
        }
    }

    private Element copyOf(Tag tag) {
        Element element = document.createElement(localName(tag.name()));
        tags.put(element, tag);
        for (Attribute attribute : tag.attributes()) {
            if (!attribute.name().startsWith(XMLConstants.XMLNS_ATTRIBUTE)) {
                element.setAttribute(localName(attribute.name()), attribute.value());
            }
        }
        tag.children().forEach(child -> element.appendChild(copyOf(child)));
        if (!tag.content().isBlank()) {
            element.appendChild(document.createTextNode(tag.content().strip()));
        }
        return element;
    }

    private static synchronized Document newDocument() {
        try {
            return DOCUMENTS.newDocumentBuilder().newDocument();
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static XPath newXPath() {
        try {
            XPathFactory factory = XPathFactory.newDefaultInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            return factory.newXPath();
        } catch (XPathFactoryConfigurationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
