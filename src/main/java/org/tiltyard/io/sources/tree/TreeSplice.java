package org.tiltyard.io.sources.tree;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tiltyard.io.sources.data.Literal;
import org.tiltyard.io.sources.data.TextEdits;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.io.xml.Lines;
import org.tiltyard.schema.problem.BadInput;

/** Writes values into the text of a tree. What it quotes or nests is JSON, which YAML and Godot read too. */
final class TreeSplice {
    /** A text that YAML reads as itself without quotes, in a block and between braces. */
    private static final Pattern PLAIN = Pattern.compile(
            "(?!(?i:null|true|false|yes|no|on|off|y|n|[-+.\\d_e]*\\d[.e]\\d*|[-+]?\\d+)$)[\\p{L}\\p{N}]([\\p{L}\\p{N} _./%()+-]*[\\p{L}\\p{N}%)])?");

    private static final Pattern KEY = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_/]*");
    private static final Pattern QUOTED = Pattern.compile("(?s)([&^@]?)([\"']).*\\2");
    private static final Pattern REST_OF_LINE = Pattern.compile("[^\\r\\n]*");

    /** Values to add to a mapping, by key. One is a literal, or further such values. */
    private static final class Additions {
        private final Map<String, Literal> values = new LinkedHashMap<>();
        private final Map<String, Additions> groups = new LinkedHashMap<>();

        Map<String, String> spelled() {
            Map<String, String> all = new LinkedHashMap<>();
            values.forEach((key, value) -> all.put(key, value.isText() ? quoted(value.text()) : value.text()));
            groups.forEach((key, group) -> all.put(
                    key,
                    group.spelled().entrySet().stream()
                            .map(member -> quoted(member.getKey()) + ": " + member.getValue())
                            .collect(joining(", ", "{ ", " }"))));
            return all;
        }
    }

    private final String text;
    private final Lines lines;
    private final boolean isYaml;
    private final TextEdits edits;
    private final IdentityHashMap<Node.Members, Additions> additions = new IdentityHashMap<>();

    TreeSplice(EncodedText stored, Lines lines, boolean isYaml) {
        text = stored.text();
        this.lines = lines;
        this.isYaml = isYaml;
        edits = new TextEdits(stored);
    }

    void replace(Node.Scalar old, Literal value) {
        edits.replace(old.start(), old.end(), old.packed() ? packed(value) : spelled(old, value));
    }

    /** @param steps the keys from the mapping to the value, none of which it has */
    void add(Node.Members mapping, List<String> steps, Literal value) {
        if (steps.size() > 1 && mapping.layout() == Node.Layout.PROPERTIES) {
            throw BadInput.of(
                    "The resource has no \"" + steps.get(0) + "\" to hold the value. Add that in Godot first.");
        }
        Additions group = additions.computeIfAbsent(mapping, none -> new Additions());
        for (String step : steps.subList(0, steps.size() - 1)) {
            group = group.groups.computeIfAbsent(step, none -> new Additions());
        }
        group.values.put(steps.get(steps.size() - 1), value);
    }

    byte[] bytes() {
        // A mapping may end where the one round it does, and then its own new members must come first.
        additions.entrySet().stream()
                .sorted(Comparator.comparingInt(added -> -added.getKey().start()))
                .forEach(added -> append(added.getKey(), added.getValue().spelled()));
        additions.clear();
        return edits.bytes();
    }

    private String spelled(Node.Scalar old, Literal value) {
        String written = text.substring(old.start(), old.end());
        Matcher quotes = QUOTED.matcher(written);
        if (quotes.matches()) {
            String mark = quotes.group(2);
            boolean needsNoEscape =
                    quoted(value.text()).length() == value.text().length() + 2
                            && !value.text().contains(mark);
            return quotes.group(1) + (needsNoEscape ? mark + value.text() + mark : quoted(value.text()));
        }
        boolean isBare =
                !value.isText() || (isYaml && PLAIN.matcher(value.text()).matches());
        return (written.isEmpty() ? " " : "") + (isBare ? value.text() : quoted(value.text()));
    }

    private static String packed(Literal value) {
        try {
            return UnityReader.packed(Integer.parseInt(value.text()));
        } catch (NumberFormatException fraction) {
            throw BadInput.of("The list holds whole numbers, and " + value.text() + " is none that it can hold.");
        }
    }

    /** New members come last, since Godot drops a property that stands before its script. */
    private void append(Node.Members mapping, Map<String, String> added) {
        if (mapping.layout() == Node.Layout.BRACES) {
            appendInBraces(mapping, added);
            return;
        }
        Matcher rest = REST_OF_LINE.matcher(text).region(mapping.end(), text.length());
        int at = rest.lookingAt() ? rest.end() : mapping.end();
        boolean isIndented = mapping.layout() == Node.Layout.INDENTED;
        String lead = lines.endingAt(at)
                + (isIndented
                        ? " ".repeat(lines.columnOf(mapping.members().get(0).start()) - 1)
                        : "");
        edits.replace(
                at,
                at,
                added.entrySet().stream()
                        .map(member -> lead
                                + (KEY.matcher(member.getKey()).matches() ? member.getKey() : quoted(member.getKey()))
                                + (isIndented ? ": " : " = ")
                                + member.getValue())
                        .collect(joining()));
    }

    /** They are laid out as the last member is, and stand before it, so that no other line needs a comma. */
    private void appendInBraces(Node.Members mapping, Map<String, String> added) {
        List<String> members = added.entrySet().stream()
                .map(member -> quoted(member.getKey()) + ": " + member.getValue())
                .toList();
        if (mapping.members().isEmpty()) {
            int inside = text.indexOf('{', mapping.start()) + 1;
            edits.replace(inside, inside, String.join(", ", members));
            return;
        }
        int last = mapping.members().get(mapping.members().size() - 1).start();
        String before = text.substring(lines.offsetOf(lines.lineOf(last), 1), last);
        String gap = before.isBlank() ? lines.endingAt(last) + before : " ";
        edits.replace(
                last, last, members.stream().map(member -> member + "," + gap).collect(joining()));
    }

    private static String quoted(String text) {
        return TextNode.valueOf(text).toString();
    }
}
