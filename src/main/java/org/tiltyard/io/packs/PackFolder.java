package org.tiltyard.io.packs;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.history.FormerValues;
import org.tiltyard.io.packs.text.PackFiles;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.Strictness;
import org.tiltyard.io.sources.KeptValues;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.io.store.Outputs;
import org.tiltyard.io.store.Snapshot;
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
        return PackOpener.open(path, strictness);
    }

    /** The pack that {@link PackSearch} finds from the working directory, or else the shipped one. */
    public static PackFolder usual() {
        return usualFrom(Path.of(""), Strictness.WHOLE_PACK);
    }

    public static PackFolder usualFrom(Path workingFolder, Strictness strictness) {
        return PackOpener.usualFrom(workingFolder, strictness);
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
        PackSave.create(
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
        PackSave.create(other, files, transaction -> PackSave.addLinkedChanges(transaction, old, source, edited));
        return open(other);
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
