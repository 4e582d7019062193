package org.tiltyard.io.sources.sheet;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.sheets.grid.Cell;
import org.tiltyard.io.sheets.grid.Columns;
import org.tiltyard.io.sheets.grid.FormulaRange;
import org.tiltyard.io.sheets.grid.XlsxGrid;
import org.tiltyard.io.sheets.grid.XlsxText;
import org.tiltyard.io.sources.data.Literal;
import org.tiltyard.io.xml.Splice;
import org.tiltyard.io.xml.Tag;
import org.tiltyard.io.xml.XmlDocument;
import org.tiltyard.schema.problem.BadInput;

/** Changes cells of one sheet in a workbook. The rest of that sheet, and every other part, keep their bytes. */
final class WorkbookSplice {
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(\\.\\d+)?%?");

    /** The markup of a sheet takes far more memory than its values. */
    private static final int MOST_MEGABYTES = 128;

    /** @param old the cell as it was read */
    private record Change(Cell old, Literal value) {}

    private final String file;
    private final byte[] bytes;
    private final NavigableMap<Integer, NavigableMap<Integer, Change>> changes = new TreeMap<>();
    private @Nullable XlsxGrid sheet;

    WorkbookSplice(String file, byte[] bytes) {
        this.file = file;
        this.bytes = bytes;
    }

    void write(XlsxGrid holder, int row, int column, Cell old, Literal value) {
        sheet = holder;
        changes.computeIfAbsent(row, none -> new TreeMap<>()).put(column, new Change(old, value));
    }

    /** @throws BadInput when one of the cells holds a formula */
    byte[] bytes() {
        XlsxGrid changed = sheet;
        if (changed == null) {
            return bytes;
        }
        SeekableInMemoryByteChannel result = new SeekableInMemoryByteChannel();
        try (ZipFile archive = ZipFile.builder()
                        .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                        .get();
                ZipArchiveOutputStream copy = new ZipArchiveOutputStream(result)) {
            for (ZipArchiveEntry entry : Collections.list(archive.getEntriesInPhysicalOrder())) {
                if (entry.getName().equals(changed.partName())) {
                    ZipArchiveEntry fresh = new ZipArchiveEntry(entry.getName());
                    fresh.setTime(entry.getTime());
                    copy.putArchiveEntry(fresh);
                    copy.write(rewritten(changed, documentOf(archive, entry)));
                    copy.closeArchiveEntry();
                } else {
                    copy.addRawArchiveEntry(entry, archive.getRawInputStream(entry));
                }
            }
            copy.finish();
            return Arrays.copyOf(result.array(), (int) result.size());
        } catch (IOException damaged) {
            throw BadInput.of("This workbook is damaged. Open it in a spreadsheet, and save it as XLSX.")
                    .at(file);
        }
    }

    private XmlDocument documentOf(ZipFile archive, ZipArchiveEntry entry) throws IOException {
        if (entry.getSize() > MOST_MEGABYTES << 20) {
            throw BadInput.of("Unpacked, the sheet is larger than the limit of " + MOST_MEGABYTES + " MB for a save.")
                    .at(file);
        }
        try (InputStream in = archive.getInputStream(entry)) {
            return new XmlDocument(file, in.readNBytes((int) entry.getSize()));
        }
    }

