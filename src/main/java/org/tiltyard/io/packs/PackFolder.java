package org.tiltyard.io.packs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.files.FolderFiles;
import org.tiltyard.io.history.FormerValues;
import org.tiltyard.io.packs.text.JsonTables;
import org.tiltyard.io.packs.text.PackFiles;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.Strictness;
import org.tiltyard.io.packs.text.XmlTables;
import org.tiltyard.io.sources.KeptValues;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.io.store.Outputs;
import org.tiltyard.io.store.Snapshot;
import org.tiltyard.io.store.Transaction;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.problem.BadInput;

/**
 * A pack as it is stored.
 *
 * @param folder null for the copy in the jar, which cannot be saved in place
 * @param loneFile the XML file that was opened without the rest of its folder, if one was
 */
public record PackFolder(
        @Nullable Path folder, PackSource source, @Nullable String loneFile) {
    private static final String IN_THE_JAR = "/shipped-pack";

    public PackFolder(@Nullable Path folder, PackSource source) {
        this(folder, source, null);
    }

    /**
     * Opens a folder, or an XML file of any name.
     *
     * @throws BadInput with every error in the pack
     */
    public static PackFolder open(Path path) {
        return open(path, Strictness.WHOLE_PACK);
    }

    public static PackFolder open(Path path, Strictness strictness) {
        return Files.isRegularFile(path) && !JsonTables.isJson(path.toString())
                ? openXml(path.toAbsolutePath(), strictness)
                : openFolder(path, strictness);
    }

    /** A file brings the pack that it is part of. A game's folder may hold anything, so otherwise it opens alone. */
    private static PackFolder openXml(Path file, Strictness strictness) {
        Path folder = requireNonNull(file.getParent());
        String name = String.valueOf(file.getFileName());
        boolean inAPack = FileSet.in(folder).list("").stream().anyMatch(PackSource.ABOUT::equalsIgnoreCase);
        try {
            if (inAPack || XmlTables.isUsual(name)) {
                PackFolder whole = openFolder(folder, strictness);
                if (whole.source.xml().documents().containsKey(name)) {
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

    /** The pack that {@link PackSearch} finds from the working directory, or else the shipped one. */
    public static PackFolder usual() {
        return usualFrom(Path.of(""), Strictness.WHOLE_PACK);
    }

    /** Nobody named the pack, so a problem in it must say which one it is. */
    public static PackFolder usualFrom(Path workingFolder, Strictness strictness) {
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

    public static PackFolder shipped() {
        return new PackFolder(null, Bundled.read(IN_THE_JAR, folder -> PackSource.read(FileSet.in(folder))));
    }

    /**
     * Writes a whole pack that links no files into a folder that holds none.
     *
     * @throws BadInput when that would overwrite anything, or mix two packs
     */
    public static PackFolder create(Path folder, PackSource source) {
        create(
                folder,
                source.files(),
                transaction -> FormerValues.record(transaction, folder, source.pack(), source.pack()));
        return new PackFolder(folder, source);
    }

    /**
     * Writes an edited form of this pack into a folder that holds none. It links the same files of the game as this one,
     * and its changes to their values are saved in them.
     *
     * @throws BadInput when that would overwrite anything, or mix two packs
     */
    public PackFolder saveAs(Path other, PackSource edited) {
        Path old = folder;
        if (old == null || source.linked().links().isEmpty()) {
            return create(other, edited);
        }
        Map<String, byte[]> files = edited.files();
        files.putAll(Sources.in(onDisk()).rebased(old, other).files());
        create(other, files, transaction -> PackSave.addLinkedChanges(transaction, old, source, edited));
        return open(other);
    }

    private static void create(Path folder, Map<String, byte[]> files, Consumer<Transaction> more) {
        // Locking makes a hidden folder, which a refusal should not leave behind.
        if (!Snapshot.isHalfSaved(folder)) {
            refuseToMix(folder, files.keySet());
        }
        try (Transaction transaction = Transaction.inPack(folder)) {
            refuseToMix(folder, files.keySet());
            files.forEach((name, bytes) -> transaction.replace(folder.resolve(name), null, bytes));
            more.accept(transaction);
            transaction.commit();
        }
    }

    /** The files outside the pack's folder that saving an edited form of it would change, by their real paths. */
    public List<Path> outsideFilesChangedBy(Pack edited) {
        Path home = folder;
        if (home == null || source.linked().links().isEmpty()) {
            return List.of();
        }
        return source.linked().withValuesOf(edited).filesChangedFrom(source.linked()).stream()
                .map(name -> Disk.realPath(home.resolve(name)))
                .filter(file -> !file.startsWith(Disk.realPath(home)))
                .distinct()
                .toList();
    }

    private static void refuseToMix(Path folder, Set<String> names) {
        Stream.concat(PackFiles.in(folder), names.stream().filter(name -> Files.exists(folder.resolve(name))))
                .findFirst()
                .ifPresent(name -> {
                    throw BadInput.of("It already holds " + name + ". Choose a new or empty folder.")
                            .at(folder.toString());
                });
    }

    /** What is in the folder now. The pack in the jar has nothing beyond its source. */
    public FileSet onDisk() {
        return folder == null ? FileSet.of(Map.of()) : FileSet.in(folder);
    }

    /** Writes exports, reports and the like, and never over this pack's files. */
    public Outputs outputs() {
        Path place = folder;
        if (place == null) {
            return Outputs.guarding(file -> false);
        }
        List<String> names = Stream.concat(source.files().keySet().stream(), source.linked().files().stream())
                .toList();
        return Outputs.guarding(file -> PackFiles.include(place, names, file));
    }

    /** What to open to get this pack again. The pack in the jar has no such place. */
    public Optional<Path> location() {
        return Optional.ofNullable(folder)
                .map(place -> place.resolve(requireNonNullElse(loneFile, ""))
                        .toAbsolutePath()
                        .normalize());
    }

    /**
     * The pack that the folder holds now, which is this very one while no file differs.
     *
     * @throws BadInput with every error in the files, or when they have all gone
     */
    public PackFolder reread(FileSet files) {
        PackSource found = folder == null ? read(files) : Snapshot.read(folder, whole -> read(files));
        if (found.isEmpty()) {
            throw BadInput.of("The pack's files are no longer here.").at(String.valueOf(folder));
        }
        return found.hasFilesOf(source) ? this : new PackFolder(folder, found, loneFile);
    }

    /** Reads files in the way that this pack's were read. */
    public PackSource read(FileSet files) {
        return loneFile == null ? source.readAgain(files, null) : source.readAloneAgain(files);
    }

    /** Reads what {@link PackSource#copyFor} gave. */
    public PackSource readCopy(FileSet copy) {
        return loneFile == null ? source.readAgain(copy, KeptValues.in(copy)) : source.readAloneAgain(copy);
    }

    public Pack pack() {
        return source.pack();
    }

    /**
     * Writes the files that differ, all or none. The result also holds the changes that other programs have saved since
     * this pack was read.
     *
     * @throws BadInput when the pack has no folder, such a change clashes with one of these, or the disk refuses
     */
    public PackFolder save(PackSource edited) {
        if (folder == null) {
            throw BadInput.of(
                    "This is the pack built into Tiltyard, which cannot be changed. Start your own with \"tiltyard new DIR\", and name it with --pack.");
        }
        return new PackFolder(folder, PackSave.save(folder, this, edited), loneFile);
    }
}
