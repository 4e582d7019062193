package org.tiltyard.io.xml;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.Map;

/** Lays new text out as a document lays out what is near it. */
final class Layout {
    private static final String USUAL_STEP = "    ";

    private final XmlDocument document;
    private final String text;

    Layout(XmlDocument document) {
        this.document = document;
        text = document.text();
    }

    /** The line end and indentation that lead to a tag, or nothing for one that shares its line. */
    String leadOf(Tag tag) {
        return document.lines()
                .indentAt(tag.start())
                .map(indent -> document.lines().endingAt(Math.max(0, tag.start() - indent.length() - 1)) + indent)
                .orElse("");
    }

    /** The lead of a tag's first child, from the lead of the tag. */
    String deeper(String lead) {
        String step = document.root().children().stream()
                .findFirst()
                .flatMap(first -> document.lines().indentAt(first.start()))
                .orElse(USUAL_STEP);
        return lead.isEmpty() ? "" : lead + step;
    }

    /** One more attribute for a tag, spaced and quoted as its last one is. */
    String attribute(Tag tag, String name, String value) {
        return attribute(tag, tag.attributes().size() - 1, name, value);
    }

    /** A whole element, modelled on the nearest of its name. */
    String element(NewTag fresh, String lead, int near) {
        Tag model = document.root()
                .walk()
                .filter(tag -> !tag.attributes().isEmpty())
                .min(Comparator.<Tag, Boolean>comparing(tag -> !tag.is(fresh.name()))
                        .thenComparingInt(tag -> Math.abs(tag.start() - near)))
                .orElse(document.root());
        boolean alike = model.is(fresh.name());
        StringBuilder open = new StringBuilder("<" + fresh.name());
        int place = 0;
        for (Map.Entry<String, String> each : fresh.attributes().entrySet()) {
            open.append(attribute(
                    model,
                    alike ? Math.min(place++, model.attributes().size() - 1) : -1,
                    each.getKey(),
                    each.getValue()));
        }
        if (alike && fresh.children().isEmpty() && model.end() == model.openEnd()) {
            open.append(text, model.attributesEnd(), model.end() - "/>".length());
        }
        String moved = leadOf(model).isEmpty() || lead.isEmpty()
                ? open.toString()
                : open.toString().replace(leadOf(model), lead);
        if (fresh.children().isEmpty()) {
            return moved + "/>";
        }
        String inner = deeper(lead);
        return moved + ">"
                + fresh.children().stream()
                        .map(child -> inner + element(child, inner, near))
                        .collect(joining()) + lead + "</" + fresh.name() + ">";
    }

    /** @param place which of the model's attributes to space it like; -1 for a single space */
    private String attribute(Tag model, int place, String name, String value) {
        if (model.attributes().isEmpty()) {
            return " " + name + "=\"" + document.escaped(value, '"') + '"';
        }
        Attribute like = model.attributes().get(Math.max(0, place));
        char quote = text.charAt(like.end() - 1);
        return (place < 0 ? " " : text.substring(like.gapStart(), like.start()))
                + name
                + text.substring(like.start() + like.name().length(), like.valueStart())
                + document.escaped(value, quote)
                + quote;
    }
}
