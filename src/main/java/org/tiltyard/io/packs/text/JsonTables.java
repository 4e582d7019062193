package org.tiltyard.io.packs.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.json.JsonDocument;
import org.tiltyard.io.json.JsonLayout;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.pack.model.RowIds;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;

/** A pack's JSON tables: one file a table, or a folder with one file a row. */
public final class JsonTables {
    public static final String SUFFIX = ".json";

    private static final List<Table<?>> TABLES = Tables.ALL.stream()
            .filter(table -> table.storage() != Table.Storage.MANA_XML)
            .toList();

    /** By the path of the table or row that each holds. */
    private final Map<ValuePath, JsonDocument> documents = new LinkedHashMap<>();

    /** How each table's folder is spelt on disk, so that a new row goes beside the others. */
    private final Map<String, String> folders = new LinkedHashMap<>();

    private final Map<ValuePath, JsonNode> rows = new LinkedHashMap<>();
    private final List<Problem> problems = new ArrayList<>();
    private final List<String> topFiles;

    JsonTables(FileSet files) {
        List<String> names = files.list("");
        for (Table<?> table : TABLES) {
            if (table.storage() == Table.Storage.ONE_FILE) {
                // A pack made on Windows or macOS may spell its files' names in any case.
                names.stream()
                        .filter((table.name() + SUFFIX)::equalsIgnoreCase)
                        .forEach(name -> read(files, name, ValuePath.of(table.name())));
            } else {
                jsonFiles(files.list(table.name())).forEach(name -> readRow(files, name, table));
            }
        }
        topFiles = jsonFiles(names).toList();
    }

    /** A file's name without its folders and suffix. */
    public static String idOf(String name) {
        return name.substring(name.lastIndexOf('/') + 1).replaceFirst("(?i)\\.json$", "");
    }

    public static boolean isJson(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(SUFFIX);
    }

    /** Whether a file of this name, in the pack's own folder, holds a table. */
    public static boolean isTableFile(String name) {
        return TABLES.stream()
                .anyMatch(table ->
                        table.storage() == Table.Storage.ONE_FILE && name.equalsIgnoreCase(table.name() + SUFFIX));
    }

    /** The folders that hold one file a row. */
    public static List<String> rowFolders() {
        return TABLES.stream()
                .filter(table -> table.storage() == Table.Storage.FILE_PER_ROW)
                .map(Table::name)
                .toList();
    }

    Map<ValuePath, JsonNode> rows() {
        return rows;
    }

    /** @param linked the files that the pack reads as a game's own */
    List<Problem> problems(List<String> linked) {
        return Stream.concat(
                        problems.stream(),
                        topFiles.stream()
                                .filter(name -> !linked.contains(name))
                                .flatMap(name -> ifStray(name).stream()))
                .toList();
    }

    Optional<String> placeOf(ValuePath path) {
        JsonDocument table = documents.get(ValuePath.of(path.table()));
        if (table != null) {
            return Optional.of(
                    table.placeOf(path.steps().subList(1, path.steps().size())));
        }
        return path.isTable()
                ? Optional.empty()
                : Optional.ofNullable(documents.get(path.row())).map(row -> row.placeOf(path.fields()));
    }

    /** The file, line and column of a fault inside a formula. */
    Optional<String> columnOf(Problem problem) {
        ValuePath path = ValuePath.parse(problem.path());
        if (problem.character() == 0 || path.isTable()) {
            return Optional.empty();
        }
        JsonDocument table = documents.get(ValuePath.of(path.table()));
        return table != null
                ? table.placeOf(path.steps().subList(1, path.steps().size()), problem.character())
                : Optional.ofNullable(documents.get(path.row()))
                        .flatMap(row -> row.placeOf(path.fields(), problem.character()));
    }

    /** @param rowsOf gives a table's rows by id */
    Map<String, byte[]> filesFor(Function<Table<?>, ObjectNode> rowsOf) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Table<?> table : TABLES) {
            ObjectNode tree = rowsOf.apply(table);
            ValuePath whole = ValuePath.of(table.name());
            if (table.storage() == Table.Storage.FILE_PER_ROW) {
                tree.properties().forEach(row -> write(table.path(row.getKey()), row.getValue(), files));
            } else if (!tree.isEmpty() || documents.containsKey(whole)) {
                write(whole, tree, files);
            }
        }
        return files;
    }

    private void write(ValuePath holder, JsonNode tree, Map<String, byte[]> files) {
        JsonDocument document = documents.get(holder);
        if (document == null) {
            refuseChangeOfCase(holder);
            String name = holder.isRow()
                    ? folders.getOrDefault(holder.table(), holder.table()) + "/" + holder.id()
                    : holder.table();
            files.put(name + SUFFIX, JsonLayout.file(tree));
        } else {
            files.put(document.name(), document.rewritten(tree));
        }
    }

    /** On Windows and macOS the new file would be the old one, which the same save removes. */
    private void refuseChangeOfCase(ValuePath row) {
        for (ValuePath other : documents.keySet()) {
            if (RowIds.folded(other.toString()).equals(RowIds.folded(row.toString()))) {
                throw BadInput.of(
                        row.toString(),
                        "Its file would differ from that of " + other
                                + " only by case. Save it under another id first.");
            }
        }
    }

    /** File managers and sync tools leave copies such as "boss (1).json", which must not stop the pack from opening. */
    private void readRow(FileSet files, String name, Table<?> table) {
        folders.putIfAbsent(table.name(), name.substring(0, name.indexOf('/')));
        Optional<String> fault = RowIds.whyNot(idOf(name));
        if (fault.isPresent()) {
            problems.add(Problem.warning("", "This file is not read, because its name is not an id. " + fault.get())
                    .at(name));
        } else {
            read(files, name, table.path(idOf(name)));
        }
    }

    private void read(FileSet files, String name, ValuePath holder) {
        try {
            JsonDocument document = JsonDocument.parse(name, files.read(name).orElseGet(() -> new byte[0]));
            JsonDocument twin = documents.put(holder, document);
            if (twin != null) {
                throw BadInput.of(holder.toString(), twin.name() + " holds this too. Keep one of the two.")
                        .at(name);
            }
            if (holder.isRow()) {
                rows.put(holder, document.tree());
            } else {
                document.tree().properties().forEach(row -> rows.put(holder.child(row.getKey()), row.getValue()));
            }
        } catch (BadInput refusal) {
            problems.addAll(refusal.problems());
        }
    }

    /** A table under a misspelt name would otherwise be passed over in silence. */
    private static Optional<Problem> ifStray(String name) {
        List<String> known = Stream.concat(
                        Stream.of(PackSource.ABOUT, Sources.FILE),
                        TABLES.stream()
                                .filter(table -> table.storage() == Table.Storage.ONE_FILE)
                                .map(table -> table.name() + SUFFIX))
                .toList();
        return known.stream().anyMatch(name::equalsIgnoreCase)
                ? Optional.empty()
                : Optional.of(Problem.warning(
                                "", "This is not one of a pack's files, so it is not read. " + Names.hint(name, known))
                        .at(name));
    }

    /** Hidden files are editors' and systems' own. */
    static Stream<String> jsonFiles(List<String> names) {
        return names.stream()
                .filter(name -> name.toLowerCase(Locale.ROOT).endsWith(SUFFIX)
                        && !idOf(name).startsWith("."));
    }
}
