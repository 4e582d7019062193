package org.tiltyard.io.sheets.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.tiltyard.io.sheets.grid.WorkbookParts.Link;

/**
 * A workbook's list of sheets, and the texts and number formats that they share.
 *
 * <p>Tiltyard reads these parts itself. The reader that comes with fastexcel hides the type of a formula's value, fails on
 * some formulas that are filled down, and takes a conditional format for a cell's own.
 */
final class Workbook {
    record Tab(String name, ZipArchiveEntry part) {}

    private final WorkbookParts parts;
    private final List<Tab> tabs = new ArrayList<>();
    private final List<Cell> texts = new ArrayList<>();

    /** One for each style, in the order of the styles' numbers. */
    private final List<NumberFormat> formats = new ArrayList<>();

    private boolean awaitsCalculation;

    Workbook(byte[] bytes) throws IOException, XMLStreamException {
        parts = new WorkbookParts(bytes);
        ZipArchiveEntry main = partOf(parts.linksOf(""), "officeDocument").orElseThrow();
        List<Link> links = parts.linksOf(main.getName());
        readTabs(parts.read(main), links);
        parts.checkSizes(tabs.stream().map(Tab::part).toList());
        Optional<ZipArchiveEntry> sharedStrings = partOf(links, "sharedStrings");
        if (sharedStrings.isPresent()) {
            readTexts(parts.read(sharedStrings.get()));
        }
        Optional<ZipArchiveEntry> styles = partOf(links, "styles");
        if (styles.isPresent()) {
            readFormats(parts.read(styles.get()));
        }
    }

    List<Tab> tabs() {
        return tabs;
    }

    PartReader read(Tab tab) throws IOException, XMLStreamException {
        return parts.readSheet(tab.part());
    }

    Cell text(int index) {
        return texts.get(index);
    }

    NumberFormat format(int style) {
        return style < formats.size() ? formats.get(style) : NumberFormat.GENERAL;
    }

    /** Whether the workbook's writer has left its formulas for the next spreadsheet to work out, as a script does. */
    boolean awaitsCalculation() {
        return awaitsCalculation;
    }

    private void readTabs(PartReader xml, List<Link> links) throws XMLStreamException {
        Map<String, ZipArchiveEntry> linked = new HashMap<>();
        links.forEach(link -> linked.put(link.id(), link.part()));
        while (xml.nextWithin(PartReader.ROOT)) {
            // A sheet with no link is an old macro module, which has no cells.
            if (xml.name().equals("sheet") && !xml.attribute("id").isEmpty()) {
                tabs.add(new Tab(
                        xml.attribute("name"),
                        Optional.ofNullable(linked.get(xml.attribute("id"))).orElseThrow()));
            } else if (xml.name().equals("calcPr")) {
                awaitsCalculation = xml.attribute("fullCalcOnLoad").matches("1|true");
            }
        }
        if (tabs.isEmpty()) {
            throw new XMLStreamException("A workbook has at least one sheet");
        }
    }

    private void readTexts(PartReader xml) throws XMLStreamException {
        while (xml.nextWithin(PartReader.ROOT, "si")) {
            texts.add(Cell.typed(XlsxText.unescaped(xml.richText())));
        }
    }

    /** Conditional formats and named styles have elements of the same names, but in other sections. */
    private void readFormats(PartReader xml) throws XMLStreamException {
        Map<Integer, NumberFormat> byId = new HashMap<>();
        while (xml.nextWithin(PartReader.ROOT)) {
            int section = xml.depth();
            if (xml.name().equals("numFmts")) {
                while (xml.nextWithin(section, "numFmt")) {
                    int id = xml.attribute("numFmtId", 0);
                    byId.put(id, NumberFormat.of(id, xml.attribute("formatCode")));
                }
            } else if (xml.name().equals("cellXfs")) {
                while (xml.nextWithin(section, "xf")) {
                    formats.add(byId.computeIfAbsent(xml.attribute("numFmtId", 0), id -> NumberFormat.of(id, "")));
                }
            }
        }
    }

    private static Optional<ZipArchiveEntry> partOf(List<Link> links, String kind) {
        return links.stream()
                .filter(link -> link.kind().equalsIgnoreCase(kind))
                .map(Link::part)
                .findFirst();
    }
}
