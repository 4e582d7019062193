package org.tiltyard.io.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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
            Path folder = Disk.realPath(root);
            return Optional.of(Disk.resolve(root, name).toRealPath())
                    .filter(file -> file.startsWith(folder))
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'));
        } catch (IOException failure) {
            throw DiskFailure.of("read", root.resolve(name), failure);
        }
    }

    @Override
    public List<String> matching(String pattern) {
        return Glob.matching(root, pattern);
    }

    @Override
    public String realFileName(String name) {
        try {
            return String.valueOf(Disk.resolve(root, name).toRealPath().getFileName());
        } catch (IOException failure) {
            throw DiskFailure.of("read", root.resolve(name), failure);
        }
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
