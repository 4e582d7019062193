package org.tiltyard.io.xml;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An element, and where it stands in its document's text. Names are matched in any case.
 *
 * @param content its text with references resolved, if it has no children
 * @param openEnd just past its start tag
 * @param end just past its end tag; the same as {@code openEnd} for one that closes itself
 */
public record Tag(
        String name, List<Attribute> attributes, List<Tag> children, String content, int start, int openEnd, int end) {
    public boolean is(String wanted) {
        return name.equalsIgnoreCase(wanted);
    }

    public List<Tag> children(String wanted) {
        return children.stream().filter(child -> child.is(wanted)).toList();
    }

    public Optional<Tag> child(String wanted) {
        return children(wanted).stream().findFirst();
    }

    /** The exact spelling wins, where a tag has a name in two cases. */
    public Optional<Attribute> attribute(String wanted) {
        return attributes.stream()
                .filter(attribute -> attribute.name().equalsIgnoreCase(wanted))
                .min(Comparator.comparing(attribute -> !attribute.name().equals(wanted)));
    }

    public boolean has(String wanted) {
        return attribute(wanted).isPresent();
    }

    /** An attribute's value in small letters with no space round it, or the empty text. */
    public String word(String wanted) {
        return attribute(wanted)
                .map(attribute -> attribute.value().strip().toLowerCase(Locale.ROOT))
                .orElse("");
    }

    /** This tag and every one inside it, in the order of the text. */
    public Stream<Tag> walk() {
        Stream.Builder<Tag> all = Stream.builder();
        visit(all);
        return all.build();
    }

    int attributesEnd() {
        return attributes.isEmpty()
                ? start + 1 + name.length()
                : attributes.get(attributes.size() - 1).end();
    }

    private void visit(Consumer<Tag> visitor) {
        visitor.accept(this);
        children.forEach(child -> child.visit(visitor));
    }
}
