package org.tiltyard.io.mana;

import org.tiltyard.io.xml.XmlDocument;

/** A stretch of a document's text. */
public record Span(XmlDocument document, int from, int to) {
    public String place() {
        return document.placeOf(from);
    }
}
