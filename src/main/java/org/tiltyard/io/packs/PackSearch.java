package org.tiltyard.io.packs;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.packs.text.JsonTables;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.XmlTables;
import org.tiltyard.io.store.Outputs;
import org.tiltyard.schema.problem.BadInput;

/** Finds the pack that a person means when they name none. */
public final class PackSearch {
    public static final String USUAL_FOLDER = "balance-data";

    private PackSearch() {}

    /** The pack that a folder is, or lies in; else {@code balance-data} there; else nothing. */
    public static Optional<Path> from(Path workingFolder) {
        Path start = workingFolder.toAbsolutePath().normalize();
        Path usual = workingFolder.resolve(USUAL_FOLDER);
        boolean hasUsual = Files.isDirectory(usual);
        for (Path folder = start; folder != null; folder = folder.getParent()) {
            // Beside balance-data, a file such as moves.json is far more likely the game's copy than a second pack.
            if (!isFolderOfRows(folder) && isPack(folder, !hasUsual)) {
                return Optional.of(folder);
            }
        }
        if (hasUsual) {
            return Optional.of(usual);
        }
        return Optional.of(start).filter(PackSearch::holdsGameFilesOfOtherNames);
    }

    /** Whether a folder holds tables that Tiltyard exported, which do not make it a pack. */
    public static boolean holdsExports(Path folder) {
        return namesIn(folder).stream()
                .filter(name -> JsonTables.isTableFile(name) || XmlTables.isUsual(name))
                .map(folder::resolve)
                .anyMatch(Outputs::wrote);
    }

    private static boolean isPack(Path folder, boolean byItsTables) {
        Predicate<String> isTable = name -> XmlTables.isUsual(name) || (byItsTables && JsonTables.isTableFile(name));
        return namesIn(folder).stream()
                .anyMatch(name -> name.equalsIgnoreCase(PackSource.ABOUT)
                        || (isTable.test(name) && !Outputs.wrote(folder.resolve(name))));
    }

    /** A scenario may have any id, that of a table too. */
    private static boolean isFolderOfRows(Path folder) {
        return JsonTables.rowFolders().stream().anyMatch(String.valueOf(folder.getFileName())::equalsIgnoreCase)
                && isPack(requireNonNull(folder.getParent()), true);
    }

    /** This has to read every XML file, so it is asked last, and of the working folder alone. */
    private static boolean holdsGameFilesOfOtherNames(Path folder) {
        return !namesIn(folder).isEmpty()
                && XmlTables.startsIn(FileSet.in(folder)).stream()
                        .anyMatch(name -> !Outputs.wrote(folder.resolve(name)));
    }

    private static List<String> namesIn(Path folder) {
        try {
            return FileSet.in(folder).list("");
        } catch (BadInput notOursToList) {
            return List.of();
        }
    }
}
