package org.tiltyard.io.store;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.tiltyard.schema.problem.BadInput;

/**
 * Changes several files, all or none. They may be in any folders, on any file systems.
 *
 * <p>It holds its home folder's lock from {@link #in} until it is closed, so what is read meanwhile is what gets replaced.
 * A commit writes a {@link Journal}, stages each new text and a backup beside its file, renames the texts into place, and
 * closes the journal. A failure before that last step is undone at once. After a crash, or when undoing fails too, the
 * next process to read or write the home folder undoes it. Nothing is ever finished later.
 *
 * <p>Every method throws {@link BadInput} when the disk refuses.
 */
public final class Transaction implements AutoCloseable {
    public static final String CHANGED = "It has changed on disk since it was read, so nothing was saved.";

    /** @param named the path as the caller gave it, for messages */
    private record Change(Path named, Step step, Optional<byte[]> bytes) {}

    private interface DiskWork {
        void run() throws IOException;
    }

    private final Path home;
    private final FileOperations disk;
    private final String id = UUID.randomUUID().toString();
    private final Map<Path, FolderLock> locks = new LinkedHashMap<>();
    private final Map<Path, Change> changes = new LinkedHashMap<>();

    private Transaction(Path home, FileOperations disk) {
        this.home = home;
        this.disk = disk;
    }

    /** Waits for the folder's lock, and undoes a transaction that was interrupted there. The folder is made if need be. */
    public static Transaction in(Path folder) {
        return begin(folder, FileOperations.REAL, false);
    }

    /** The same in a pack's folder, where it also finishes a save that the first release left unfinished. */
    public static Transaction inPack(Path folder) {
        return begin(folder, FileOperations.REAL, true);
    }

    static Transaction begin(Path folder, FileOperations disk, boolean isPack) {
        Transaction transaction = null;
        boolean begun = false;
        try {
            transaction = new Transaction(Targets.real(folder), disk);
            transaction.lock(transaction.home);
            if (isPack) {
                new FormatOneSave(transaction.home).finish(transaction, disk);
            }
            begun = true;
            return transaction;
        } catch (IOException failure) {
            throw DiskFailure.of("write in", folder, failure);
        } finally {
            if (!begun && transaction != null) {
                transaction.close();
            }
        }
    }

    /**
     * Adds a change. A write goes through symbolic links. Deleting a link leaves the file that it leads to.
     *
     * @param read what the file held when it was read, which it must still hold; null for no file
     * @param bytes null deletes the file
     */
    public void replace(Path file, byte @Nullable [] read, byte @Nullable [] bytes) {
        attempt(file, () -> add(file, claim(file, bytes != null), Fingerprint.of(read), bytes));
    }

    /** Adds a change to a file of a game's own, and leaves no hidden folder beside it. */
    public void replaceInGame(Path file, byte[] read, byte[] bytes) {
        attempt(file, () -> {
            Path target = Targets.real(file);
            Path folder = requireNonNull(target.getParent());
            if (!target.startsWith(home) && !locks.containsKey(folder)) {
                Targets.checkWritable(target);
                locks.put(folder, FolderLock.temporary(folder));
            }
            add(file, target, Fingerprint.of(read), bytes);
        });
    }

    /** Adds a change to a file of Tiltyard's own, whatever it holds now. */
    void put(Path file, byte @Nullable [] bytes) {
        attempt(file, () -> {
            Path target = claim(file, bytes != null);
            add(file, target, Fingerprint.ofFile(target), bytes);
        });
    }

    /** Returns once every change has reached the disk. When it throws, none of them has happened or ever will. */
    public void commit() {
        List<Change> all = new ArrayList<>(changes.values());
        changes.clear();
        if (all.isEmpty()) {
            return;
        }
        Journal journal = new Journal(home, disk);
        List<Step> steps = all.stream().map(Change::step).toList();
        try {
            attempt(home, () -> journal.open(steps));
            for (Change change : all) {
                attempt(
                        change.named(),
                        () -> change.step().prepare(change.bytes().orElse(null), disk));
            }
            attempt(home, () -> journal.syncFoldersOf(steps));
            all.forEach(change -> attempt(change.named(), () -> apply(change)));
            attempt(home, () -> journal.syncFoldersOf(steps));
            attempt(home, journal::close);
        } finally {
            try {
                journal.recover();
            } catch (IOException failure) {
                // The journal stays open, so readers see the old files, and the next transaction puts them back.
            }
        }
    }

    @Override
    public void close() {
        locks.values().forEach(FolderLock::close);
        locks.clear();
    }

    /** @param folder a real path */
    void lock(Path folder) throws IOException {
        if (!locks.containsKey(folder)) {
            locks.put(folder, FolderLock.toWrite(folder, disk, FolderLock.LONGEST_WAIT));
            new Journal(folder, disk).recover();
        }
    }

    /** @param target where the file's path leads, in a folder that is locked */
    void add(Path file, Path target, Fingerprint before, byte @Nullable [] bytes) throws IOException {
        Fingerprint after = Fingerprint.of(bytes);
        Change twin = changes.get(target);
        if (twin != null && !twin.step().after().equals(after)) {
            throw new IOException("it is the same file as " + twin.named() + ", and the two would differ");
        }
        if (twin != null || Fingerprint.ofFile(target).equals(after)) {
            return;
        }
        // One of our own records may have been made by another user of the folder.
        if (HiddenFolder.ownerOf(target).isEmpty()) {
            Targets.checkWritable(target);
        }
        boolean inPlace = bytes != null && Targets.hasHardLinks(target);
        Step step = new Step(target, id + "-" + changes.size(), before, after, inPlace);
        Change change = new Change(file, step, Optional.ofNullable(bytes));
        checkUnchanged(change);
        changes.put(target, change);
    }

    /** Finds where a path leads. A file outside the home folder may be another pack's too, so its own folder is locked. */
    private Path claim(Path file, boolean followLink) throws IOException {
        Optional<Path> owner = HiddenFolder.ownerOf(file.toAbsolutePath());
        if (owner.isPresent()) {
            HiddenFolder.refuseLinks(owner.get(), file.toAbsolutePath());
            lock(Targets.real(owner.get()));
            HiddenFolder.makeInside(
                    owner.get(), requireNonNull(file.toAbsolutePath().getParent()), disk);
            return Targets.inRealFolder(file);
        }
        Path target = followLink ? Targets.real(file) : Targets.inRealFolder(file);
        if (!target.startsWith(home)) {
            Targets.checkWritable(target);
            lock(requireNonNull(target.getParent()));
        }
        return target;
    }

    /** Editors take no lock, so the file is checked again at the last moment. */
    private void apply(Change change) throws IOException {
        checkUnchanged(change);
        change.step().apply(disk);
    }

    private static void checkUnchanged(Change change) throws IOException {
        if (!Fingerprint.ofFile(change.step().file()).equals(change.step().before())) {
            throw BadInput.of(CHANGED).at(change.named().toString());
        }
    }

    private static void attempt(Path file, DiskWork work) {
        try {
            work.run();
        } catch (IOException failure) {
            throw DiskFailure.of("write", file, failure);
        }
    }
}
