package org.tiltyard.io.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.tiltyard.io.Disk;
import org.tiltyard.io.xml.Parser;
import org.tiltyard.schema.BadInput;

/** Opens a workbook: unpacks it within the limit of size, and hands the reader a {@link PlainPart} of each sheet. */
final class WorkbookParts {
    private static final String SHEET = "worksheet";
    private static final String STYLES = "stylesheet";

    /** How a script asks the next spreadsheet to work out the formulas. */
    private static final Pattern CALCULATE_ON_LOAD = Pattern.compile("fullCalcOnLoad\\s*=\\s*[\"'](1|true)");

    private WorkbookParts() {}

    /**
     * It reads from memory, so it holds nothing that needs closing.
     *
     * @throws BadInput when the bytes unpack to more than the limit
     */
    static ReadableWorkbook open(String file, byte[] bytes) throws IOException, XMLStreamException {
        Map<String, byte[]> parts = unpacked(file, bytes);
        boolean awaitsCalculation = parts.values().stream().anyMatch(WorkbookParts::asksForCalculation);
        // Styles may be left out, but the reader insists on them once it is asked for formats.
        boolean styled = parts.values().stream().anyMatch(part -> kindOf(part).equals(STYLES));
        return new ReadableWorkbook(
                new ByteArrayInputStream(repacked(parts, awaitsCalculation)), new ReadingOptions(styled, true));
    }

    /** The sizes that an archive declares may be false, so its parts are counted as they are unpacked. */
    private static Map<String, byte[]> unpacked(String file, byte[] bytes) throws IOException {
        Map<String, byte[]> parts = new LinkedHashMap<>();
        try (ZipFile archive = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get()) {
            int room = Disk.MOST_BYTES;
            for (ZipArchiveEntry entry : Collections.list(archive.getEntries())) {
                try (InputStream in = archive.getInputStream(entry)) {
                    byte[] part = in.readNBytes(room + 1);
                    room -= part.length;
                    parts.putIfAbsent(entry.getName(), part);
                }
                if (room < 0) {
                    throw BadInput.of("Unpacked, the workbook is larger than the limit of " + Disk.MOST_MEGABYTES
                                    + " MB.")
                            .at(file);
                }
            }
        }
        return parts;
    }

    private static byte[] repacked(Map<String, byte[]> parts, boolean awaitsCalculation)
            throws IOException, XMLStreamException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream archive = new ZipOutputStream(bytes)) {
            archive.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                boolean misread = Set.of(SHEET, STYLES).contains(kindOf(part.getValue()));
                archive.putNextEntry(new ZipEntry(part.getKey()));
                archive.write(misread ? PlainPart.of(part.getValue(), awaitsCalculation) : part.getValue());
            }
        }
        return bytes.toByteArray();
    }

    private static boolean asksForCalculation(byte[] part) {
        return kindOf(part).equals("workbook")
                && CALCULATE_ON_LOAD.matcher(new String(part, UTF_8)).find();
    }

    /** A part may have any name, so its root tells what it is. */
    private static String kindOf(byte[] part) {
        return Parser.rootNameOf(part)
                .map(root -> root.substring(root.indexOf(':') + 1))
                .orElse("");
    }
}
