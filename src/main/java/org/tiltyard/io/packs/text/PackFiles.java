package org.tiltyard.io.packs.text;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.sources.GameFiles;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.io.store.HiddenFolder;

/** Tells which files on disk belong to a pack. */
public final class PackFiles {
    private PackFiles() {}

    /**
     * Whether a pack has a file, under any name or link, or would read one that was put there.
     *
     * @param names the files that the pack was read from
     * @param file a real path
     */
    public static boolean include(Path folder, Collection<String> names, Path file) {
        if (Files.exists(file) && names.stream().anyMatch(name -> isSame(folder.resolve(name), file))) {
            return true;
        }
        Path parent = file.getParent();
        if (parent == null) {
            return false;
        }
        String name = String.valueOf(file.getFileName());
        if (isSame(folder, parent)) {
            return isReadAtTheTop(name);
        }
        String parentName = String.valueOf(parent.getFileName());
        Path above = parent.getParent();
        return JsonTables.isJson(name)
                && JsonTables.rowFolders().stream()
                        .anyMatch(rows -> isSame(folder.resolve(rows), parent)
                                || (rows.equalsIgnoreCase(parentName) && above != null && isSame(folder, above)));
    }

    /** The files in a folder that a pack there would read. */
    public static Stream<String> in(Path folder) {
        FileSet files = FileSet.in(folder);
        return Stream.of(
                        files.list("").stream().filter(PackFiles::isReadAtTheTop),
                        JsonTables.rowFolders().stream().flatMap(rows -> JsonTables.jsonFiles(files.list(rows))),
                        XmlTables.startsIn(files).stream())
                .flatMap(Function.identity());
    }

    /** The files that a pack's sources may name, which are all but its own. */
    public static GameFiles gameFilesIn(FileSet folder) {
        return new GameFiles(
                folder,
                name -> isReadAtTheTop(name)
                        || name.startsWith(HiddenFolder.NAME + "/")
                        || (JsonTables.isJson(name)
                                && JsonTables.rowFolders().stream()
                                        .anyMatch(rows -> (rows + "/").equalsIgnoreCase(FilenameUtils.getPath(name)))));
    }

    public static boolean isReadAtTheTop(String name) {
        return name.equalsIgnoreCase(PackSource.ABOUT)
                || name.equalsIgnoreCase(Sources.FILE)
                || JsonTables.isTableFile(name)
                || XmlTables.isUsual(name);
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException absent) {
            return false;
        }
    }
}
