package org.tiltyard.io.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.combat.stats.KnobRow;
import org.tiltyard.combat.stats.LookupRow;
import org.tiltyard.combat.stats.StatRow;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.json.TreeFile;
import org.tiltyard.io.mana.Entry;
import org.tiltyard.io.packs.text.XmlTables;
import org.tiltyard.io.sheets.grid.CsvGrid;
import org.tiltyard.io.sheets.grid.Grid;
import org.tiltyard.io.sheets.grid.XlsxGrid;
import org.tiltyard.io.text.EncodedText;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.shape.Table;
import org.tiltyard.schema.text.Names;

/**
 * A file to import.
 *
 * @param table null, for the one that the file or each of its sheets is named after
 * @param encoding that of a text which has no byte order mark; null for UTF-8
 */
public record TableFile(
        Path path, @Nullable Table<?> table, @Nullable Charset encoding) {
    static final String ENCODING_ADVICE = "Save the file as UTF-8, or choose its encoding, most often windows-1252"
            + " (in a command, --encoding windows-1252).";

    private static final String LEFT_OUT = "#";

    /** A file called "Troop stats" or a sheet called "Lookups" may well hold something else than these tables. */
    private static final List<Table<?>> EVERYDAY_NAMES = List.of(StatRow.TABLE, LookupRow.TABLE, KnobRow.TABLE);

    private static final byte[] OLE2_SIGNATURE = HexFormat.of().parseHex("D0CF11E0A1B11AE1");
    private static final String NAME_THE_TABLE =
            "Name it after its table, or choose the table (in a command, --table moves).";

    void readInto(Importer importer) {
        byte[] bytes = Disk.read(path);
        if (ArrayUtils.startsWith(bytes, OLE2_SIGNATURE)) {
            throw refusal("This is an old XLS workbook, or one with a password. Save it as XLSX, without one.");
        }
        String kind = ZipArchiveInputStream.matches(bytes, bytes.length)
                ? "xlsx"
                : FilenameUtils.getExtension(name()).toLowerCase(Locale.ROOT);
        switch (kind) {
            case "xlsx" -> readWorkbook(XlsxGrid.allIn(name(), bytes), importer);
            case "xml" -> readXml(XmlTables.of(path), importer);
            case "json" -> readJson(TreeFile.json(name(), bytes, encoding, ENCODING_ADVICE), ownTable(), importer);
            default -> readGrid(CsvGrid.of(name(), text(bytes)), ownTable(), importer);
        }
    }

    private void readWorkbook(List<XlsxGrid> sheets, Importer importer) {
        List<XlsxGrid> named = sheets.stream()
                .filter(sheet -> tableOf(sheet)
                        .filter(own -> table == null || own.equals(table))
                        .isPresent())
                .toList();
        List<XlsxGrid> taken = named.isEmpty() ? List.of(onlyTableAmong(sheets)) : named;
        for (XlsxGrid sheet : sheets) {
            if (taken.contains(sheet)) {
                readGrid(sheet, tableOf(sheet).orElseGet(this::ownTable), importer);
            } else if (table == null) {
                refuseIfMisnamed(sheet);
                importer.note(sheet.place(), "This sheet is passed over, as no table has its name.");
            } else {
                importer.note(sheet.place(), "This sheet is passed over, as only " + table.name() + " was asked for.");
            }
        }
    }

    /** To save the other sheets without one that holds a table would leave the pack half imported. */
    private static void refuseIfMisnamed(XlsxGrid sheet) {
        Optional<Grid.Line> header = sheet.name().startsWith(LEFT_OUT) ? Optional.empty() : headerOf(sheet);
        Optional<String> meant = header.flatMap(line -> Names.misspelt(
                        sheet.name(), Tables.ALL.stream().map(Table::name).toList())
                .or(() -> Header.likeliestTable(line).map(Table::name)));
        if (meant.isPresent()) {
            throw BadInput.of(
                            "This sheet seems to hold " + meant.get() + ", but is not named so. Name it after its table"
                                    + " or, to leave it out, start its name with " + LEFT_OUT + ".")
                    .at(sheet.place());
        }
    }

    /** The sheet to read where none has a table's name, as in a new workbook. */
    private XlsxGrid onlyTableAmong(List<XlsxGrid> sheets) {
        List<XlsxGrid> headed = sheets.stream()
                .filter(sheet -> !sheet.name().startsWith(LEFT_OUT))
                .filter(sheet -> tableOf(sheet).isEmpty()
                        && (sheets.size() == 1 || headerOf(sheet).isPresent()))
                .toList();
        if (headed.size() != 1) {
            throw refusal("No sheet is named after " + (table == null ? "a table" : table.name()) + ". Its sheets are: "
                    + sheets.stream().map(XlsxGrid::name).collect(joining(", ")) + ".");
        }
        return headed.get(0);
    }

    private void readGrid(Grid grid, Table<?> held, Importer importer) {
        importer.take(path, held, intake -> GridRows.read(grid, held, intake));
    }

    private void readJson(TreeFile file, Table<?> held, Importer importer) {
        importer.take(path, held, intake -> TreeRows.readJson(file, held, intake));
    }

    private void readXml(XmlTables tableFiles, Importer importer) {
        List<Table<?>> held = tableFiles.entries().values().stream()
                .<Table<?>>map(Entry::table)
                .distinct()
                .toList();
        if (held.isEmpty() || (table != null && !held.contains(table))) {
            throw refusal("It holds no " + (table == null ? "monsters or items" : table.name()) + ".");
        }
        tableFiles.ownProblems().forEach(importer::note);
        for (Table<?> each : held) {
            if (table == null || each.equals(table)) {
                importer.take(path, each, intake -> TreeRows.readXml(tableFiles, each, intake));
            } else {
                importer.note(
                        name(), "Its " + each.name() + " are passed over, as only " + table.name() + " was asked for.");
            }
        }
    }

    /** The chosen table, or the one that the file's name mentions, as {@code Balance - Moves (2).csv} does. */
    private Table<?> ownTable() {
        if (table != null) {
            return table;
        }
        String words = "-" + Names.kebab(FilenameUtils.getBaseName(name())).replaceAll("[^a-z]+", "-") + "-";
        List<Table<?>> mentioned = Tables.ALL.stream()
                .filter(each -> words.contains("-" + each.name() + "-"))
                .toList();
        if (mentioned.size() > 1) {
            mentioned = mentioned.stream()
                    .filter(each -> !EVERYDAY_NAMES.contains(each))
                    .toList();
        }
        if (mentioned.size() != 1) {
            throw refusal("The file's name does not tell which table it holds. " + NAME_THE_TABLE);
        }
        return mentioned.get(0);
    }

    private static Optional<Table<?>> tableOf(XlsxGrid sheet) {
        return Tables.ALL.stream()
                .filter(each -> !sheet.name().startsWith(LEFT_OUT)
                        && Column.key(each.name()).equals(Column.key(sheet.name())))
                .filter(each -> !EVERYDAY_NAMES.contains(each)
                        || headerOf(sheet)
                                .filter(line -> Header.fits(line, each))
                                .isPresent())
                .findFirst();
    }

    private static Optional<Grid.Line> headerOf(Grid sheet) {
        List<Grid.Line> found = new ArrayList<>();
        sheet.forEachLine(line -> {
            if (found.isEmpty() && Header.isOn(line)) {
                found.add(line);
            }
        });
        return found.stream().findFirst();
    }

    private String text(byte[] bytes) {
        return EncodedText.decode(name(), bytes, requireNonNullElse(encoding, UTF_8), ENCODING_ADVICE)
                .text();
    }

    private String name() {
        return String.valueOf(path.getFileName());
    }

    private BadInput refusal(String message) {
        return BadInput.of(message).at(name());
    }
}