    private byte[] rewritten(XlsxGrid changed, XmlDocument document) {
        Splice splice = new Splice(document);
        int number = 0;
        for (Tag row : childrenOf(document.root(), "sheetData").stream()
                .flatMap(data -> childrenOf(data, "row").stream())
                .toList()) {
            number = NumberUtils.toInt(row.word("r"), number + 1);
            NavigableMap<Integer, Change> left =
                    new TreeMap<>(changes.getOrDefault(number, Collections.emptyNavigableMap()));
            int column = -1;
            for (Tag cell : childrenOf(row, "c")) {
                column = cell.has("r") ? Columns.indexIn(cell.word("r")) : column + 1;
                refuseFormula(changed, cell, number, column);
                for (Map.Entry<Integer, Change> absent : left.headMap(column).entrySet()) {
                    splice.addBefore(cell, newCell(cell, number, absent.getKey(), absent.getValue()));
                }
                Optional.ofNullable(left.get(column)).ifPresent(change -> change(cell, change, splice, document));
                left.headMap(column, true).clear();
            }
            for (Map.Entry<Integer, Change> absent : left.entrySet()) {
                Tag last = childrenOf(row, "c").get(childrenOf(row, "c").size() - 1);
                splice.addAfter(last, newCell(last, number, absent.getKey(), absent.getValue()));
            }
        }
        return splice.bytes();
    }

    private void refuseFormula(XlsxGrid changed, Tag cell, int row, int column) {
        for (Tag formula : childrenOf(cell, "f")) {
            FormulaRange range = FormulaRange.of(formula.word("t"), formula.word("ref"), row, column);
            changes.subMap(row, true, range.lastRow(), true).forEach((number, cells) -> {
                for (int hit :
                        cells.subMap(column, true, range.lastColumn(), true).keySet()) {
                    throw BadInput.of(
                                    "The cell holds a formula, which a save would destroy. Change it in the spreadsheet, or link the cells that it is worked out from.")
                            .at(changed.place(number, hit));
                }
            });
        }
    }

    private static void change(Tag cell, Change change, Splice splice, XmlDocument document) {
        List<Tag> values = childrenOf(cell, "v");
        if (change.old().kind() == Cell.Kind.NUMBER && !change.value().isText() && values.size() == 1) {
            splice.setContent(values.get(0), numberOf(change.value()));
            return;
        }
        String kept = cell.attributes().stream()
                .filter(attribute -> !attribute.name().equals("t"))
                .map(attribute -> document.text().substring(attribute.gapStart(), attribute.end()))
                .collect(joining());
        splice.replace(cell, markupOf(cell, kept, change));
    }

    private static String newCell(Tag neighbour, int row, int column, Change change) {
        return markupOf(neighbour, " r=\"" + Columns.nameOf(column) + row + "\"", change);
    }

    /** A number that was typed as a text stays one, since that is how the game reads it. */
    private static String markupOf(Tag model, String attributes, Change change) {
        String prefix = model.name().substring(0, model.name().indexOf(':') + 1);
        String text = change.value().text();
        boolean isTruth = !change.value().isText()
                && text.matches("true|false")
                && (change.old().isEmpty() || model.word("t").equals("b"));
        boolean isNumber = !change.value().isText()
                && NUMBER.matcher(text).matches()
                && (change.old().isEmpty() || change.old().kind() == Cell.Kind.NUMBER);
        String inside =
                "<%1$sc%2$s t=\"inlineStr\"><%1$sis><%1$st xml:space=\"preserve\">%3$s</%1$st></%1$sis></%1$sc>";
        String value = StringEscapeUtils.escapeXml10(XlsxText.escaped(text));
        if (isTruth || isNumber) {
            inside = "<%1$sc%2$s" + (isTruth ? " t=\"b\"" : "") + "><%1$sv>%3$s</%1$sv></%1$sc>";
            value = isTruth ? (text.equals("true") ? "1" : "0") : numberOf(change.value());
        }
        return inside.formatted(prefix, attributes, value);
    }

    /** A cell that shows 80% holds 0.8. */
    private static String numberOf(Literal value) {
        return value.text().endsWith("%")
                ? new BigDecimal(StringUtils.chop(value.text()))
                        .movePointLeft(2)
                        .stripTrailingZeros()
                        .toPlainString()
                : value.text();
    }

    /** Some writers give every tag a prefix. */
    private static List<Tag> childrenOf(Tag parent, String name) {
        return parent.children().stream()
                .filter(child -> child.name().equals(name) || child.name().endsWith(":" + name))
                .toList();
    }
}
