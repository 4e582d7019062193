package org.tiltyard.io.sheets.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.xml.Parser;
import org.tiltyard.schema.problem.BadInput;

/** Opens a workbook within the limits of size, and hands the reader a {@link PlainPart} of each sheet. */
public final class WorkbookParts {
    /** Sheets are streamed, so they may be larger than a file. This has room for the most rows that a table may have. */
    private static final long MOST_SHEET_MEGABYTES = 512;

    private static final String SHEET = "worksheet";
    private static final String STYLES = "stylesheet";
    private static final String WORKBOOK = "workbook";
    private static final String RELATIONSHIPS = "relationships";

    /** Enough of a part to hold its root's name. */
    private static final int HEAD_LENGTH = 4096;

    /** How a script asks the next spreadsheet to work out the formulas. */
    private static final Pattern CALCULATE_ON_LOAD = Pattern.compile("fullCalcOnLoad\\s*=\\s*[\"'](1|true)");

    /** Strict Open XML has its own name for the links between parts, and the reader knows only the usual one. */
    private static final String STRICT_LINKS = "http://purl.oclc.org/ooxml/officeDocument/relationships";

    private static final String USUAL_LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private final ZipFile archive;
    private final Map<ZipArchiveEntry, String> kinds = new LinkedHashMap<>();
    private boolean awaitsCalculation;
    private boolean hasFormulas;

    /** @param hasFormulas which the reader cannot tell, since it is given only their stored values */
    record Opened(ReadableWorkbook reader, boolean hasFormulas) {}

    private WorkbookParts(ZipFile archive) {
        this.archive = archive;
    }

    /**
     * It reads from memory, so it holds nothing that needs closing.
     *
     * @throws BadInput when the bytes unpack to more than the limits
     */
    static Opened open(String file, byte[] bytes) throws IOException, XMLStreamException {
        try (ZipFile archive = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            WorkbookParts parts = new WorkbookParts(archive);
            parts.survey(file);
            // Styles may be left out, but the reader insists on them once it is asked for formats.
            boolean styled = parts.kinds.containsValue(STYLES);
            ReadableWorkbook reader =
                    new ReadableWorkbook(new ByteArrayInputStream(parts.repacked()), new ReadingOptions(styled, true));
            return new Opened(reader, parts.hasFormulas);
        }
    }

    /** Why a workbook whose parts unpack to these sizes cannot be read, if it cannot. */
    public static Optional<String> excess(long sheetBytes, long otherBytes) {
        if (sheetBytes > MOST_SHEET_MEGABYTES << 20) {
            return Optional.of(
                    "Unpacked, the workbook's sheets are larger than the limit of " + MOST_SHEET_MEGABYTES + " MB.");
        }
        return otherBytes > Disk.MOST_BYTES
                ? Optional.of("Unpacked, the workbook's texts and other parts are larger than the limit of "
                        + Disk.MOST_MEGABYTES + " MB.")
                : Optional.empty();
    }

    private void survey(String file) throws IOException {
        for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
            if (entry.equals(archive.getEntry(entry.getName()))) {
                kinds.put(entry, kindOf(entry));
            }
        }
        excess(sizeOf(true), sizeOf(false)).ifPresent(excess -> {
            throw BadInput.of(excess).at(file);
        });
        for (ZipArchiveEntry entry : partsOf(WORKBOOK)) {
            awaitsCalculation |= CALCULATE_ON_LOAD.matcher(markupOf(entry)).find();
        }
    }

    private byte[] repacked() throws IOException, XMLStreamException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream copy = new ZipOutputStream(bytes)) {
            copy.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<ZipArchiveEntry, String> part : kinds.entrySet()) {
                copy.putNextEntry(new ZipEntry(part.getKey().getName()));
                copy(part.getKey(), part.getValue(), CloseShieldOutputStream.wrap(copy));
            }
        }
        return bytes.toByteArray();
    }

    private void copy(ZipArchiveEntry entry, String kind, OutputStream out) throws IOException, XMLStreamException {
        try (InputStream in = read(entry)) {
            switch (kind) {
                case SHEET, STYLES -> hasFormulas |= PlainPart.copy(in, out, awaitsCalculation);
                case WORKBOOK, RELATIONSHIPS ->
                    out.write(markupOf(entry).replace(STRICT_LINKS, USUAL_LINKS).getBytes(ISO_8859_1));
                default -> in.transferTo(out);
            }
        }
    }

    private long sizeOf(boolean sheets) {
        return kinds.entrySet().stream()
                .filter(part -> part.getValue().equals(SHEET) == sheets)
                .mapToLong(part -> part.getKey().getSize())
                .reduce(0, Math::addExact);
    }

    private List<ZipArchiveEntry> partsOf(String kind) {
        return kinds.keySet().stream()
                .filter(entry -> kind.equals(kinds.get(entry)))
                .toList();
    }

    /** A part may have any name, so its root tells what it is. */
    private String kindOf(ZipArchiveEntry entry) throws IOException {
        try (InputStream in = read(entry)) {
            return Parser.rootNameOf(in.readNBytes(HEAD_LENGTH))
                    .map(root -> root.substring(root.indexOf(':') + 1))
                    .orElse("");
        }
    }

    /** One character for each byte, so that it can be written back as it was. */
    private String markupOf(ZipArchiveEntry entry) throws IOException {
        try (InputStream in = read(entry)) {
            return new String(in.readAllBytes(), ISO_8859_1);
        }
    }

    /** The size that an archive declares may be false, so no more than that is read. */
    private InputStream read(ZipArchiveEntry entry) throws IOException {
        return BoundedInputStream.builder()
                .setInputStream(archive.getInputStream(entry))
                .setMaxCount(Math.max(0, entry.getSize()))
                .get();
    }
}
