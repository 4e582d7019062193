package org.tiltyard.ui.shell.finder;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;
import org.tiltyard.ui.widgets.Commands;
import org.tiltyard.ui.widgets.MenuAction;

/** Searches commands, rows and values by words, in any order and letter case. */
final class Findings {
    private Findings() {}

    /** Those that can be run now. One whose own name has all the words comes before one that needs its menu's. */
    static List<Finding> ofCommands(Commands commands, String query) {
        return commands.groups().stream()
                .flatMap(group -> group.shown().stream()
                        .filter(MenuAction::isAvailable)
                        .map(action -> new Finding(
                                Finding.Kind.COMMAND,
                                action.text() + (action.isTicked() ? "  ✓" : ""),
                                String.join(" › ", group.menu()),
                                action.keysText(),
                                action::run)))
                .filter(finding -> hasWords(finding.place() + " " + finding.title(), query))
                .sorted(Comparator.comparing(finding -> !hasWords(finding.title(), query)))
                .toList();
    }

    static List<Finding> inPack(Pack pack, List<ValuePath> found, Consumer<ValuePath> reveal) {
        return found.stream().map(path -> at(pack, path, reveal)).toList();
    }

    /** What is named exactly comes first, then what begins with the words. Otherwise commands come before rows. */
    static List<Finding> merged(List<Finding> commands, List<Finding> values, String query) {
        String wanted = plain(query);
        return Stream.concat(commands.stream(), values.stream())
                .sorted(Comparator.comparing(
                                (Finding finding) -> !plain(finding.title()).equals(wanted))
                        .thenComparing(finding -> !plain(finding.title()).startsWith(wanted)))
                .toList();
    }

    private static Finding at(Pack pack, ValuePath path, Consumer<ValuePath> reveal) {
        String row = pack.titleOf(path.row());
        Runnable go = () -> reveal.accept(path);
        if (path.isRow()) {
            return new Finding(Finding.Kind.ROW, row, path.toString(), "", go);
        }
        ValueCursor cursor = pack.cursor(path);
        String held = cursor.get().isSingle() ? cursor.get().text() : "";
        Stream<String> groups = path.parent().fields().stream().map(Names::spoken);
        String title = Stream.of(Stream.of(row), groups, Stream.of(cursor.slot().label()))
                .flatMap(steps -> steps)
                .collect(joining(" › "));
        return new Finding(Finding.Kind.VALUE, title, path.toString(), held, go);
    }

    /** Each word of the query must begin a word of the text, so that "arc" does not find "Search". */
    private static boolean hasWords(String text, String query) {
        String words = " " + plain(text);
        return Stream.of(plain(query).split(" ", -1)).allMatch(word -> words.contains(" " + word));
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", " ").strip();
    }
}
