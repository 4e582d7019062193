package org.tiltyard.pack.linked;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Numbers;

/**
 * The rows of a pack that lie in a game's own files.
 *
 * @param leftOut the rows of those files that the pack lacks, each with the place and the cause
 */
public record LinkedRows(List<Link> links, Map<ValuePath, Link> rows, Map<ValuePath, String> leftOut) {
    public static final LinkedRows NONE = new LinkedRows(List.of(), Map.of(), Map.of());

    private static final String LEFT_OUT = " is left out of the pack: ";

    public Optional<Link> linkOf(ValuePath row) {
        return rows.isEmpty() ? Optional.empty() : Optional.ofNullable(rows.get(row));
    }

    public boolean feeds(Table<?> table) {
        return links.stream().anyMatch(link -> link.table().equals(table));
    }

    /** What to tell somebody who uses a row that is left out. */
    public Optional<String> whyLeftOut(ValuePath row) {
        return Optional.ofNullable(leftOut.get(row)).map(cause -> row.id() + LEFT_OUT + cause);
    }

    /**
     * A warning for each table that has rows left out, for work that seems to take in every row.
     *
     * @param work such as "The export"
     * @param tables none, for all of them
     */
    public List<Problem> leftOutOf(String work, List<Table<?>> tables) {
        return leftOut.keySet().stream()
                .collect(groupingBy(ValuePath::table, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .filter(count -> tables.isEmpty()
                        || tables.stream().anyMatch(table -> table.name().equals(count.getKey())))
                .map(count -> Problem.warning(
                        count.getKey(),
                        work + " lacks " + Numbers.counted(count.getValue(), "linked row") + " that cannot be read."))
                .toList();
    }

    /** A row that is left out stops only the matches that need it, whatever else refers to it. */
    public static Problem softened(Problem problem) {
        return problem.message().contains(LEFT_OUT) ? problem.asWarning() : problem;
    }

    /**
     * What an edit does to a row that no save could write.
     *
     * @param after null when the edit removes the row
     */
    public List<Problem> faultsOf(ValuePath row, @Nullable JsonNode after) {
        Link link = rows.get(row);
        if (link == null) {
            return after != null && leftOut.containsKey(row)
                    ? List.of(
                            Problem.error(
                                    row.toString(),
                                    "A game's file has a row of this id, which cannot be read. Mend it there, or choose another id."))
                    : List.of();
        }
        if (after == null) {
            return List.of(Problem.error(
                    row.toString(),
                    "This row lies in a game's file. Rows are added, renamed and removed in the game's own tools."));
        }
        return link.mapped().stream()
                .filter(field -> RowTrees.at(after, field.steps()).isMissingNode()
                        || RowTrees.at(after, field.steps()).isNull())
                .map(field -> Problem.error(
                        row + "." + field,
                        "This value lies in a game's file, so it cannot be taken away. To unlink it, change \""
                                + link.source() + "\" in sources.json."))
                .toList();
    }
}
