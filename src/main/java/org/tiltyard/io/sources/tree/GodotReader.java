package org.tiltyard.io.sources.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.text.ConflictMarkers;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.schema.problem.BadInput;

/** Reads a resource of Godot 3 or 4: headings in brackets, each followed by properties. */
final class GodotReader {
    private static final Pattern COMMENT = Pattern.compile(";.*+");
    private static final String SPACES = " \t\n\u000B\f\r";
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
    private static final Pattern WORD = Pattern.compile("-?[\\p{L}_][\\p{L}\\p{N}_]*");
    private static final Pattern PROPERTY = Pattern.compile("[^\\s=\\[\\]]+");

    /** Godot 3 takes a capital E for the end of the number. */
    private static final Pattern CAPITAL_EXPONENT = Pattern.compile(".*E.*");

    private final String file;
    private final String text;
    private final Map<String, Node.Members> subResources = new HashMap<>();
    private boolean isGodot3;
    private int at;
    private int values;

    private GodotReader(String file, String text) {
        this.file = file;
        this.text = text;
    }

    /** @throws BadInput when the text is no resource */
    static Tree read(String file, String text) {
        ConflictMarkers.refuse(file, text);
        return new GodotReader(file, text).sections();
    }

    private Tree sections() {
        List<Node> roots = new ArrayList<>();
        while (skipGaps()) {
            int start = at;
            expect("[");
            String kind = take(WORD).orElseThrow(() -> unexpected("a heading such as [resource]"));
            Map<String, String> heading = new HashMap<>();
            properties("]")
                    .forEach(member ->
                            heading.put(member.key(), member.value() instanceof Node.Scalar value ? value.text() : ""));
            expect("]");
            int headingEnd = at;
            isGodot3 |= kind.equals("gd_resource") && "2".equals(heading.get("format"));
            List<Node.Member> members = properties("[");
            int end = members.isEmpty()
                    ? headingEnd
                    : members.get(members.size() - 1).value().end();
            Node.Members section = new Node.Members(asLoaded(members), List.of(), Node.Layout.PROPERTIES, start, end);
            if (kind.equals("resource")) {
                roots.add(section);
            } else if (kind.equals("sub_resource")) {
                subResources.put(heading.getOrDefault("id", ""), section);
            }
        }
        if (roots.isEmpty()) {
            throw BadInput.of("This is not a Godot resource in text: it has no [resource].")
                    .at(file);
        }
        return new Tree(roots, subResources);
    }

    /** Godot drops a script's property that stands before the script, so the game does not have the value that is written. */
    private static List<Node.Member> asLoaded(List<Node.Member> members) {
        int script = members.stream().map(Node.Member::key).toList().indexOf("script");
        List<Node.Member> loaded = new ArrayList<>(members);
        for (int index = 0; index < script; index++) {
            Node.Member early = members.get(index);
            if (!early.key().startsWith("resource_")) {
                String why =
                        "Godot drops a script's property that stands before \"script =\". Move it below that line.";
                loaded.set(
                        index,
                        new Node.Member(
                                early.key(),
                                early.start(),
                                new Node.Scalar(
                                        Datum.Kind.FAULT,
                                        why,
                                        early.value().start(),
                                        early.value().end())));
            }
        }
        return loaded;
    }

    private List<Node.Member> properties(String until) {
        List<Node.Member> members = new ArrayList<>();
        while (skipGaps() && !text.startsWith(until, at)) {
            int start = at;
            String key = quoted().or(() -> take(PROPERTY)).orElseThrow(() -> unexpected("a property"));
            expect("=");
            members.add(new Node.Member(key, start, value(0)));
        }
        return members;
    }

    private Node value(int depth) {
        Tree.checkSize(file, ++values, depth);
        skipGaps();
        int start = at;
        if (takes("[")) {
            return new Node.Items(items("]", depth), start, at);
        }
        if (takes("{")) {
            return dictionary(start, depth);
        }
        Optional<String> quoted = quoted();
        if (quoted.isPresent()) {
            return new Node.Scalar(
                    quoted.get().isBlank() ? Datum.Kind.EMPTY : Datum.Kind.TEXT, quoted.get(), start, at);
        }
        return take(NUMBER).map(number -> number(number, start)).orElseGet(() -> named(start, depth));
    }

