package org.tiltyard.io;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.tiltyard.pack.Pack;
import org.tiltyard.pack.Tables;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Table;

/** Writes tables out for a game or a spreadsheet. */
public final class Export {
    public enum Format {
        JSON,
        CSV,
        XLSX,
        XML
    }

    private Export() {}

    /**
     * @param tables none, for every table that has rows
     * @return the names of the files written
     */
    public static List<String> write(
            PackSource source, Pack edited, List<Table<?>> tables, Format format, Path folder) {
        List<Table<?>> chosen = tables.isEmpty()
                ? Tables.ALL.stream()
                        .filter(table -> !edited.ids(table).isEmpty())
                        .toList()
                : tables;
        Map<String, byte[]> files = switch (format) {
            case JSON -> json(source, edited, chosen);
            case CSV -> csv(edited, chosen);
            case XLSX -> xlsx(edited, chosen);
            case XML -> xml(source, edited, tables);
        };
        FolderSave.in(folder).save(files, List.of());
        return List.copyOf(files.keySet());
    }

    /** A table that has a file of its own keeps that file's layout, so that only the tuned numbers differ. */
    private static Map<String, byte[]> json(PackSource source, Pack edited, List<Table<?>> tables) {
        Map<String, byte[]> own = source.filesFor(edited);
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (Table<?> table : tables) {
            String name = table.name() + JsonShelf.SUFFIX;
            files.put(name, Objects.requireNonNullElseGet(own.get(name), () -> JsonLayout.file(edited.tree(table))));
        }
        return files;
    }

    private static Map<String, byte[]> csv(Pack edited, List<Table<?>> tables) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        tables.forEach(table -> files.put(table.name() + ".csv", Csv.write(Sheet.of(edited, table))));
        return files;
    }

    /** One workbook, named after its table when it has only one. */
    private static Map<String, byte[]> xlsx(Pack edited, List<Table<?>> tables) {
        if (tables.isEmpty()) {
            throw BadInput.of("There is nothing to write: the pack has no rows. Name a table to get its empty sheet.");
        }
        List<Sheet> sheets =
                tables.stream().distinct().map(table -> Sheet.of(edited, table)).toList();
        return Map.of((sheets.size() == 1 ? sheets.get(0).name() : "tables") + ".xlsx", Xlsx.write(sheets));
    }

    /** The game's files under their own names, with only the edited values changed. */
    private static Map<String, byte[]> xml(PackSource source, Pack edited, List<Table<?>> tables) {
        for (Table<?> table : tables) {
            if (table.storage() != Table.Storage.GAME_FILE) {
                throw BadInput.of(
                        table.name(), "Only monsters and items can be written as XML. Choose another format.");
            }
        }
        XmlShelf shelf = source.with(edited).xml();
        Map<String, byte[]> files = new LinkedHashMap<>();
        shelf.documents().forEach((name, document) -> files.put(name, document.bytes()));
        if (!tables.isEmpty()) {
            files.keySet()
                    .retainAll(tables.stream()
                            .flatMap(table -> shelf.filesOf(table).stream())
                            .toList());
        }
        if (files.isEmpty()) {
            throw BadInput.of("There is nothing to write as XML: the pack has no such monsters or items.");
        }
        return files;
    }
}
