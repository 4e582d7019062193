package org.tiltyard.io.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.history.ExportHistory;
import org.tiltyard.io.history.ExportedTable;
import org.tiltyard.io.json.JsonLayout;
import org.tiltyard.io.mana.Entry;
import org.tiltyard.io.mana.OtherParts;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.JsonTables;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.XmlTables;
import org.tiltyard.io.xml.XmlDocument;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;

/** Writes tables out for a game or a spreadsheet. */
public final class Export {
    public enum Format {
        JSON,
        CSV,
        XLSX,
        XML
    }

    /** @param entries for XML, the pack's monsters and items */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Made(String name, byte[] bytes, List<Table<?>> tables, Map<ValuePath, Entry> entries) {
        JsonNode otherPartsOf(Table<?> table) {
            ObjectNode parts = JsonNodeFactory.instance.objectNode();
            entries.forEach((row, entry) -> {
                if (entry.table().equals(table)) {
                    parts.set(row.id(), new OtherParts(entry).texts());
                }
            });
            return parts;
        }
    }

    private Export() {}

    /**
     * @param tables none, for every table that has rows
     * @param source what the edited pack's rows are written into
     * @param level what a spreadsheet's formulas are worked out for. JSON keeps them as they are written
     * @param overwrite whether to replace a file that is not an untouched export
     * @return the names of the files written
     * @throws org.tiltyard.io.store.WouldOverwrite when there is such a file, and no leave to replace it
     */
    public static List<String> write(
            PackFolder stored,
            PackSource source,
            Pack edited,
            List<Table<?>> tables,
            Format format,
            int level,
            Path folder,
            boolean overwrite) {
        List<Table<?>> chosen = tables.isEmpty()
                ? Tables.ALL.stream()
                        .filter(table -> !edited.ids(table).isEmpty())
                        .toList()
                : tables.stream().distinct().toList();
        List<Made> made = switch (format) {
            case JSON -> json(source, edited, chosen);
            case CSV -> csv(edited, chosen, level);
            case XLSX -> xlsx(edited, chosen, level);
            case XML -> xml(source, edited, tables);
        };
        ExportHistory history = new ExportHistory(stored.folder(), stored.pack());
        Map<Path, byte[]> files = new LinkedHashMap<>();
        Map<Path, byte[]> records = new LinkedHashMap<>();
        for (Made each : made) {
            Path file = folder.resolve(each.name());
            if (each.bytes().length > Disk.MOST_BYTES) {
                throw BadInput.of("It would be larger than the limit of " + Disk.MOST_MEGABYTES
                                + " MB, and so could not be imported again.")
                        .at(file.toString());
            }
            files.put(file, each.bytes());
            each.tables()
                    .forEach(table -> records.putAll(history.recordOf(
                            file,
                            ExportedTable.of(
                                    table,
                                    stored.pack(),
                                    edited,
                                    each.otherPartsOf(table),
                                    ExportedTable.workedRows(edited, table, level),
                                    true))));
        }
        history.makeRoom();
        (overwrite ? stored.outputs().overwriting() : stored.outputs()).write(files, records);
        return made.stream().map(Made::name).toList();
    }

    /** A table that has a file of its own keeps that file's layout, so that only the tuned numbers differ. */
    private static List<Made> json(PackSource source, Pack edited, List<Table<?>> tables) {
        Map<String, byte[]> own = source.filesFor(edited);
        List<Made> files = new ArrayList<>();
        for (Table<?> table : tables) {
            String name = table.name() + JsonTables.SUFFIX;
            byte[] bytes = own.containsKey(name) && !edited.linked().feeds(table)
                    ? own.get(name)
                    : JsonLayout.file(edited.tree(table));
            files.add(new Made(name, bytes, List.of(table), Map.of()));
        }
        return files;
    }

    private static List<Made> csv(Pack edited, List<Table<?>> tables, int level) {
        return tables.stream()
                .map(table -> new Made(
                        table.name() + ".csv", Csv.write(Sheet.of(edited, table, level)), List.of(table), Map.of()))
                .toList();
    }

    /** One workbook, named after its table when it has only one. */
    private static List<Made> xlsx(Pack edited, List<Table<?>> tables, int level) {
        if (tables.isEmpty()) {
            throw BadInput.of("There is nothing to write: the pack has no rows. Name a table to get its empty sheet.");
        }
        List<Sheet> sheets =
                tables.stream().map(table -> Sheet.of(edited, table, level)).toList();
        String name = (sheets.size() == 1 ? sheets.get(0).name() : "tables") + ".xlsx";
        return List.of(new Made(name, Xlsx.write(sheets), tables, Map.of()));
    }

    /** The game's files under their own names, with only the edited values changed. */
    private static List<Made> xml(PackSource source, Pack edited, List<Table<?>> tables) {
        for (Table<?> table : tables) {
            if (table.storage() != Table.Storage.MANA_XML) {
                throw BadInput.of(
                        table.name(), "Only monsters and items can be written as XML. Choose another format.");
            }
        }
        XmlTables tableFiles = source.with(edited).xml();
        Map<String, XmlDocument> documents = new LinkedHashMap<>(tableFiles.documents());
        if (!tables.isEmpty()) {
            documents
                    .keySet()
                    .retainAll(tables.stream()
                            .flatMap(table -> tableFiles.filesOf(table).stream())
                            .collect(Collectors.toSet()));
        }
        if (documents.isEmpty()) {
            throw BadInput.of("There is nothing to write as XML: the pack has no such monsters or items.");
        }
        // A game may have thousands of included files. One that is imported alone is matched with its includer's
        // snapshot.
        List<Made> files = new ArrayList<>();
        documents.forEach((name, document) -> files.add(new Made(
                name,
                document.bytes(),
                Entry.TABLES.stream()
                        .filter(table -> tableFiles.isStart(name)
                                && tableFiles.filesOf(table).contains(name))
                        .toList(),
                tableFiles.isStart(name) ? tableFiles.entries() : Map.of())));
        return files;
    }
}
