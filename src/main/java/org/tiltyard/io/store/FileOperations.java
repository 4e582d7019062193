package org.tiltyard.io.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Every operation by which a transaction changes the disk. None of them follows a symbolic link at its path's end. */
final class FileOperations {
    static final FileOperations REAL = new FileOperations((kind, path) -> {});

    /** On Windows a virus scanner or an indexer holds a new file open for a moment, and it cannot be renamed meanwhile. */
    private static final int TRIES_ON_WINDOWS = 10;

    private static final String HELD_OPEN =
            "another program, such as Excel, has it open. Close it there, and try again";

    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    enum Kind {
        MAKE_FOLDER,
        OPEN,
        WRITE,
        COPY,
        SYNC,
        SYNC_FOLDER,
        RENAME,
        DELETE
    }

    /** Hears of each operation before it happens. Tests make it fail here. */
    interface Observer {
        void before(Kind kind, Path path) throws IOException;
    }

    private final Observer observer;

    FileOperations(Observer observer) {
        this.observer = observer;
    }

    static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Makes a folder and those above it, so that they outlast a power cut. */
    void makeFolders(Path folder) throws IOException {
        Path parent = folder.getParent();
        if (Files.isDirectory(folder) || parent == null) {
            return;
        }
        makeFolders(parent);
        observer.before(Kind.MAKE_FOLDER, folder);
        try {
            Files.createDirectory(folder);
        } catch (FileAlreadyExistsException taken) {
            // Another process may have made it a moment ago.
            if (!Files.isDirectory(folder)) {
                throw taken;
            }
        }
        syncFolder(parent);
    }

    /** Returns once the bytes have reached the disk. */
    void write(Path file, byte[] bytes) throws IOException {
        observer.before(Kind.OPEN, file);
        try (FileChannel channel = FileChannel.open(file, CREATE, WRITE, TRUNCATE_EXISTING, NOFOLLOW_LINKS)) {
            observer.before(Kind.WRITE, file);
            ByteBuffer rest = ByteBuffer.wrap(bytes);
            while (rest.hasRemaining()) {
                channel.write(rest);
            }
            observer.before(Kind.SYNC, file);
            channel.force(true);
        }
    }

    /** Copies a file with its owner, mode and other attributes, and returns once the copy has reached the disk. */
    void copy(Path file, Path copy) throws IOException {
        observer.before(Kind.COPY, copy);
        Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES, NOFOLLOW_LINKS);
        if (Files.isSymbolicLink(copy)) {
            return;
        }
        if (isPosix(file)) {
            keepGroupAndMode(Files.readAttributes(file, PosixFileAttributes.class), copy);
        }
        observer.before(Kind.SYNC, copy);
        try (FileChannel channel = FileChannel.open(copy, WRITE)) {
            channel.force(true);
        }
    }

    /** Replaces whatever is at the new name, in one step. Both names must be in one folder. */
    void rename(Path from, Path to) throws IOException {
        observer.before(Kind.RENAME, to);
        for (int tries = 1; ; tries++) {
            try {
                Files.move(from, to, StandardCopyOption.ATOMIC_MOVE);
                return;
            } catch (FileSystemException refused) {
                if (isPosix(to)) {
                    throw refused;
                }
                if (tries == TRIES_ON_WINDOWS) {
                    // Windows reports a file that is held open as "access denied". Its permissions were checked
                    // beforehand.
                    throw refused instanceof AccessDeniedException ? new IOException(HELD_OPEN, refused) : refused;
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    void delete(Path file) throws IOException {
        if (Files.exists(file, NOFOLLOW_LINKS)) {
            observer.before(Kind.DELETE, file);
            Files.deleteIfExists(file);
        }
    }

    /** Returns once the folder's new, renamed and deleted names have reached the disk. Windows has no such operation. */
    void syncFolder(Path folder) throws IOException {
        if (!isPosix(folder) || !Files.isReadable(folder)) {
            return;
        }
        observer.before(Kind.SYNC_FOLDER, folder);
        try (FileChannel channel = FileChannel.open(folder, READ)) {
            channel.force(true);
        } catch (IOException failure) {
            // Some shared and network file systems have none either, and Java passes on only the system's words for
            // that.
            if (!String.valueOf(failure.getMessage()).matches("(?i).*(invalid argument|not supported).*")) {
                throw failure;
            }
        }
    }

    /** When Java cannot give a copy its original's owner, it leaves out the group and the mode as well. */
    private static void keepGroupAndMode(PosixFileAttributes original, Path copy) throws IOException {
        PosixFileAttributeView view = Files.getFileAttributeView(copy, PosixFileAttributeView.class);
        PosixFileAttributes made = view.readAttributes();
        if (!made.permissions().equals(original.permissions())) {
            view.setPermissions(original.permissions());
        }
        if (!made.group().equals(original.group())) {
            try {
                view.setGroup(original.group());
            } catch (FileSystemException notAMember) {
                // Only a member may give a file to a group. The copy stays in this user's own.
            }
        }
    }
}
