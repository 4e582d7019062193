package org.tiltyard.io.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;
import org.tiltyard.io.store.Snapshot;

/** Files by their names within a pack, which use {@code /} on every system. Several threads may read files at once. */
public interface FileSet {
    /**
     * A file that a pattern matches, and what it is once symbolic links are followed.
     *
     * @param realFileName without its folders
     * @param realName nothing when it lies outside the pack
     */
    record Match(String name, String realFileName, Optional<String> realName) {}

    /** @throws BadInput when the file is there but cannot be read */
    Optional<byte[]> read(String name);

    /**
     * The names of the files directly in the pack's own folder, which is the empty name, or in a folder of it. That folder
     * is found in any letter case, and the names spell it as it is spelt there.
     */
    List<String> list(String folder);

    /** A file's name once symbolic links are followed, or nothing when they lead out of the pack. */
    default Optional<String> realName(String name) {
        return Optional.of(name);
    }

    /** The files that a path or a glob matches, which may lie outside the pack. */
    default List<Match> matching(String pattern) {
        return read(pattern).isPresent()
                ? List.of(new Match(pattern, FilenameUtils.getName(pattern), Optional.of(pattern)))
                : List.of();
    }

    /** These files, and behind them those of another set, which can be read by name but are not listed. */
    default FileSet over(FileSet beneath) {
        FileSet top = this;
        return new FileSet() {
            @Override
            public Optional<byte[]> read(String name) {
                return top.read(name).or(() -> beneath.read(name));
            }

            @Override
            public List<String> list(String folder) {
                return top.list(folder);
            }

            @Override
            public Optional<String> realName(String name) {
                return beneath.realName(name);
            }

            @Override
            public List<Match> matching(String pattern) {
                return beneath.matching(pattern);
            }
        };
    }

    static FileSet in(Path root) {
        return new FolderFiles(root, Snapshot.PLAIN);
    }

    static FileSet of(Map<String, byte[]> files) {
        return new FileSet() {
            @Override
            public Optional<byte[]> read(String name) {
                return Optional.ofNullable(files.get(name));
            }

            @Override
            public List<String> list(String folder) {
                return files.keySet().stream()
                        .filter(name ->
                                name.substring(0, name.lastIndexOf('/') + 1).equalsIgnoreCase(prefix(folder)))
                        .sorted()
                        .toList();
            }
        };
    }

    private static String prefix(String folder) {
        return folder.isEmpty() ? "" : folder + "/";
    }
}
