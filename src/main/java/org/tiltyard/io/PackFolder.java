package org.tiltyard.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.pack.Pack;
import org.tiltyard.schema.BadInput;

/**
 * A pack as it is stored.
 *
 * @param folder null for the copy in the jar, which cannot be saved in place
 */
public record PackFolder(@Nullable Path folder, PackSource source) {
    public static final String USUAL_FOLDER = "balance-data";
    private static final String IN_THE_JAR = "/shipped-pack";

    /** @throws BadInput with every error in the pack */
    public static PackFolder open(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw BadInput.of(Files.exists(folder) ? "This is a file. A pack is a folder." : "There is no such folder.")
                    .at(folder.toString());
        }
        FolderSave.in(folder).recover();
        PackSource source = PackSource.read(FileSet.in(folder));
        if (source.files().isEmpty()) {
            throw BadInput.of("This folder holds none of a pack's files. \"tiltyard new DIR\" starts a pack.")
                    .at(folder.toString());
        }
        return new PackFolder(folder, source);
    }

    /** The pack in the working directory, or else the shipped one. */
    public static PackFolder usual() {
        Path folder = Path.of(USUAL_FOLDER);
        return Files.isDirectory(folder) ? open(folder) : shipped();
    }

    public static synchronized PackFolder shipped() {
        try {
            URI location = requireNonNull(PackFolder.class.getResource(IN_THE_JAR + "/" + PackSource.ABOUT))
                    .toURI();
            if (!location.getScheme().equals("jar")) {
                return new PackFolder(
                        null,
                        PackSource.read(
                                FileSet.in(requireNonNull(Path.of(location).getParent()))));
            }
            try (FileSystem jar = FileSystems.newFileSystem(location, Map.of())) {
                return new PackFolder(null, PackSource.read(FileSet.in(jar.getPath(IN_THE_JAR))));
            }
        } catch (IOException | URISyntaxException damaged) {
            throw new IllegalStateException("The jar's own pack cannot be read", damaged);
        }
    }

    /**
     * Writes a whole pack into a folder that holds none.
     *
     * @throws BadInput when that would overwrite anything, or mix two packs
     */
    public static PackFolder create(Path folder, PackSource source) {
        Map<String, byte[]> files = source.files();
        Stream.concat(files.keySet().stream(), Stream.of(PackSource.ABOUT))
                .filter(name -> Files.exists(folder.resolve(name)))
                .findFirst()
                .ifPresent(name -> {
                    throw BadInput.of("It already holds " + name + ". Choose a new or empty folder.")
                            .at(folder.toString());
                });
        FolderSave.in(folder).save(files, List.of());
        return new PackFolder(folder, source);
    }

    public Pack pack() {
        return source.pack();
    }

    /**
     * Writes the files that differ, all or none.
     *
     * @throws BadInput when the pack has no folder, a file to be written has changed on disk, or the disk refuses
     */
    public PackFolder save(PackSource edited) {
        if (folder == null) {
            throw BadInput.of(
                    "This is the pack built into Tiltyard, which cannot be changed. Start your own with \"tiltyard new DIR\", and name it with --pack.");
        }
        Map<String, byte[]> before = source.files();
        Map<String, byte[]> written = new TreeMap<>(edited.files());
        List<String> deleted = before.keySet().stream()
                .filter(name -> !written.containsKey(name))
                .toList();
        written.entrySet().removeIf(file -> Arrays.equals(file.getValue(), before.get(file.getKey())));
        FileSet onDisk = FileSet.in(folder);
        for (String name :
                Stream.concat(written.keySet().stream(), deleted.stream()).toList()) {
            byte[] found = onDisk.read(name).orElse(null);
            if (!Arrays.equals(found, before.get(name)) && !Arrays.equals(found, written.get(name))) {
                throw BadInput.of("It has changed on disk since it was read, so nothing was saved.")
                        .at(name);
            }
        }
        FolderSave.in(folder).save(written, deleted);
        return new PackFolder(folder, edited);
    }
}
