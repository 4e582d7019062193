package org.tiltyard.io.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other threads and processes from changing a folder. The system frees the lock when its process ends, so a crash
 * leaves none behind. The lock's file in a hidden folder is never deleted, since a reader may have no right to make it again.
 */
final class FolderLock implements AutoCloseable {
    static final Duration LONGEST_WAIT = Duration.ofSeconds(30);
    private static final long PAUSE_MILLIS = 10;
    private static final String PASSING = HiddenFolder.NAME + "-lock";

    /** The system's lock belongs to the whole process, and closing any channel to the file frees it, so threads take turns. */
    private static final Map<Path, ReentrantLock> TURNS = new ConcurrentHashMap<>();

    /** Somebody else held the lock for as long as we would wait. */
    static final class Busy extends IOException {
        Busy() {
            super("another Tiltyard is using the folder. Try again when it has finished");
        }
    }

    private final ReentrantLock turn;
    private final Path file;
    private @Nullable FileChannel channel;
    private boolean deletesFile;

    private FolderLock(ReentrantLock turn, Path file) {
        this.turn = turn;
        this.file = file;
    }

    static Path fileIn(Path folder) {
        return HiddenFolder.file(folder, "lock");
    }

    static boolean isHeldByThisThread(Path folder) {
        ReentrantLock turn = TURNS.get(folder);
        return turn != null && turn.isHeldByCurrentThread();
    }

    /** @param folder a real path */
    static FolderLock toWrite(Path folder, FileOperations disk, Duration wait) throws IOException {
        HiddenFolder.make(folder, disk);
        return take(folder, fileIn(folder), false, wait);
    }

    /** The same for a game's folder, in which nothing of ours may stay. The lock's file is there only while it is held. */
    static FolderLock temporary(Path folder) throws IOException {
        FolderLock lock = take(folder, folder.resolve(PASSING), false, LONGEST_WAIT);
        lock.deletesFile = true;
        return lock;
    }

    /** Shares the lock with readers in other processes. It writes nothing, so the lock's file must be there. */
    static FolderLock toRead(Path folder) throws IOException {
        return take(folder, fileIn(folder), true, LONGEST_WAIT);
    }

    private static FolderLock take(Path folder, Path file, boolean shared, Duration wait) throws IOException {
        if (isHeldByThisThread(folder)) {
            throw new IllegalStateException("This thread has already locked " + folder);
        }
        long deadline = System.nanoTime() + wait.toNanos();
        ReentrantLock turn = TURNS.computeIfAbsent(folder, any -> new ReentrantLock(true));
        FolderLock lock = new FolderLock(turn, file);
        boolean taken = false;
        try {
            taken = turn.tryLock(wait.toNanos(), TimeUnit.NANOSECONDS) && lock.lockFile(folder, shared, deadline);
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("it was cancelled");
        } finally {
            if (!taken) {
                lock.close();
            }
        }
        if (!taken) {
            throw new Busy();
        }
        return lock;
    }

    private boolean lockFile(Path folder, boolean shared, long deadline) throws IOException, InterruptedException {
        boolean isNew = !Files.exists(file, NOFOLLOW_LINKS);
        channel = shared
                ? FileChannel.open(file, READ, NOFOLLOW_LINKS)
                : FileChannel.open(file, CREATE, READ, WRITE, NOFOLLOW_LINKS);
        if (isNew) {
            // This opens and closes the file, so it must come before the lock is taken.
            share(folder);
        }
        // The byte lies past the file's end, because Windows lets no program copy or back up a locked byte.
        while (channel.tryLock(Integer.MAX_VALUE, 1, shared) == null) {
            if (System.nanoTime() - deadline >= 0) {
                return false;
            }
            Thread.sleep(PAUSE_MILLIS);
        }
        if (!file.endsWith(PASSING) || channel.size() == 0) {
            return true;
        }
        // Its last holder has deleted this file, so a lock on it would keep nobody out.
        channel.close();
        Thread.sleep(PAUSE_MILLIS);
        return System.nanoTime() - deadline < 0 && lockFile(folder, shared, deadline);
    }

    private void share(Path folder) throws IOException {
        try {
            HiddenFolder.shareLike(folder, file);
        } catch (NoSuchFileException gone) {
            // Another process has held the lock in passing meanwhile.
        }
    }

    @Override
    public void close() {
        try (FileChannel held = channel) {
            if (held != null && deletesFile) {
                Files.delete(file);
                // The byte tells whoever has the file open, and is waiting for it, that it has gone.
                held.write(ByteBuffer.allocate(1));
            }
        } catch (IOException failure) {
            // The file holds nothing of value, and the system frees the lock even when closing it fails.
        } finally {
            if (turn.isHeldByCurrentThread()) {
                turn.unlock();
            }
        }
    }
}
