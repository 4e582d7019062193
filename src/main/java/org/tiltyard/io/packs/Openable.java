package org.tiltyard.io.packs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.packs.text.PackFiles;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.sources.DataFormats;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.schema.problem.BadInput;

/** Tells what a path that a person wants to open is: a pack, or a game's data file that could be linked to one. */
public final class Openable {
    private Openable() {}

    /**
     * The pack that a path is, or is a file of. Nothing for a game's data file.
     *
     * @throws BadInput when it is a pack that cannot be opened
     */
    public static Optional<PackFolder> packAt(Path path) {
        String name = String.valueOf(path.getFileName());
        if (!Files.isRegularFile(path) || !DataFormats.isData(name)) {
            return Optional.of(PackFolder.open(path));
        }
        Path folder = requireNonNull(path.toAbsolutePath().getParent());
        boolean isXml = FilenameUtils.getExtension(name).equalsIgnoreCase("xml");
        if (!isXml && !PackFiles.isReadAtTheTop(name)) {
            return Optional.empty();
        }
        try {
            // Many games have an items.xml or a moves.json that is nothing like ours.
            return Optional.of(PackFolder.open(isXml ? path : folder))
                    .filter(pack -> !isXml || !pack.pack().units().isEmpty() || isAPack(folder));
        } catch (BadInput refusal) {
            if (isAPack(folder) && PackFiles.isReadAtTheTop(name)) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    private static boolean isAPack(Path folder) {
        return FileSet.in(folder).list("").stream()
                .anyMatch(name -> name.equalsIgnoreCase(PackSource.ABOUT) || name.equalsIgnoreCase(Sources.FILE));
    }
}
