package org.tiltyard.io.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.text.ConflictMarkers;
import org.tiltyard.schema.problem.BadInput;

/** Reads XML with Woodstox, which judges whether it is well formed and says where each tag starts. No DTD is loaded. */
public final class Parser {
    private static final int DEEPEST_NESTING = 200;

    /** The parser gives no place for an attribute, so they are found again within a tag that it has accepted. */
    private static final Pattern ATTRIBUTE = Pattern.compile("\\s++([^\\s=]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

    /** A comment or an instruction, which may stand before the root, or else the name in a start tag. */
    private static final Pattern MARKUP = Pattern.compile("(?s)<!--.*?(?:-->|\\z)|<\\?[^>]*+|<([\\w:.-]++)");

    private static final XMLInputFactory FACTORY = factory();

    private final String text;
    private final XMLStreamReader2 reader;

    private Parser(String text) throws XMLStreamException {
        this.text = text;
        reader = (XMLStreamReader2) FACTORY.createXMLStreamReader(new StringReader(text));
    }

    /**
     * The name of a file's first tag, in small letters. The file need not be well formed: a broken file of monsters must be
     * known as one, so that its fault is reported.
     */
    public static Optional<String> rootNameOf(byte[] bytes) {
        // A tag's name is ASCII, which reads the same in any encoding once its zero bytes are gone.
        return MARKUP.matcher(new String(bytes, ISO_8859_1).replace("\0", ""))
                .results()
                .flatMap(markup -> Stream.ofNullable(markup.group(1)))
                .findFirst()
                .map(name -> name.toLowerCase(Locale.ROOT));
    }

    /** The encoding that a text's declaration names, or else UTF-8. */
    static Charset declaredIn(String file, String text) {
        try {
            return Charset.forName(
                    requireNonNullElse(new Parser(text).reader.getCharacterEncodingScheme(), UTF_8.name()));
        } catch (XMLStreamException | IllegalArgumentException unknown) {
            throw refusal(file, unknown, null);
        }
    }

    /** @throws BadInput with the file, line and column, when the text is malformed */
    static Tag rootOf(String file, String text) {
        Parser parser = null;
        try {
            parser = new Parser(text);
            return parser.document();
        } catch (XMLStreamException malformed) {
            ConflictMarkers.refuse(file, text);
            throw refusal(file, malformed, parser == null ? null : parser.reader.getLocation());
        }
    }

    private Tag document() throws XMLStreamException {
        Tag root = null;
        while (reader.hasNext()) {
            if (reader.next() == XMLStreamConstants.START_ELEMENT) {
                root = element();
            }
        }
        return requireNonNull(root);
    }

    private Tag element() throws XMLStreamException {
        String name = reader.getLocalName();
        int start = eventStart();
        List<Attribute> attributes = attributes(start + 1 + name.length());
        int openEnd = text.indexOf(
                        '>',
                        attributes.isEmpty()
                                ? start
                                : attributes.get(attributes.size() - 1).end())
                + 1;
        boolean closesItself = reader.isEmptyElement();
        List<Tag> children = new ArrayList<>();
        StringBuilder content = new StringBuilder();
        while (reader.next() != XMLStreamConstants.END_ELEMENT) {
            if (reader.isStartElement()) {
                children.add(element());
            } else if (children.isEmpty()
                    && (reader.isCharacters() || reader.getEventType() == XMLStreamConstants.CDATA)) {
                content.append(reader.getText());
            }
        }
        int end = closesItself ? openEnd : text.indexOf('>', eventStart()) + 1;
        return new Tag(
                name,
                attributes,
                List.copyOf(children),
                children.isEmpty() ? content.toString() : "",
                start,
                openEnd,
                end);
    }

    private List<Attribute> attributes(int from) {
        List<Attribute> found = new ArrayList<>();
        Matcher next = ATTRIBUTE.matcher(text);
        for (int index = 0; index < reader.getAttributeCount() && next.find(index == 0 ? from : next.end()); index++) {
            found.add(new Attribute(
                    next.group(1),
                    reader.getAttributeValue(index),
                    next.start(),
                    next.start(1),
                    next.start(2) + 1,
                    next.end()));
        }
        return List.copyOf(found);
    }

    private int eventStart() {
        return (int) reader.getLocationInfo().getStartingCharOffset();
    }

    private static BadInput refusal(String file, Exception cause, @Nullable Location reached) {
        Location at = cause instanceof XMLStreamException malformed && malformed.getLocation() != null
                ? malformed.getLocation()
                : reached;
        String place = at == null ? "1:1" : Math.max(1, at.getLineNumber()) + ":" + Math.max(1, at.getColumnNumber());
        String said = String.valueOf(cause.getMessage())
                .lines()
                .findFirst()
                .orElse("")
                .strip();
        String reason = cause instanceof IllegalArgumentException ? "There is no encoding called " + said : said;
        return BadInput.of("Malformed XML. " + reason + (reason.endsWith(".") ? "" : "."))
                .at(file + ":" + place);
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        factory.setProperty(WstxInputProperties.P_MAX_ELEMENT_DEPTH, DEEPEST_NESTING);
        return factory;
    }
}
