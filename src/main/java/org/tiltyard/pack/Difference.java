package org.tiltyard.pack;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tiltyard.schema.JsonTrees;
import org.tiltyard.schema.Shape;
import org.tiltyard.schema.Spot;
import org.tiltyard.schema.Table;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;

/**
 * One value that differs between two packs. JSON's null stands for a row or value that is not there.
 */
public record Difference(ValuePath path, JsonNode before, JsonNode after) {
    /** Value by value where that can be, and whole where a row or a list has come, gone or changed its length. */
    public static List<Difference> between(Pack before, Pack after) {
        List<Difference> found = new ArrayList<>();
        for (Table<?> table : Tables.ALL) {
            Map<String, Row> old = before.rowsOf(table.name());
            Map<String, Row> fresh = after.rowsOf(table.name());
            fresh.forEach((id, row) -> {
                Row former = old.get(id);
                if (former == null) {
                    found.add(new Difference(
                            table.path(id), NullNode.instance, row.spot().value()));
                } else if (!former.equals(row)) {
                    compare(former.spot(), row.spot(), found);
                }
            });
            old.forEach((id, row) -> {
                if (!fresh.containsKey(id)) {
                    found.add(new Difference(table.path(id), row.spot().value(), NullNode.instance));
                }
            });
        }
        return found;
    }

    /** The changes that turn one pack into the other. */
    public static Variant variant(Pack before, Pack after) {
        return variant(between(before, after));
    }

    static Variant variant(List<Difference> differences) {
        Map<ValuePath, JsonNode> changes = new LinkedHashMap<>();
        differences.forEach(difference -> changes.put(difference.path(), difference.after()));
        return new Variant(changes);
    }

    private static void compare(Spot before, Spot after, List<Difference> found) {
        if (JsonTrees.same(before.value(), after.value())) {
            return;
        }
        List<Spot> old = before.children();
        List<Spot> fresh = after.children();
        boolean sameType =
                before.value().path(Shape.OneOf.TYPE).equals(after.value().path(Shape.OneOf.TYPE));
        if (old.isEmpty() || old.size() != fresh.size() || (before.shape() instanceof Shape.OneOf && !sameType)) {
            found.add(new Difference(after.path(), before.value(), after.value()));
            return;
        }
        for (int index = 0; index < old.size(); index++) {
            compare(old.get(index), fresh.get(index), found);
        }
    }
}
