package org.tiltyard.pack.model;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;
import org.tiltyard.schema.value.ValueCursor;

/** Paths that name a field of many rows: {@code troops.*.health}, and {@code troops.@cavalry.health} for those with a tag. */
public final class ManyRows {
    private static final String TAGS = "tags";

    private ManyRows() {}

    /**
     * The path in each row that has such a field. A path of one row stands for itself.
     *
     * @throws BadInput when it matches nothing
     */
    public static List<ValuePath> expand(Pack pack, ValuePath path) {
        if (!path.isOfManyRows()) {
            return List.of(path);
        }
        List<ValuePath> paths = idsFor(pack, path).stream().map(path::inRow).toList();
        List<ValuePath> found = paths.stream()
                .filter(each -> pack.cursorIfAny(each).isPresent())
                .toList();
        try {
            // Where no row has the field, the first one says why.
            return found.isEmpty() ? List.of(pack.cursor(paths.get(0)).path()) : found;
        } catch (BadInput nowhere) {
            throw BadInput.of(path.toString(), nowhere.reason());
        }
    }

    /** The value at the first of those paths, which has the declaration that they share. */
    public static ValueCursor sample(Pack pack, ValuePath path) {
        return pack.cursor(expand(pack, path).get(0));
    }

    /**
     * The plain changes that work a formula of {@code value} on one field of some chosen rows. Each row gets the change
     * once, even when it is based on another of them.
     */
    public static Variant changeEach(Pack pack, List<ValuePath> paths, String formula) {
        return pack.builder().applyToAll(paths, TextNode.valueOf(formula)).plainChanges();
    }

    private static List<String> idsFor(Pack pack, ValuePath path) {
        Table<?> table = Tables.named(path.table());
        List<String> ids = pack.ids(table);
        if (ids.isEmpty()) {
            throw BadInput.of(path.toString(), "There are no " + table.name() + ".");
        }
        if (!path.id().startsWith("@")) {
            return ids;
        }
        String tag = path.id().substring(1);
        List<String> tagged = ids.stream()
                .filter(id -> tagsOf(pack, table.path(id)).anyMatch(tag::equals))
                .toList();
        if (tagged.isEmpty()) {
            List<String> known = ids.stream()
                    .flatMap(id -> tagsOf(pack, table.path(id)))
                    .distinct()
                    .toList();
            throw BadInput.of(
                    path.toString(),
                    "No row of " + table.name() + " has the tag \"" + tag + "\". " + Names.hint(tag, known));
        }
        return tagged;
    }

    private static Stream<String> tagsOf(Pack pack, ValuePath row) {
        return pack.cursorIfAny(row.child(TAGS)).stream()
                .flatMap(tags -> tags.value().valueStream())
                .map(JsonNode::asText);
    }
}
