package org.tiltyard.io.sheets.grid;

import static java.util.Objects.requireNonNullElse;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import java.io.InputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLStreamReader2;
import org.tiltyard.io.files.Disk;

/** Streams the elements of one part of a workbook. Namespaces are ignored, since Strict Open XML has its own. */
final class PartReader {
    /** The depth of a part's root. */
    static final int ROOT = 1;

    private final XMLStreamReader2 in;

    /** It starts at the root. */
    PartReader(InputStream xml) throws XMLStreamException {
        XMLInputFactory factory = new WstxInputFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, Disk.MOST_BYTES);
        in = (XMLStreamReader2) factory.createXMLStreamReader(xml);
        in.nextTag();
    }

    int depth() {
        return in.getDepth();
    }

    /** Moves to the next element inside the one that is open at this depth. It is false at that one's end. */
    boolean nextWithin(int depth) throws XMLStreamException {
        do {
            in.next();
        } while (!in.isStartElement() && !(in.isEndElement() && in.getDepth() == depth));
        return in.isStartElement();
    }

    /** The same, for the next element of one name. */
    boolean nextWithin(int depth, String name) throws XMLStreamException {
        while (nextWithin(depth)) {
            if (name().equals(name)) {
                return true;
            }
        }
        return false;
    }

    String name() {
        return in.getLocalName();
    }

    /** Empty when the element has none of that name. */
    String attribute(String name) {
        return requireNonNullElse(in.getAttributeValue(null, name), "");
    }

    int attribute(String name, int usual) {
        String value = attribute(name);
        return value.isEmpty() ? usual : Integer.parseInt(value);
    }

    String text() throws XMLStreamException {
        return in.getElementText();
    }

    /** A text's runs, without their layout or their phonetic guide. */
    String richText() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int depth = depth(); nextWithin(depth); ) {
            if (name().equals("t")) {
                text.append(text());
                if (text.length() > Disk.MOST_BYTES) {
                    throw new XMLStreamException("No cell has so long a text");
                }
            } else if (name().equals("rPh")) {
                in.skipElement();
            }
        }
        return text.toString();
    }
}
