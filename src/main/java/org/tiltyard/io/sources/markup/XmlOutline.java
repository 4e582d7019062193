package org.tiltyard.io.sources.markup;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.tiltyard.io.xml.Attribute;
import org.tiltyard.io.xml.Tag;

/** Makes up XPaths from what a document holds, for proposing a source. */
final class XmlOutline {
    private static final List<String> TELLING_NAMES = List.of("type", "name", "id", "key", "class");
    private static final int MOST_ADDRESSES = 500;
    private static final int DEEPEST_ROWS = 4;
    private static final int FEWEST_NUMBERS = 2;

    private XmlOutline() {}

    /** Paths to the elements that could be rows. Those that hold the most numbers come first, and of those the outermost. */
    static List<String> rowPaths(Tag root) {
        Map<String, Long> numbers = new LinkedHashMap<>();
        survey(root, "/" + nameOf(root), 0, numbers);
        return numbers.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The path of each attribute and text inside a row. */
    static List<String> addresses(Tag row) {
        List<String> addresses = new ArrayList<>();
        collect(row, "", addresses);
        return addresses;
    }

    private static void survey(Tag parent, String path, int depth, Map<String, Long> numbers) {
        Map<String, List<Tag>> kinds = byName(parent);
        boolean areNamedByTag = kinds.size() > 1
                && kinds.size() == parent.children().size()
                && parent.children().stream().allMatch(child -> numbersIn(child) >= FEWEST_NUMBERS);
        if (areNamedByTag) {
            numbers.merge(
                    path + "/*",
                    parent.children().stream().mapToLong(XmlOutline::numbersIn).sum(),
                    Long::sum);
        }
        kinds.forEach((name, tags) -> {
            long count = tags.stream().mapToLong(XmlOutline::numbersIn).sum();
            if (count >= FEWEST_NUMBERS && (tags.size() > 1 || kinds.size() == 1)) {
                numbers.merge(path + "/" + name, count, Long::sum);
            }
            if (depth < DEEPEST_ROWS) {
                tags.forEach(tag -> survey(tag, path + "/" + name, depth + 1, numbers));
            }
        });
    }

    private static long numbersIn(Tag tag) {
        return tag.walk()
                .flatMap(each -> Stream.concat(
                        Stream.of(each.content()), each.attributes().stream().map(Attribute::value)))
                .filter(text -> NumberUtils.isParsable(text.strip()))
                .count();
    }

    private static void collect(Tag tag, String path, List<String> addresses) {
        tag.attributes().stream()
                .filter(attribute -> !attribute.name().startsWith("xmlns"))
                .forEach(attribute -> addresses.add(path + "@" + XmlTree.localName(attribute.name())));
        if (!tag.content().isBlank()) {
            addresses.add(path.isEmpty() ? "." : StringUtils.chop(path));
        }
        byName(tag).forEach((name, tags) -> {
            Set<String> seen = new HashSet<>();
            for (Tag child : tags) {
                // Of the tags that nothing tells apart, a path leads to the first.
                String step = name + testOf(child, tags.size() > 1);
                if (seen.add(step) && addresses.size() < MOST_ADDRESSES) {
                    collect(child, path + step + "/", addresses);
                }
            }
        });
    }

    /** What tells a tag from others of its name, such as {@code [@name='gold']}. A lone one may have such others in another row. */
    private static String testOf(Tag tag, boolean isRepeated) {
        for (String telling : TELLING_NAMES) {
            Optional<Attribute> own = tag.attribute(telling).filter(attribute -> isRepeated || isNamedNumber(tag));
            if (own.isPresent()) {
                return test("@" + XmlTree.localName(own.get().name()), own.get().value());
            }
            Optional<Tag> child = tag.child(telling).filter(any -> isRepeated);
            if (child.isPresent()) {
                return child.get()
                        .attribute("value")
                        .map(value -> test(nameOf(child.get()) + "/@" + value.name(), value.value()))
                        .orElseGet(() ->
                                test(nameOf(child.get()), child.get().content().strip()));
            }
        }
        return "";
    }

    /** Such as {@code <resource name="gold" amount="75"/>}. */
    private static boolean isNamedNumber(Tag tag) {
        return tag.has("name") && tag.children().isEmpty() && tag.attributes().size() <= 2 && numbersIn(tag) == 1;
    }

    private static String test(String path, String value) {
        return value.isEmpty() || value.contains("'") ? "" : "[" + path + "='" + value + "']";
    }

    private static Map<String, List<Tag>> byName(Tag parent) {
        return parent.children().stream()
                .collect(Collectors.groupingBy(XmlOutline::nameOf, LinkedHashMap::new, Collectors.toList()));
    }

    private static String nameOf(Tag tag) {
        return XmlTree.localName(tag.name());
    }
}
