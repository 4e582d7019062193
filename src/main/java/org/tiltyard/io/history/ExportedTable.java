package org.tiltyard.io.history;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tiltyard.pack.edit.Merge;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.JsonTrees;

/**
 * A table as it stood in a file that left the pack.
 *
 * @param rows the values that the file and the pack are known to have shared, by id
 * @param pending the file's other values, which the pack may never have saved: those of {@code --set}, or of an import
 *     that was undone
 * @param otherParts for XML, the text of each entry's parts that are the game's own, by id and then by name
 * @param worked the rows with formulas or a base, as a spreadsheet was given them, by id
 * @param exported false for a copy that was first seen when it was imported
 * @param edited the paths of the values that the file's imports have changed since it was exported
 */
public record ExportedTable(
        Table<?> table,
        JsonNode rows,
        Variant pending,
        JsonNode otherParts,
        JsonNode worked,
        boolean exported,
        List<String> edited) {
    /** @param inFile the pack whose values the file holds */
    public static ExportedTable of(
            Table<?> table, Pack shared, Pack inFile, JsonNode otherParts, JsonNode worked, boolean exported) {
        Variant pending =
                Difference.variant(shared, inFile).where(path -> path.table().equals(table.name()));
        return new ExportedTable(table, shared.tree(table), pending, otherParts, worked, exported, List.of());
    }

    public ExportedTable withEdited(List<String> paths) {
        return new ExportedTable(table, rows, pending, otherParts, worked, exported, paths);
    }

    public static JsonNode workedRows(Pack pack, Table<?> table, int level) {
        ObjectNode rows = JsonNodeFactory.instance.objectNode();
        pack.rowsOf(table.name()).forEach((id, row) -> {
            if (!row.isPlain()) {
                rows.set(id, row.worked(pack, level).tree());
            }
        });
        return rows;
    }

    /** A row's worked values as they stood in the file.  */
    public Optional<JsonNode> workedRow(String id) {
        return Optional.ofNullable(worked.get(id));
    }

    static ExportedTable from(Table<?> table, JsonNode json) {
        if (!json.path("rows").isObject()) {
            throw BadInput.of("It has no rows.");
        }
        return new ExportedTable(
                table,
                json.path("rows"),
                Variant.from(json.path("pending")),
                json.path("otherParts"),
                json.path("worked"),
                json.path("exported").asBoolean(),
                json.path("edited").valueStream().map(JsonNode::asText).toList());
    }

    ObjectNode toJson() {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("exported", exported);
        json.set("rows", rows);
        json.set("pending", pending.toJson());
        json.set("otherParts", otherParts);
        if (!worked.isEmpty()) {
            json.set("worked", worked);
        }
        edited.forEach(path -> json.withArrayProperty("edited").add(path));
        return json;
    }

    /**
     * The pack with this table as it was when the file and the pack last agreed. A pending value that the pack has never
     * taken up is left out, so that it still counts as an edit in the file.
     */
    public Pack baseFor(Pack pack) {
        Map<ValuePath, JsonNode> former = new LinkedHashMap<>();
        pack.ids(table).forEach(id -> former.put(table.path(id), NullNode.instance));
        rows.properties().forEach(row -> former.put(table.path(row.getKey()), row.getValue()));
        former.entrySet().removeIf(row -> JsonTrees.same(row.getValue(), Merge.valueAt(pack, row.getKey())));
        Pack shared = pack.with(new Variant(former));
        return shared.with(
                pending.where(path -> !JsonTrees.same(Merge.valueAt(shared, path), Merge.valueAt(pack, path))));
    }
}
