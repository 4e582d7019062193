package org.tiltyard.pack.edit;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.value.ValueCursor;

/**
 * Finds rows and values by words. A value is found when each word is part of its path, of its row's title, of a label on
 * the way to it, or of the text that it holds. Case, hyphens and the order of the words do not matter.
 */
public final class ValueSearch {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s._-]+");

    private ValueSearch() {}

    /**
     * The best first: the very path that was typed, with dots or spaces, then rows, then values.
     *
     * @param cancelled ends the search early, with what it has found
     */
    public static List<ValuePath> find(Pack pack, String query, int most, BooleanSupplier cancelled) {
        List<String> words = BETWEEN_WORDS
                .splitAsStream(query.toLowerCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
        Set<ValuePath> found = new LinkedHashSet<>();
        Stream.of(query, String.join(".", StringUtils.split(query)))
                .flatMap(typed -> pack.cursorIfAny(ValuePath.parse(typed)).stream())
                .forEach(cursor -> found.add(cursor.path()));
        Map<ValuePath, List<String>> unmatched = new LinkedHashMap<>();
        for (Table<?> table : Tables.ALL) {
            for (String id : pack.ids(table)) {
                ValuePath row = table.path(id);
                List<String> left = notIn(row + " " + pack.titleOf(row), words);
                if (left.isEmpty()) {
                    found.add(row);
                } else {
                    unmatched.put(row, left);
                }
            }
        }
        unmatched.forEach((row, left) -> {
            if (found.size() < most && !cancelled.getAsBoolean()) {
                findInside(pack.cursor(row), left, found);
            }
        });
        return found.stream().limit(most).toList();
    }

    private static void findInside(ValueCursor parent, List<String> words, Set<ValuePath> found) {
        for (ValueCursor cursor : parent.children()) {
            String held = cursor.value().isTextual() ? cursor.value().asText() : "";
            List<String> left = notIn(cursor.slot().name() + " " + cursor.slot().label() + " " + held, words);
            if (left.isEmpty()) {
                found.add(cursor.path());
            } else {
                findInside(cursor, left, found);
            }
        }
    }

    private static List<String> notIn(String text, List<String> words) {
        String plain = text.toLowerCase(Locale.ROOT).replace("-", "");
        List<String> left = new ArrayList<>(words);
        left.removeIf(plain::contains);
        return left;
    }
}
