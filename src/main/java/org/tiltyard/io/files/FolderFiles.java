package org.tiltyard.io.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tiltyard.io.store.DiskFailure;
import org.tiltyard.io.store.Snapshot;

/** The files of a folder on disk. */
public record FolderFiles(Path root, Snapshot snapshot) implements FileSet {
    @Override
    public Optional<byte[]> read(String name) {
        try {
            return snapshot.find(Disk.resolve(root, name)).map(Disk::read);
        } catch (IOException failure) {
            throw DiskFailure.of("read", root.resolve(name), failure);
        }
    }

    @Override
    public List<String> list(String folder) {
        if (!Files.isDirectory(root)) {
            return List.of();
        }
        try {
            if (folder.isEmpty()) {
                return snapshot.list(root);
            }
            List<String> names = new ArrayList<>();
            for (Path found : foldersNamed(folder)) {
                snapshot.list(found).forEach(name -> names.add(found.getFileName() + "/" + name));
            }
            return names;
        } catch (IOException failure) {
            throw DiskFailure.of("read", root.resolve(folder), failure);
        }
    }

    @Override
    public Optional<String> realName(String name) {
        try {
            if (!Files.exists(Disk.resolve(root, name))) {
                return Optional.of(name);
            }
            return nameIn(Disk.realPath(root), Disk.resolve(root, name).toRealPath());
        } catch (IOException failure) {
            throw DiskFailure.of("read", root.resolve(name), failure);
        }
    }

    @Override
    public List<Match> matching(String pattern) {
        Path folder = Disk.realPath(root);
        List<Match> matches = new ArrayList<>();
        Glob.realPaths(root, pattern)
                .forEach((name, real) ->
                        matches.add(new Match(name, String.valueOf(real.getFileName()), nameIn(folder, real))));
        return matches;
    }

    private static Optional<String> nameIn(Path folder, Path file) {
        return file.startsWith(folder)
                ? Optional.of(
                        FilenameUtils.separatorsToUnix(folder.relativize(file).toString()))
                : Optional.empty();
    }

    private List<Path> foldersNamed(String name) throws IOException {
        try (Stream<Path> entries = Files.list(root)) {
            return entries.filter(entry -> name.equalsIgnoreCase(String.valueOf(entry.getFileName())))
                    .filter(Files::isDirectory)
                    .sorted()
                    .toList();
        }
    }
}
