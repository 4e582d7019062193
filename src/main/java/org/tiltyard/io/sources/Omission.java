package org.tiltyard.io.sources;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.text.Numbers;

/**
 * A row or a file of a source that cannot be read.
 *
 * @param row its path, or only its table where it has no id of its own
 * @param name what a message calls it
 * @param field our field whose value is at fault, or empty
 * @param cause with a remedy
 */
public record Omission(ValuePath row, String name, String field, String place, String cause) {
    /** What differs between rows that fail alike. */
    private static final Pattern PARTICULARS = Pattern.compile("\"[^\"]*\"|[-+]?\\d[\\d.,E-]*|(?<=, at ).*");

    private static final int MOST_NAMED = 40;

    /** One warning for each cause, at the first row that has it, which names the others. */
    static List<Problem> warningsOf(List<Omission> omissions) {
        Map<List<String>, List<Omission>> byCause = omissions.stream()
                .collect(Collectors.groupingBy(
                        each -> List.of(
                                each.row.table(),
                                each.field,
                                PARTICULARS.matcher(each.cause).replaceAll("")),
                        LinkedHashMap::new,
                        Collectors.toList()));
        return byCause.values().stream().map(Omission::warningOf).toList();
    }

    private static Problem warningOf(List<Omission> alike) {
        Omission first = alike.get(0);
        List<Omission> others = alike.subList(1, alike.size());
        List<String> names = others.stream().map(Omission::name).distinct().toList();
        String more = others.isEmpty()
                ? ""
                : " " + Numbers.count(others.size()) + " more " + (others.size() == 1 ? "is" : "are")
                        + " left out for the same cause: "
                        + names.stream().limit(MOST_NAMED).collect(joining(", "))
                        + (names.size() > MOST_NAMED ? ", …" : ".");
        String path =
                first.row.isRow() && !first.field.isEmpty() ? first.row + "." + first.field : first.row.toString();
        return Problem.warning(path, first.name + " is left out. " + first.cause + more)
                .at(first.place);
    }
}
