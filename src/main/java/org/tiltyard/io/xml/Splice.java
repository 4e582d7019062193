package org.tiltyard.io.xml;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Changes to one document, gathered by the places of its original text and then made together. */
public final class Splice {
    /** What may follow a tag on its line and still belong to it. */
    private static final Pattern REST_OF_LINE = Pattern.compile("[ \\t]*+(<!--[^>\\r\\n]*-->[ \\t]*+)?(?=[\\r\\n])");

    private static final Pattern COMMENT_OR_MARK = Pattern.compile("(?s)<!--.*?-->|<!\\[CDATA\\[|]]>");

    private record Change(int from, int to, String text) {}

    private final XmlDocument document;
    private final String text;
    private final Layout layout;
    private final List<Change> changes = new ArrayList<>();
    private final Map<Tag, List<UnaryOperator<String>>> firstChildren = new LinkedHashMap<>();

    public Splice(XmlDocument document) {
        this.document = document;
        text = document.text();
        layout = new Layout(document);
    }

    /** Changes an attribute's value, or adds it after the tag's last. */
    public void set(Tag tag, String name, String value) {
        tag.attribute(name)
                .ifPresentOrElse(
                        old -> changes.add(new Change(
                                old.valueStart(), old.end() - 1, document.escaped(value, text.charAt(old.end() - 1)))),
                        () -> insert(tag.attributesEnd(), layout.attribute(tag, name, value)));
    }

    /** Changes the text of a tag that has no children. The white space, comments and CDATA marks round the text stay. */
    public void setContent(Tag tag, String value) {
        String escaped = document.escaped(value, '<');
        if (tag.end() == tag.openEnd()) {
            changes.add(new Change(tag.attributesEnd(), tag.end(), ">" + escaped + "</" + tag.name() + ">"));
            return;
        }
        int close = text.lastIndexOf('<', tag.end() - 1);
        String old = tag.content().strip();
        String visible = COMMENT_OR_MARK
                .matcher(text.substring(tag.openEnd(), close))
                .replaceAll(markup -> " ".repeat(markup.group().length()));
        if (visible.strip().equals(old)
                && (escaped.equals(value)
                        || !text.substring(tag.openEnd(), close).contains("<!["))) {
            int start = tag.openEnd() + visible.indexOf(old);
            changes.add(new Change(start, start + old.length(), escaped));
        } else {
            changes.add(new Change(tag.openEnd(), close, escaped));
        }
    }

    /** Adds a last child that holds only a text. */
    public void addInside(Tag parent, String name, String value) {
        String markup = "<" + name + ">" + document.escaped(value, '<') + "</" + name + ">";
        if (parent.children().isEmpty()) {
            addFirst(parent, lead -> markup);
        } else {
            addAfter(parent.children().get(parent.children().size() - 1), markup);
        }
    }

    /** An attribute that starts a line leaves the line to the next one on it. */
    public void remove(Tag tag, Attribute attribute) {
        int next = tag.attributes().indexOf(attribute) + 1;
        Lines lines = document.lines();
        boolean lineGoesOn = next < tag.attributes().size()
                && lines.indentAt(attribute.start()).isPresent()
                && lines.indentAt(tag.attributes().get(next).start()).isEmpty();
        changes.add(
                lineGoesOn
                        ? new Change(
                                attribute.start(), tag.attributes().get(next).start(), "")
                        : new Change(attribute.gapStart(), attribute.end(), ""));
    }

    /** A tag that has its lines to itself takes them along. Comments stay. */
    public void remove(Tag tag) {
        int lineEnd = endOfLine(tag);
        boolean alone = !layout.leadOf(tag).isEmpty()
                && endsLine(tag)
                && text.substring(tag.end(), lineEnd).isBlank();
        changes.add(
                alone
                        ? new Change(tag.start() - layout.leadOf(tag).length(), lineEnd, "")
                        : new Change(tag.start(), tag.end(), ""));
    }

    public void replace(Tag tag, String markup) {
        changes.add(new Change(tag.start(), tag.end(), markup));
    }

