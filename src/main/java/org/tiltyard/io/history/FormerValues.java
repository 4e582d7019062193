package org.tiltyard.io.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.store.HiddenFolder;
import org.tiltyard.io.store.Transaction;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.JsonTrees;

/**
 * The values that a pack used to have, kept in its hidden folder. A sheet whose export is not on record, such as one from a
 * colleague's copy of the pack, is out of date where it still holds one of them.
 *
 * <p>Each save also keeps the tables as it left them. That shows what an editor or version control has replaced since.
 */
public final class FormerValues {
    private static final String FILE = "exports/former-values.json";
    private static final String BY_PATH = "byPath";
    private static final String LAST_SAVED = "lastSaved";
    private static final int MOST_PATHS = 20_000;
    private static final int MOST_FOR_A_PATH = 20;

    /** Lists of values by path, with the path that changed last at the end. */
    private final ObjectNode byPath;

    private FormerValues(ObjectNode byPath) {
        this.byPath = byPath;
    }

    /** @param folder null for the shipped pack, which is never saved */
    public static FormerValues of(@Nullable Path folder, Pack now) {
        return parse(folder == null ? null : bytesOf(HiddenFolder.file(folder, FILE)), now);
    }

    /** Has a save also record what it replaces, and what it leaves. */
    public static void record(Transaction save, Path folder, Pack before, Pack after) {
        Path file = HiddenFolder.file(folder, FILE);
        byte[] stored = bytesOf(file);
        FormerValues former = parse(stored, before);
        former.addReplaced(before, after);
        former.dropOldest();
        save.replace(file, stored, former.toBytes(after));
    }

    /** Whether a change would put back a value that has been replaced. */
    public boolean isUndoneBy(Difference change) {
        return byPath.path(change.path().toString())
                .valueStream()
                .anyMatch(former -> JsonTrees.same(former, change.after()));
    }

    private void addReplaced(Pack before, Pack after) {
        Difference.between(before, after).stream()
                .filter(change -> !change.path().isRow())
                .forEach(this::add);
    }

    private void add(Difference change) {
        String path = change.path().toString();
        ArrayNode values = byPath.remove(path) instanceof ArrayNode known ? known : byPath.arrayNode();
        if (values.size() >= MOST_FOR_A_PATH) {
            // The first value stays, since most copies of a pack start from it.
            values.remove(1);
        }
        byPath.set(path, values.add(change.before()));
    }

    private void dropOldest() {
        byPath.remove(byPath.propertyStream()
                .limit(Math.max(0, byPath.size() - MOST_PATHS))
                .map(Map.Entry::getKey)
                .toList());
    }

    /** The tables are left out where they would make the record too large to read again. */
    private byte[] toBytes(Pack saved) {
        ObjectNode record = JsonNodeFactory.instance.objectNode().set(BY_PATH, byPath);
        ObjectNode tables = record.putObject(LAST_SAVED);
        Tables.ALL.forEach(table -> tables.set(table.name(), saved.tree(table)));
        byte[] whole = record.toString().getBytes(UTF_8);
        return whole.length <= Disk.MOST_BYTES
                ? whole
                : record.without(LAST_SAVED).toString().getBytes(UTF_8);
    }

    /** A damaged record counts as empty, since it must never stop a save. */
    private static FormerValues parse(byte @Nullable [] bytes, Pack now) {
        try {
            JsonNode record = bytes == null ? MissingNode.getInstance() : JsonTrees.read(bytes);
            if (record.path(BY_PATH) instanceof ObjectNode stored) {
                FormerValues former = new FormerValues(stored);
                former.addReplaced(asLastSaved(record.path(LAST_SAVED), now), now);
                return former;
            }
        } catch (IOException | BadInput damaged) {
            // The next save writes it afresh.
        }
        return new FormerValues(JsonNodeFactory.instance.objectNode());
    }

    private static Pack asLastSaved(JsonNode tables, Pack now) {
        Map<ValuePath, JsonNode> changedSince = new LinkedHashMap<>();
        for (Table<?> table : Tables.ALL) {
            JsonNode rows = now.tree(table);
            tables.path(table.name()).forEachEntry((id, row) -> {
                if (rows.has(id) && !JsonTrees.same(row, rows.get(id))) {
                    changedSince.put(table.path(id), row);
                }
            });
        }
        return now.with(new Variant(changedSince));
    }

    private static byte @Nullable [] bytesOf(Path file) {
        return Files.isRegularFile(file) ? Disk.read(file) : null;
    }
}
