package org.tiltyard.io.sheets.grid;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.tiltyard.io.files.Disk;
import org.tiltyard.schema.problem.BadInput;

/** A workbook's ZIP archive, and the links that lead from one of its parts to another. */
public final class WorkbookParts {
    /** Sheets are streamed, so they may be larger than a file. This has room for the most rows that a table may have. */
    private static final long MOST_SHEET_MEGABYTES = 512;

    /** @param kind the last word of the link's type, as in {@code styles} */
    record Link(String id, String kind, ZipArchiveEntry part) {}

    private final ZipFile archive;
    private final Map<String, ZipArchiveEntry> parts = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** It reads from memory, so it holds nothing that needs closing. */
    WorkbookParts(byte[] bytes) throws IOException {
        archive = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                .get();
        Collections.list(archive.getEntries()).forEach(part -> parts.putIfAbsent(part.getName(), part));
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

    /** @throws BadInput when these sheets, or all the other parts, unpack to more than their limit */
    void checkSizes(List<ZipArchiveEntry> sheets) {
        long sheetBytes = sizeOf(sheets);
        refuseExcess(sheetBytes, sizeOf(List.copyOf(parts.values())) - sheetBytes);
    }

    /** @param from a part's name, or nothing for the archive's own links. A link to a missing part is left out. */
    List<Link> linksOf(String from) throws IOException, XMLStreamException {
        String folder = FilenameUtils.getPath(from);
        ZipArchiveEntry list = parts.get(folder + "_rels/" + FilenameUtils.getName(from) + ".rels");
        if (list == null) {
            return List.of();
        }
        List<Link> links = new ArrayList<>();
        for (PartReader xml = read(list); xml.nextWithin(PartReader.ROOT); ) {
            String target = xml.attribute("Target");
            String name = FilenameUtils.normalize(target.startsWith("/") ? target.substring(1) : folder + target, true);
            ZipArchiveEntry part = name == null ? null : parts.get(name);
            if (part != null) {
                links.add(new Link(xml.attribute("Id"), FilenameUtils.getName(xml.attribute("Type")), part));
            }
        }
        return links;
    }

    /** Reads a part that is no sheet. Some are needed to tell which parts the sheets are, so each is held to the limit alone. */
    PartReader read(ZipArchiveEntry part) throws IOException, XMLStreamException {
        refuseExcess(0, part.getSize());
        return readSheet(part);
    }

    /** The size that an archive declares may be false, so no more than that is read. */
    PartReader readSheet(ZipArchiveEntry part) throws IOException, XMLStreamException {
        return new PartReader(BoundedInputStream.builder()
                .setInputStream(archive.getInputStream(part))
                .setMaxCount(Math.max(0, part.getSize()))
                .get());
    }

    private static long sizeOf(List<ZipArchiveEntry> parts) {
        return parts.stream().mapToLong(ZipArchiveEntry::getSize).reduce(0, Math::addExact);
    }

    private static void refuseExcess(long sheetBytes, long otherBytes) {
        excess(sheetBytes, otherBytes).ifPresent(excess -> {
            throw BadInput.of(excess);
        });
    }
}
