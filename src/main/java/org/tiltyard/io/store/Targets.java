package org.tiltyard.io.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds the file that a path leads to, and what would stop it from being written. */
public final class Targets {
    private Targets() {}

    /** An absolute path with every symbolic link followed. The file, and folders above it, need not exist yet. */
    public static Path real(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        if (Files.exists(absolute) || absolute.getParent() == null) {
            return absolute.toRealPath();
        }
        if (Files.isSymbolicLink(absolute)) {
            throw new IOException(path + " is a link to something that is not there");
        }
        // A path such as missing/../link leads to something that exists only once its dots are gone.
        Path plain = inRealFolder(absolute);
        return plain.equals(absolute) ? plain : real(plain);
    }

    /** The same, but a link at the path's end is not followed. */
    static Path inRealFolder(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        return real(requireNonNull(absolute.getParent()))
                .resolve(requireNonNull(absolute.getFileName()))
                .normalize();
    }

    /** @param file a real path */
    static void checkWritable(Path file) throws IOException {
        if (Files.exists(file)) {
            if (!Files.isRegularFile(file)) {
                throw new IOException(Files.isDirectory(file) ? "it is a folder" : "it is not an ordinary file");
            }
            // A rename would replace a read-only file, which is how some version control marks one that is not checked
            // out.
            if (!Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
        }
        Path folder = requireNonNull(file.getParent());
        while (!Files.exists(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        if (!Files.isDirectory(folder)) {
            throw new FileAlreadyExistsException(folder.toString());
        }
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(folder.toString());
        }
    }

    /** Java cannot count a file's links on Windows. */
    static boolean hasHardLinks(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("unix")
                && Files.isRegularFile(file, NOFOLLOW_LINKS)
                && Files.getAttribute(file, "unix:nlink") instanceof Integer links
                && links > 1;
    }
}