    /** The text of another document's tag, with the line ends and the indentation that it needs beside a tag of this one. */
    public String markupOf(XmlDocument other, Tag tag, Tag neighbour) {
        String indent = other.lines().indentAt(tag.start()).orElse("");
        String wanted = document.lines().indentAt(neighbour.start()).orElse(indent);
        String markup = Lines.endedWith("\n", other.text().substring(tag.start(), tag.end()));
        // White space inside a script or a text may matter, so only that before a tag is changed.
        String moved = markup.contains("<![CDATA[")
                ? markup
                : markup.replaceAll("\n" + Pattern.quote(indent) + "(?=[ \\t]*<)", "\n" + wanted);
        return Lines.endedWith(document.lines().endingAt(neighbour.start()), moved);
    }

    /** Adds a copy of another document's tag as a last child. */
    public void addInside(Tag parent, XmlDocument other, Tag tag) {
        if (parent.children().isEmpty()) {
            addFirst(parent, lead -> markupOf(other, tag, parent));
        } else {
            Tag last = parent.children().get(parent.children().size() - 1);
            addAfter(last, markupOf(other, tag, last));
        }
    }

    public void addAfter(Tag neighbour, String markup) {
        insert(endOfLine(neighbour), layout.leadOf(neighbour) + markup);
    }

    public void addBefore(Tag neighbour, String markup) {
        insert(neighbour.start(), markup + layout.leadOf(neighbour));
    }

    /** Adds a last child. */
    public void addInside(Tag parent, NewTag child) {
        if (parent.children().isEmpty()) {
            addFirst(parent, lead -> layout.element(child, lead, parent.start()));
        } else {
            Tag last = parent.children().get(parent.children().size() - 1);
            addAfter(last, markupOf(child, last));
        }
    }

    /** The text of a new element that is to stand beside another. */
    public String markupOf(NewTag fresh, Tag neighbour) {
        return layout.element(fresh, layout.leadOf(neighbour), neighbour.start());
    }

    /** The text of a copy of a tag, with changes that leave the original alone. */
    public String copyOf(Tag tag, Consumer<Splice> change) {
        Splice copy = new Splice(document);
        change.accept(copy);
        return copy.result(tag.start(), tag.end());
    }

    public byte[] bytes() {
        return document.bytesOf(result(0, text.length()));
    }

    private String result(int from, int to) {
        List<Change> all = new ArrayList<>(changes);
        firstChildren.forEach((parent, children) -> all.add(filling(parent, children)));
        all.sort(Comparator.comparingInt(Change::from).thenComparingInt(Change::to));
        StringBuilder result = new StringBuilder();
        int copied = from;
        for (Change change : all) {
            // Two removals may both claim the white space between them.
            result.append(text, copied, Math.max(copied, change.from())).append(change.text());
            copied = Math.max(copied, change.to());
        }
        return result.append(text, copied, to).toString();
    }

    /** @param child gives its markup, from the line end and indentation that will lead to it */
    private void addFirst(Tag parent, UnaryOperator<String> child) {
        firstChildren.computeIfAbsent(parent, empty -> new ArrayList<>()).add(child);
    }

    private Change filling(Tag parent, List<UnaryOperator<String>> children) {
        String lead = layout.leadOf(parent);
        String inner = layout.deeper(lead);
        String markup =
                children.stream().map(child -> inner + child.apply(inner)).collect(joining());
        if (parent.end() == parent.openEnd()) {
            return new Change(parent.attributesEnd(), parent.end(), ">" + markup + lead + "</" + parent.name() + ">");
        }
        int close = text.lastIndexOf('<', parent.end() - 1);
        int contentEnd = parent.openEnd()
                + text.substring(parent.openEnd(), close).stripTrailing().length();
        return new Change(contentEnd, contentEnd, contentEnd == close ? markup + lead : markup);
    }

    private boolean endsLine(Tag tag) {
        return restOfLine(tag).lookingAt();
    }

    private int endOfLine(Tag tag) {
        Matcher rest = restOfLine(tag);
        return rest.lookingAt() ? rest.end() : tag.end();
    }

    private Matcher restOfLine(Tag tag) {
        return REST_OF_LINE.matcher(text).region(tag.end(), text.length());
    }

    private void insert(int at, String markup) {
        changes.add(new Change(at, at, markup));
    }
}
