package org.tiltyard.io.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.store.HiddenFolder;
import org.tiltyard.io.store.Transaction;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.text.JsonTrees;

/**
 * The values that a pack's saves have replaced, kept in its hidden folder. A sheet whose export is not on record, such as one
 * from a colleague's copy of the pack, is out of date where it still holds one of them.
 */
public final class FormerValues {
    private static final String FILE = "exports/former-values.json";
    private static final int MOST_PATHS = 20_000;
    private static final int MOST_FOR_A_PATH = 20;

    /** Lists of values by path, with the path that changed last at the end. */
    private final ObjectNode byPath;

    private FormerValues(ObjectNode byPath) {
        this.byPath = byPath;
    }

    /** @param folder null for the shipped pack, which is never saved */
    public static FormerValues of(@Nullable Path folder) {
        return parse(folder == null ? null : bytesOf(HiddenFolder.file(folder, FILE)));
    }

    /** Has a save also record what it replaces. */
    public static void record(Transaction save, Path folder, Pack before, Pack after) {
        List<Difference> replaced = Difference.between(before, after).stream()
                .filter(change -> !change.path().isRow())
                .toList();
        if (!replaced.isEmpty()) {
            Path file = HiddenFolder.file(folder, FILE);
            byte[] stored = bytesOf(file);
            FormerValues former = parse(stored);
            replaced.forEach(former::add);
            former.dropOldest();
            save.replace(file, stored, former.byPath.toString().getBytes(UTF_8));
        }
    }

    /** Whether a change would put back a value that a save has replaced. */
    public boolean isUndoneBy(Difference change) {
        return byPath.path(change.path().toString())
                .valueStream()
                .anyMatch(former -> JsonTrees.same(former, change.after()));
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

    /** A damaged record counts as empty, since it must never stop a save. */
    private static FormerValues parse(byte @Nullable [] bytes) {
        try {
            if (bytes != null && JsonTrees.read(bytes) instanceof ObjectNode stored) {
                return new FormerValues(stored);
            }
        } catch (IOException damaged) {
            // The next save writes it afresh.
        }
        return new FormerValues(JsonNodeFactory.instance.objectNode());
    }

    private static byte @Nullable [] bytesOf(Path file) {
        return Files.isRegularFile(file) ? Disk.read(file) : null;
    }
}
