package org.tiltyard.io.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.schema.problem.BadInput;

/**
 * One window's unsaved edits, kept against a crash. The file is a zip of the pack as it was saved and as it was edited: the
 * first lets the edits be merged with whatever the folder holds by then, and a person can rescue the second by hand.
 */
public record KeptEdits(PackSource saved, PackSource edited) {
    private static final String SAVED = "saved/";
    private static final String EDITED = "edited/";
    /** Names the pack. It is written last, so a file without it was cut short. */
    private static final String LABEL = "pack.txt";

    /** Where the windows on a pack keep their copies. */
    public static KeptFile.Series of(Path stateFolder, PackFolder pack) {
        return new KeptFile.Series(stateFolder, "edits-" + UUID.nameUUIDFromBytes(labelOf(pack)), ".zip");
    }

    public static byte[] bytesOf(PackFolder pack, Map<String, byte[]> edited) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            add(zip, SAVED, pack.source().copyFor(pack.pack()));
            add(zip, EDITED, edited);
            add(zip, "", Map.of(LABEL, labelOf(pack)));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /** @throws BadInput when it is damaged */
    public static KeptEdits read(Path file, PackFolder pack) {
        Map<String, byte[]> entries = entriesOf(file);
        if (!entries.containsKey(LABEL)) {
            throw damaged(file);
        }
        return new KeptEdits(pack.readCopy(under(SAVED, entries)), pack.readCopy(under(EDITED, entries)));
    }

    private static Map<String, byte[]> entriesOf(Path file) {
        Map<String, byte[]> entries = new HashMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(Disk.read(file)))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                entries.put(entry.getName(), zip.readNBytes(Disk.MOST_BYTES));
            }
        } catch (IOException | IllegalArgumentException garbled) {
            throw damaged(file);
        }
        return entries;
    }

    private static BadInput damaged(Path file) {
        return BadInput.of("The file is garbled or cut short.").at(file.toString());
    }

    private static void add(ZipOutputStream zip, String folder, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            zip.putNextEntry(new ZipEntry(folder + file.getKey()));
            zip.write(file.getValue());
        }
    }

    private static FileSet under(String folder, Map<String, byte[]> entries) {
        return FileSet.of(entries.entrySet().stream()
                .filter(entry -> entry.getKey().startsWith(folder))
                .collect(Collectors.toMap(entry -> entry.getKey().substring(folder.length()), Map.Entry::getValue)));
    }

    private static byte[] labelOf(PackFolder pack) {
        return pack.location()
                .map(Path::toString)
                .orElse("The pack built into Tiltyard")
                .getBytes(UTF_8);
    }
}
