package org.tiltyard.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Files by their names within a pack, which use {@code /} on every system. */
public interface FileSet {
    /** @throws BadInput when the file is there but cannot be read */
    Optional<byte[]> read(String name);

    /** The names of the files directly in a folder, in order. The pack's own folder is the empty name. */
    List<String> list(String folder);

    /** A file's name once symbolic links are followed, or nothing when they lead out of the pack. */
    default Optional<String> realName(String name) {
        return Optional.of(name);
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
        };
    }

    static FileSet in(Path root) {
        return new FileSet() {
            @Override
            public Optional<String> realName(String name) {
                try {
                    if (!Files.exists(root.resolve(name))) {
                        return Optional.of(name);
                    }
                    Path folder = root.toRealPath();
                    return Optional.of(root.resolve(name).toRealPath())
                            .filter(file -> file.startsWith(folder))
                            .map(file -> folder.relativize(file).toString().replace('\\', '/'));
                } catch (IOException failure) {
                    throw Disk.refusal("read", root.resolve(name), failure);
                }
            }

            @Override
            public Optional<byte[]> read(String name) {
                return Optional.of(root.resolve(name))
                        .filter(Files::isRegularFile)
                        .map(Disk::read);
            }

            @Override
            public List<String> list(String folder) {
                Path directory = root.resolve(folder);
                if (!Files.isDirectory(directory)) {
                    return List.of();
                }
                try (Stream<Path> files = Files.list(directory)) {
                    return files.filter(Files::isRegularFile)
                            .map(file -> prefix(folder) + file.getFileName())
                            .sorted()
                            .toList();
                } catch (IOException failure) {
                    throw Disk.refusal("read", directory, failure);
                }
            }
        };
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
                                name.substring(0, name.lastIndexOf('/') + 1).equals(prefix(folder)))
                        .sorted()
                        .toList();
            }
        };
    }

    private static String prefix(String folder) {
        return folder.isEmpty() ? "" : folder + "/";
    }
}
