package org.tiltyard.io.packs;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.files.FolderFiles;
import org.tiltyard.io.packs.text.JsonTables;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.Strictness;
import org.tiltyard.io.packs.text.XmlTables;
import org.tiltyard.io.store.Snapshot;
import org.tiltyard.schema.problem.BadInput;

/** Decides which files a path stands for, and reads them as a pack. */
final class PackOpener {
    private PackOpener() {}

    static PackFolder open(Path path, Strictness strictness) {
        return Files.isRegularFile(path) && !JsonTables.isJson(path.toString())
                ? openXml(path.toAbsolutePath(), strictness)
                : openFolder(path, strictness);
    }

    /** Nobody named the pack, so a problem in it must say which one it is. */
    static PackFolder usualFrom(Path workingFolder, Strictness strictness) {
        Optional<Path> found = PackSearch.from(workingFolder);
        try {
            return found.map(pack -> open(pack, strictness)).orElseGet(PackFolder::shipped);
        } catch (BadInput refusal) {
            Path here = workingFolder.toAbsolutePath().normalize();
            throw found.filter(pack -> here.startsWith(pack) && !here.equals(pack))
                    .map(pack -> refusal.map(problem -> problem.place().startsWith(pack.toString())
                            ? problem
                            : problem.at(pack + File.separator + problem.place())))
                    .orElse(refusal);
        }
    }

    /** A file brings the pack that it is part of. A game's folder may hold anything, so otherwise it opens alone. */
    private static PackFolder openXml(Path file, Strictness strictness) {
        Path folder = requireNonNull(file.getParent());
        String name = String.valueOf(file.getFileName());
        boolean inAPack = FileSet.in(folder).list("").stream().anyMatch(PackSource.ABOUT::equalsIgnoreCase);
        if (!inAPack && Files.isSymbolicLink(file)) {
            // A save does not follow a link out of its folder, so the file is opened where it lies.
            return openXml(Disk.realPath(file), strictness);
        }
        try {
            if (inAPack || XmlTables.isUsual(name)) {
                PackFolder whole = openFolder(folder, strictness);
                if (whole.source().xml().documents().containsKey(name)) {
                    return whole;
                }
            }
        } catch (BadInput elsewhere) {
            if (inAPack && XmlTables.isUsual(name)) {
                throw elsewhere;
            }
        }
        PackSource alone = Snapshot.read(folder, whole -> PackSource.readAlone(new FolderFiles(folder, whole), name));
        if (alone.pack().units().isEmpty() && alone.warnings().isEmpty()) {
            throw BadInput.of("This file has no <monster> or <item> under its root.")
                    .at(file.toString());
        }
        return new PackFolder(folder, alone, name);
    }

    private static PackFolder openFolder(Path folder, Strictness strictness) {
        if (!Files.isDirectory(folder)) {
            throw BadInput.of(
                            Files.exists(folder)
                                    ? "This is a file. A pack is a folder, or an attack XML file."
                                    : "There is no such folder.")
                    .at(folder.toString());
        }
        PackSource source = Snapshot.read(folder, whole -> PackSource.read(new FolderFiles(folder, whole), strictness));
        if (source.isEmpty()) {
            throw BadInput.of("This folder holds none of a pack's files. \"tiltyard new DIR\" starts a pack.")
                    .at(folder.toString());
        }
        return new PackFolder(folder, source);
    }
}
