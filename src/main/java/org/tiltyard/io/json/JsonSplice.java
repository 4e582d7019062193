package org.tiltyard.io.json;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.tiltyard.schema.text.JsonTrees;
import org.tiltyard.schema.text.ListOrigins;
import org.tiltyard.schema.text.RenamedKey;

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
        if (!before.isContainerNode() || before.getNodeType() != after.getNodeType()) {
            return fresh(after, span);
        }
        if (before.isEmpty()) {
            return filled(span, after);
        }
        String joined = new Container(span, before, after).rewritten();
        return joined.substring(1, joined.length() - 1).isBlank() ? fresh(after, span) : joined;
    }

    /** An empty object or list may hold comments, which stay above its first entries. */
    private String filled(JsonSpan span, JsonNode value) {
        String comments = text(span.start() + 1, span.end() - 1).stripTrailing();
        String plain = fresh(value, span);
        if (comments.isEmpty()) {
            return plain;
        }
        String entries = plain.substring(1, plain.length() - 1).strip();
        String newLine = lineEnd + indentOf(span);
        return plain.charAt(0) + comments + newLine + "  " + entries + newLine + plain.charAt(plain.length() - 1);
    }

    /** An object or a list that had entries. */
    private final class Container {
        private final JsonSpan span;
        private final JsonNode before;
        private final JsonNode after;
        private final List<JsonSpan> children;

        /** The gap before each child, and last the one before the closing bracket. */
        private final List<JsonGap> gaps = new ArrayList<>();

        private final String newLine;
        private final boolean onOwnLines;

        Container(JsonSpan span, JsonNode before, JsonNode after) {
            this.span = span;
            this.before = before;
            this.after = after;
            children = List.copyOf(span.children().values());
            int gapStart = span.start() + 1;
            for (JsonSpan child : children) {
                gaps.add(JsonGap.of(text(gapStart, child.keyStart())));
                gapStart = child.end();
            }
            gaps.add(JsonGap.beforeABracket(text(gapStart, span.end() - 1)));
            newLine = lineEnd + indentOf(children.get(0));
            onOwnLines = gaps.get(children.size() - 1).startsALine();
        }

        String rewritten() {
            List<Entry> entries = before.isObject() ? members() : elements();
            JsonGap former = gaps.get(0);
            JsonGap closing = gaps.get(children.size());
            StringBuilder joined = new StringBuilder(text(span.start(), span.start() + 1)).append(former.remark());
            for (int index = 0; index < entries.size(); index++) {
                Entry entry = entries.get(index);
                joined.append(former.leadingTo(entry.lead(), newLine))
                        .append(entry.text())
                        .append(entry.tail().endOfLine(index < entries.size() - 1 || closing.hasComma()));
                former = entry.tail();
            }
            return joined
                    + former.leadingTo(closing.lead(), lineEnd + indentOf(span))
                    + text(span.end() - 1, span.end());
        }

        /** A key that is renamed keeps its place, as a row of a type chart must. With its value it keeps its comments too. */
        private List<Entry> members() {
            Optional<RenamedKey> renamed = RenamedKey.between(before, after);
            Map<String, String> newKeys = renamed.filter(
                            keys -> JsonTrees.likeness(before.get(keys.from()), after.get(keys.to()))
                                    >= JsonTrees.LEAST_LIKENESS)
                    .map(keys -> Map.of(keys.from(), keys.to()))
                    .orElse(Map.of());
            List<String> keys = children.stream()
                    .map(child -> newKeys.getOrDefault(child.key(), child.key()))
                    .toList();
            keepCommentsRound(index -> !after.has(keys.get(index)));
            Map<String, Entry> entries = new LinkedHashMap<>();
            for (int index = 0; index < children.size(); index++) {
                String key = keys.get(index);
                if (after.has(key)) {
                    entries.put(key, member(index, key));
                }
            }
            for (Map.Entry<String, JsonNode> member : after.properties()) {
                entries.computeIfAbsent(member.getKey(), key -> added(headOf(key), member.getValue()));
            }
            return JsonTrees.isOrdered(span.key(), after) || renamed.isPresent()
                    ? after.propertyStream()
                            .map(member -> requireNonNull(entries.get(member.getKey())))
                            .toList()
                    : List.copyOf(entries.values());
        }

        private Entry member(int index, String key) {
            JsonSpan child = children.get(index);
            String head = key.equals(child.key()) ? text(child.keyStart(), child.start()) : headOf(key);
            return kept(index, head, before.get(child.key()), after.get(key));
        }

        private List<Entry> elements() {
            ListOrigins origins = new ListOrigins(before, after, gaps.stream().anyMatch(JsonGap::hasComments));
            keepCommentsRound(origins::isRemoved);
            List<Entry> entries = new ArrayList<>();
            for (int index = 0; index < after.size(); index++) {
                int old = origins.of(index);
                entries.add(
                        old == ListOrigins.NEW
                                ? added("", after.get(index))
                                : kept(old, "", before.get(old), after.get(index)));
            }
            return entries;
        }

        /** A removed entry takes its own comments with it, and leaves those that are also about its neighbours. */
        private void keepCommentsRound(IntPredicate isRemoved) {
            for (int index = 0; index < children.size(); index++) {
                if (isRemoved.test(index)) {
                    gaps.set(
                            index + 1, gaps.get(index + 1).under(gaps.get(index).standingComments(), newLine));
                }
            }
            for (int index = children.size() - 1; index > 0; index--) {
                if (isRemoved.test(index) && !gaps.get(index).startsALine()) {
                    gaps.set(index, gaps.get(index).withRemarkOf(gaps.get(index + 1)));
                }
            }
        }

        private Entry kept(int index, String head, JsonNode was, JsonNode is) {
            return new Entry(gaps.get(index).lead(), head + value(children.get(index), was, is), gaps.get(index + 1));
        }

        /** Laid out like the last of its neighbours. */
        private Entry added(String key, JsonNode value) {
            JsonSpan last = children.get(children.size() - 1);
            return new Entry(onOwnLines ? lineEnd + indentOf(last) : " ", key + fresh(value, last), JsonGap.NONE);
        }
    }

    private static String headOf(String key) {
        return TextNode.valueOf(key) + ": ";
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
