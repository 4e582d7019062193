package org.tiltyard.io.sources.proposal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/**
 * An address in a row, taken apart for guessing what it holds.
 *
 * @param steps the words of each step. A step that only tells a tag from its like, as {@code skill[@type='move']}, is that word
 */
record Address(String text, List<List<String>> steps) {
    private static final Pattern TEST = Pattern.compile("[^/\\[]*\\[[^=\\]]*='([^']*)']");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+|(?<=[\\p{Ll}\\d])(?=\\p{Lu})");
    private static final Set<String> EMPTY_STEPS = Set.of("value", "amount", "val");
    private static final Set<String> PREFIXES = Set.of("m", "base", "unit");

    /** Unity's own bookkeeping, and a script's references to other assets. */
    private static final Pattern ENGINES_OWN = Pattern.compile(
            "m_(ObjectHideFlags|Enabled|EditorHideFlags)|.*/(fileID|guid|type|serializedVersion|m_Bits)|serializedVersion|resource_.*");

    private static final Pattern INSIDE_A_LIST = Pattern.compile(".+/\\d+/.*");

    /** A sheet's heading is one step, whatever slashes it has. */
    static Address of(String text, boolean isHeading) {
        String plain = TEST.matcher(text)
                .replaceAll(test -> Matcher.quoteReplacement(test.group(1).replace('/', ' ')));
        List<List<String>> steps = new ArrayList<>();
        for (String step : isHeading ? new String[] {text} : plain.split("/", -1)) {
            List<String> words = BETWEEN_WORDS
                    .splitAsStream(step)
                    .filter(word -> !word.isEmpty())
                    .map(word -> word.toLowerCase(Locale.ROOT))
                    .toList();
            List<String> telling =
                    words.size() > 1 && PREFIXES.contains(words.get(0)) ? words.subList(1, words.size()) : words;
            if (!telling.isEmpty() && !(!steps.isEmpty() && EMPTY_STEPS.contains(String.join("", telling)))) {
                steps.add(telling);
            }
        }
        return new Address(text, steps.isEmpty() ? List.of(List.of("value")) : steps);
    }

    /** The words of its last steps. */
    List<String> words(int count) {
        return steps.subList(Math.max(0, steps.size() - count), steps.size()).stream()
                .flatMap(List::stream)
                .toList();
    }

    String name() {
        return String.join("", words(1));
    }

    /** Whether it is one of several like it, as a skill's speed or a drop's chance is. */
    boolean isOneOfMany() {
        return text.contains("[") || INSIDE_A_LIST.matcher(text).matches();
    }

    /** Whether it is an XML attribute such as the amount of {@code <resource name="gold" amount="75"/>}. */
    boolean isNamedAmount() {
        return text.matches("[^\\[]*\\[@name='[^']*']/@(amount|value)");
    }

    boolean isWorthLinking() {
        return !ENGINES_OWN.matcher(text).matches()
                && !INSIDE_A_LIST.matcher(text).matches();
    }

    /** Whether it is the first item of a list, as a value for each level or tier is. */
    boolean isFirstOfAList() {
        return steps.size() > 1 && text.endsWith("/0");
    }

    /** The list that it is an item of. */
    Address list() {
        return new Address(StringUtils.substringBeforeLast(text, "/"), parent());
    }

    /** An XPath without what tells a tag from its like, which then leads to the first of them. */
    String withoutTests() {
        return text.replaceAll("\\[[^\\]]*]", "");
    }

    /** Its steps but the last. */
    List<List<String>> parent() {
        return steps.subList(0, steps.size() - 1);
    }
}
