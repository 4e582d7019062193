package org.tiltyard.io.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.tiltyard.io.store.DiskFailure;
import org.tiltyard.io.store.Targets;
import org.tiltyard.schema.problem.BadInput;

/** Reads single files, with failures put in a designer's words. */
public final class Disk {
    public static final int MOST_MEGABYTES = 32;
    public static final int MOST_BYTES = MOST_MEGABYTES << 20;

    private Disk() {}

    /** @throws BadInput when the file cannot be read, or is past the limit */
    public static byte[] read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw BadInput.of("The file is larger than the limit of " + MOST_MEGABYTES + " MB.")
                        .at(file.toString());
            }
            return bytes;
        } catch (IOException failure) {
            throw DiskFailure.of("read", file, failure);
        }
    }

    /** An absolute path with every symbolic link followed. The file, and folders above it, need not exist yet. */
    public static Path realPath(Path path) {
        try {
            return Targets.real(path);
        } catch (IOException failure) {
            throw DiskFailure.of("read", path, failure);
        }
    }

    /** A name that counts from a folder. The folder need not exist yet, even if the name leads out of it. */
    public static Path resolve(Path folder, String name) {
        return name.startsWith("..") && !Files.exists(folder)
                ? realPath(folder).resolve(name).normalize()
                : folder.resolve(name);
    }
}
