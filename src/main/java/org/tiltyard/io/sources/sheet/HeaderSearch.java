package org.tiltyard.io.sources.sheet;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.tiltyard.io.sheets.grid.Grid;
import org.tiltyard.io.sources.data.RowQuery;
import org.tiltyard.pack.model.RowIds;

/** Finds a sheet's header, and the columns that a heading names. */
final class HeaderSearch {
    private static final String NOT_SPELLING = " \t\n\r\u00A0_-";
    private static final Pattern STARTS_AS_A_NUMBER = Pattern.compile("[+-]?[.,]?\\d");

    /** A title, notes and empty lines are fewer than this. */
    static final int LINES_TO_A_HEADER = 50;

    private HeaderSearch() {}

    /** Whatever stands above the header is a title. A title may mention the key, so the other headings count too. */
    static Optional<Grid.Line> among(List<Grid.Line> lines, RowQuery query) {
        List<String> keys = query.keys().isEmpty() ? List.of("id") : query.keys();
        Predicate<Grid.Line> hasKeys =
                line -> keys.stream().allMatch(key -> !columnsOf(line, key).isEmpty());
        Optional<Grid.Line> keyed = lines.stream()
                .dropWhile(hasKeys.negate())
                .limit(LINES_TO_A_HEADER)
                .filter(hasKeys)
                .max(Comparator.comparingLong((Grid.Line line) -> query.values().stream()
                                .filter(value -> !columnsOf(line, value).isEmpty())
                                .count())
                        .thenComparing(line -> headingsIn(line) > 1));
        if (keyed.isPresent() || !query.keys().isEmpty()) {
            return keyed;
        }
        List<Grid.Line> first = lines.subList(0, Math.min(lines.size(), LINES_TO_A_HEADER));
        long most = first.stream().mapToLong(HeaderSearch::headingsIn).max().orElse(0);
        return IntStream.range(0, first.size())
                .filter(place ->
                        most > 0 && 4 * headingsIn(first.get(place)) >= 3 * most && !groupsColumns(first, place))
                .mapToObj(first::get)
                .findFirst();
    }

    /** A row of titles such as Attack and Defence stands over a header that has more different words, and numbers below it. */
    private static boolean groupsColumns(List<Grid.Line> lines, int place) {
        return place + 2 < lines.size()
                && !hasNumbers(lines.get(place + 1))
                && wordsIn(lines.get(place + 1)) > wordsIn(lines.get(place))
                && lines.stream().skip(place + 2L).anyMatch(HeaderSearch::hasNumbers);
    }

    private static boolean hasNumbers(Grid.Line line) {
        return line.cells().stream().filter(cell -> !cell.isEmpty()).count() > headingsIn(line);
    }

    private static long wordsIn(Grid.Line line) {
        return line.cells().stream().filter(cell -> !cell.isEmpty()).distinct().count();
    }

    static long headingsIn(Grid.Line line) {
        return line.cells().stream()
                .filter(cell -> !cell.isEmpty()
                        && !STARTS_AS_A_NUMBER.matcher(cell.text()).lookingAt())
                .count();
    }

    /** The exact spelling wins. Otherwise a heading may differ in case, and in how its words are parted. */
    static List<Integer> columnsOf(Grid.Line line, String heading) {
        String wanted = folded(heading);
        List<Integer> alike = IntStream.range(0, line.cells().size())
                .filter(column -> !line.cell(column).isEmpty()
                        && folded(line.cell(column).text()).equals(wanted))
                .boxed()
                .toList();
        List<Integer> exact = alike.stream()
                .filter(column -> line.cell(column).text().equals(heading))
                .toList();
        return exact.isEmpty() ? alike : exact;
    }

    private static String folded(String heading) {
        return StringUtils.replaceChars(RowIds.folded(heading), NOT_SPELLING, "");
    }
}
