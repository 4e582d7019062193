package org.tiltyard.io.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.store.Snapshot;
import org.tiltyard.schema.problem.BadInput;

/**
 * A folder's files, with a note of each that was asked for, so that it can tell whether reading them again might give
 * something else. Asking the files works on network drives and on macOS, where the system's own watch is absent or slow.
 */
public final class WatchedFiles implements FileSet {
    /** @param identity changes when an editor saves by renaming a new file into place */
    private record Stamp(
            long size, FileTime modified, @Nullable Object identity) {}

    private final Path folder;
    private final FileSet files;
    private final Map<String, Optional<Stamp>> stamps = new ConcurrentHashMap<>();
    private final Map<String, Optional<List<String>>> listings = new HashMap<>();
    private final Map<String, Optional<List<Match>>> matches = new HashMap<>();

    public WatchedFiles(Path folder) {
        this.folder = folder;
        files = FileSet.in(folder);
    }

    @Override
    public Optional<byte[]> read(String name) {
        stamps.computeIfAbsent(name, this::stampOf);
        return files.read(name);
    }

    @Override
    public List<String> list(String name) {
        listings.computeIfAbsent(name, this::listingOf);
        return files.list(name);
    }

    @Override
    public Optional<String> realName(String name) {
        return files.realName(name);
    }

    @Override
    public List<Match> matching(String pattern) {
        matches.computeIfAbsent(pattern, this::matchesOf);
        return files.matching(pattern);
    }

    public boolean haveChanged() {
        return stamps.entrySet().stream().anyMatch(seen -> !seen.getValue().equals(stampOf(seen.getKey())))
                || listings.entrySet().stream()
                        .anyMatch(seen -> !seen.getValue().equals(listingOf(seen.getKey())))
                || matches.entrySet().stream().anyMatch(seen -> !seen.getValue().equals(matchesOf(seen.getKey())));
    }

    /** Whether a Tiltyard is half-way through putting its files in place. */
    public boolean areBeingSaved() {
        return Snapshot.isHalfSaved(folder);
    }

    private Optional<Stamp> stampOf(String name) {
        try {
            BasicFileAttributes file = Files.readAttributes(folder.resolve(name), BasicFileAttributes.class);
            return Optional.of(new Stamp(file.size(), file.lastModifiedTime(), file.fileKey()));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    private Optional<List<String>> listingOf(String name) {
        return ifReadable(() -> files.list(name));
    }

    private Optional<List<Match>> matchesOf(String pattern) {
        return ifReadable(() -> files.matching(pattern));
    }

    private static <T> Optional<List<T>> ifReadable(Supplier<List<T>> names) {
        try {
            return Optional.of(names.get());
        } catch (BadInput unreadable) {
            return Optional.empty();
        }
    }
}
