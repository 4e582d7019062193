package org.tiltyard.io.sources.tree;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.sources.data.Datum;
import org.tiltyard.io.text.ConflictMarkers;
import org.tiltyard.schema.problem.BadInput;

/** Reads the {@code MonoBehaviour}s of a Unity asset or prefab, which hold the values of a game's own scripts. */
final class UnityReader {
    /** Unity declares its tag once for all objects, and YAML scopes it to the first, so each is read by itself. */
    private static final Pattern OBJECT = Pattern.compile("(?m)^--- !u!(\\d+) .*$");

    private static final String MONO_BEHAVIOUR = "114";
    private static final Pattern HEX = Pattern.compile("[0-9a-f]+");
    private static final int DIGITS = 8;

    private UnityReader() {}

    static boolean recognises(String text) {
        return text.startsWith("%YAML") && OBJECT.matcher(text).find();
    }

    /** @throws BadInput when the text is not Unity's YAML */
    static Tree read(String file, String text) {
        ConflictMarkers.refuse(file, text);
        List<MatchResult> headings = OBJECT.matcher(text).results().toList();
        if (headings.isEmpty()) {
            throw BadInput.of("This is not a Unity file in text. In Unity, set Asset Serialization to Force Text.")
                    .at(file);
        }
        List<Node> behaviours = new ArrayList<>();
        for (int index = 0; index < headings.size(); index++) {
            if (headings.get(index).group(1).equals(MONO_BEHAVIOUR)) {
                int end = index + 1 < headings.size() ? headings.get(index + 1).start() : text.length();
                for (Node object :
                        new YamlReader(file, text, headings.get(index).end(), end, UnityReader::packed).documents()) {
                    if (object instanceof Node.Members named) {
                        named.members().forEach(member -> behaviours.add(member.value()));
                    }
                }
            }
        }
        return new Tree(behaviours);
    }

    static boolean mayBeNumber(String digits) {
        return digits.length() == DIGITS && StringUtils.isNumeric(digits) && !digits.startsWith("0");
    }

    /** The digits of a whole number in a packed list, which has its lowest byte first. */
    static String packed(int number) {
        return HexFormat.of().toHexDigits(Integer.reverseBytes(number));
    }

    /** Unity writes a list of whole numbers as eight hex digits for each. */
    private static Optional<Node> packed(Node.Scalar plain) {
        String digits = plain.text();
        if (digits.length() % DIGITS != 0 || !HEX.matcher(digits).matches()) {
            return Optional.empty();
        }
        if (mayBeNumber(digits) && !digits.endsWith("00")) {
            // As a list, it would hold a number of more than sixteen million.
            return Optional.empty();
        }
        List<Node> items = new ArrayList<>();
        for (int at = 0; at < digits.length(); at += DIGITS) {
            int number = Integer.reverseBytes(HexFormat.fromHexDigits(digits, at, at + DIGITS));
            items.add(new Node.Scalar(
                    Datum.Kind.NUMBER,
                    Integer.toString(number),
                    plain.start() + at,
                    plain.start() + at + DIGITS,
                    true));
        }
        return Optional.of(new Node.Items(items, plain.start(), plain.end(), digits));
    }
}