    private Node number(String digits, int start) {
        if (isGodot3 && CAPITAL_EXPONENT.matcher(digits).matches()) {
            return new Node.Scalar(
                    Datum.Kind.FAULT,
                    "Godot 3 stops reading a number at a capital E. Write it as a plain decimal.",
                    start,
                    at);
        }
        return new Node.Scalar(
                StringUtils.containsAny(digits, ".eE") ? Datum.Kind.FRACTION : Datum.Kind.NUMBER, digits, start, at);
    }

    /** A word such as {@code true}, or a constructor such as {@code Vector2(1, 4)} or {@code Array[int]([1, 4])}. */
    private Node named(int start, int depth) {
        String word = take(WORD).orElseThrow(() -> unexpected("a value"));
        boolean isTyped = takes("[");
        if (isTyped) {
            items("]", depth);
        }
        if (!takes("(")) {
            return word.equals("null")
                    ? new Node.Scalar(Datum.Kind.EMPTY, "", start, at)
                    : new Node.Scalar(Datum.Kind.TEXT, word, start, at);
        }
        List<Node> arguments = items(")", depth);
        Node only = arguments.size() == 1 ? arguments.get(0) : null;
        if (word.equals("SubResource") && only instanceof Node.Scalar id) {
            return new Node.SubResource(id.text(), start, at);
        }
        if (word.equals("ExtResource")) {
            return new Node.Scalar(
                    Datum.Kind.FAULT,
                    "The value lies in another file. Link that file as a source of its own.",
                    start,
                    at);
        }
        if (only instanceof Node.Members members) {
            return new Node.Members(members.members(), List.of(), members.layout(), members.start(), at);
        }
        return new Node.Items(only instanceof Node.Items list ? list.items() : arguments, start, at);
    }

    /** An object's constructor has colons among its commas. */
    private List<Node> items(String closing, int depth) {
        List<Node> items = new ArrayList<>();
        while (skipGaps() && !text.startsWith(closing, at)) {
            items.add(value(depth + 1));
            if (skipGaps() && !takes(",") && !takes(":")) {
                break;
            }
        }
        expect(closing);
        return items;
    }

    private Node dictionary(int start, int depth) {
        List<Node> keysAndValues = items("}", depth);
        List<Node.Member> members = new ArrayList<>();
        for (int index = 0; index + 1 < keysAndValues.size(); index += 2) {
            Node key = keysAndValues.get(index);
            members.add(new Node.Member(
                    key instanceof Node.Scalar name ? name.text() : "", key.start(), keysAndValues.get(index + 1)));
        }
        return new Node.Members(members, List.of(), Node.Layout.BRACES, start, at);
    }

    private Optional<String> quoted() {
        if (!(takes("\"") || takes("&\"") || takes("^\"") || takes("@\""))) {
            return Optional.empty();
        }
        int start = at;
        while (at < text.length() && text.charAt(at) != '"') {
            at += text.charAt(at) == '\\' ? 2 : 1;
        }
        at = Math.min(at, text.length());
        String escaped = text.substring(start, at);
        expect("\"");
        try {
            return Optional.of(escaped.contains("\\") ? StringEscapeUtils.unescapeJava(escaped) : escaped);
        } catch (IllegalArgumentException malformed) {
            throw unexpected("four hex digits in each escape of the text before this");
        }
    }

    /** Returns whether anything follows them. */
    private boolean skipGaps() {
        while (at < text.length()) {
            if (SPACES.indexOf(text.charAt(at)) >= 0) {
                at++;
            } else if (text.charAt(at) == ';') {
                take(COMMENT);
            } else {
                return true;
            }
        }
        return false;
    }

    private Optional<String> take(Pattern pattern) {
        Matcher next = pattern.matcher(text).region(at, text.length());
        if (!next.lookingAt()) {
            return Optional.empty();
        }
        at = next.end();
        return Optional.of(next.group());
    }

    private boolean takes(String mark) {
        boolean found = text.startsWith(mark, at);
        at += found ? mark.length() : 0;
        return found;
    }

    private void expect(String mark) {
        skipGaps();
        if (!takes(mark)) {
            throw unexpected(mark);
        }
    }

    private BadInput unexpected(String expected) {
        return BadInput.of("This is not a valid Godot resource. Expected " + expected + ".")
                .at(EncodedText.placeAfter(file, text.substring(0, at)));
    }
}
