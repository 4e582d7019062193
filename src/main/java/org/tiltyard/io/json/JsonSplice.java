package org.tiltyard.io.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.schema.text.JsonTrees;

/** Rewrites a JSON file round its edits. Layout, comments and the spelling of unchanged numbers stay as they were. */
final class JsonSplice {
    /**
     * One entry of an object or a list, with the comments that go wherever it goes.
     *
     * @param lead the space and the comments above it
     * @param tail what follows it on its line
     */
    private record Entry(String lead, String text, JsonGap tail) {}

    private final String source;
    private final String lineEnd;

    JsonSplice(String source) {
        this.source = source;
        lineEnd = source.contains("\r\n") ? "\r\n" : "\n";
    }

    String rewrite(JsonSpan root, JsonNode before, JsonNode after) {
        return text(0, root.start()) + value(root, before, after) + source.substring(root.end());
    }

    private String value(JsonSpan span, JsonNode before, JsonNode after) {
        if (JsonTrees.same(span.key(), before, after)) {
            return text(span.start(), span.end());
        }
        if (before.isEmpty() || after.isEmpty() || before.getNodeType() != after.getNodeType()) {
            return fresh(after, span);
        }
        List<JsonSpan> children = List.copyOf(span.children().values());
        List<Entry> entries =
                before.isObject() ? members(span, children, before, after) : elements(span, children, before, after);
        JsonGap opening = gapBefore(span, children, 0);
        JsonGap closing = gapBefore(span, children, children.size());
        StringBuilder joined = new StringBuilder(text(span.start(), span.start() + 1));
        joined.append(opening.remark());
        JsonGap former = opening;
        for (int index = 0; index < entries.size(); index++) {
            Entry entry = entries.get(index);
            joined.append(former.leadingTo(entry.lead(), lineEnd + indentOf(children.get(0))))
                    .append(entry.text())
                    .append(entry.tail().endOfLine(index < entries.size() - 1 || closing.hasComma()));
            former = entry.tail();
        }
        return joined + former.leadingTo(closing.lead(), lineEnd + indentOf(span)) + text(span.end() - 1, span.end());
    }

    private List<Entry> members(JsonSpan span, List<JsonSpan> children, JsonNode before, JsonNode after) {
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (int index = 0; index < children.size(); index++) {
            String key = children.get(index).key();
            if (after.has(key)) {
                entries.put(key, kept(span, children, index, before.get(key), after.get(key)));
            }
        }
        for (Map.Entry<String, JsonNode> member : after.properties()) {
            if (!before.has(member.getKey())) {
                entries.put(
                        member.getKey(),
                        added(span, children, TextNode.valueOf(member.getKey()) + ": ", member.getValue()));
            }
        }
        return JsonTrees.isOrdered(span.key(), after)
                ? after.propertyStream()
                        .map(member -> requireNonNull(entries.get(member.getKey())))
                        .toList()
                : List.copyOf(entries.values());
    }

    /** Elements that match from the end keep their text, so that adding or removing one rewrites no other. */
    private List<Entry> elements(JsonSpan span, List<JsonSpan> children, JsonNode before, JsonNode after) {
        int shared = Math.min(before.size(), after.size());
        int tail = 0;
        while (tail < shared
                && JsonTrees.same(before.get(before.size() - 1 - tail), after.get(after.size() - 1 - tail))) {
            tail++;
        }
        List<Entry> entries = new ArrayList<>();
        for (int index = 0; index < after.size(); index++) {
            boolean inTail = index >= after.size() - tail;
            int old = inTail ? index + before.size() - after.size() : index;
            entries.add(
                    inTail || index < shared - tail
                            ? kept(span, children, old, before.get(old), after.get(index))
                            : added(span, children, "", after.get(index)));
        }
        return entries;
    }

    private Entry kept(JsonSpan parent, List<JsonSpan> children, int index, JsonNode before, JsonNode after) {
        JsonSpan child = children.get(index);
        return new Entry(
                gapBefore(parent, children, index).lead(),
                text(child.keyStart(), child.start()) + value(child, before, after),
                gapBefore(parent, children, index + 1));
    }

    /** Laid out like the last of its neighbours. */
    private Entry added(JsonSpan parent, List<JsonSpan> children, String key, JsonNode value) {
        JsonSpan last = children.get(children.size() - 1);
        boolean ownLine =
                gapBefore(parent, children, children.size() - 1).lead().contains("\n");
        return new Entry(ownLine ? lineEnd + indentOf(last) : " ", key + fresh(value, last), JsonGap.NONE);
    }

    /** The index after the last child's gives the gap before the closing bracket. */
    private JsonGap gapBefore(JsonSpan parent, List<JsonSpan> children, int index) {
        int start = index == 0 ? parent.start() + 1 : children.get(index - 1).end();
        return index == children.size()
                ? JsonGap.beforeABracket(text(start, parent.end() - 1))
                : JsonGap.of(text(start, children.get(index).keyStart()));
    }

    private String fresh(JsonNode value, JsonSpan beside) {
        return JsonLayout.of(value, indentOf(beside)).replace("\n", lineEnd);
    }

    /** That of the line on which it starts. */
    private String indentOf(JsonSpan span) {
        int start = source.lastIndexOf('\n', span.keyStart()) + 1;
        int end = start;
        while (source.charAt(end) == ' ' || source.charAt(end) == '\t') {
            end++;
        }
        return text(start, end);
    }

    private String text(int start, int end) {
        return source.substring(start, end);
    }
}
