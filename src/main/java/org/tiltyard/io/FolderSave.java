package org.tiltyard.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/**
 * Saves several files so that the folder opens wholly old or wholly new, whatever step fails.
 *
 * <p>The new files are first written to a staging folder. Renaming a manifest into it is the moment of commitment: a
 * failure before that leaves the old files untouched, and one after it is finished by the next open.
 */
final class FolderSave {
    static final String STAGING = ".tiltyard-save";
    private static final String MANIFEST = "manifest";
    private static final String WRITE = "write ";
    private static final String DELETE = "delete ";

    /** Runs before each step that touches the disk. Tests fail the save here. */
    interface Checkpoint {
        void pass() throws IOException;
    }

    private final Path folder;
    private final Path staging;
    private final Checkpoint checkpoint;

    FolderSave(Path folder, Checkpoint checkpoint) {
        this.folder = folder.toAbsolutePath().normalize();
        this.checkpoint = checkpoint;
        staging = this.folder.resolve(STAGING);
    }

    static FolderSave in(Path folder) {
        return new FolderSave(folder, () -> {});
    }

    /** @param written bytes by name within the folder */
    void save(Map<String, byte[]> written, Collection<String> deleted) {
        if (written.isEmpty() && deleted.isEmpty()) {
            return;
        }
        try {
            finish();
            List<String> steps = new ArrayList<>();
            for (Map.Entry<String, byte[]> file : written.entrySet()) {
                stage(file.getKey(), file.getValue(), stagedFile(steps.size()));
                steps.add(WRITE + file.getKey());
            }
            deleted.forEach(name -> steps.add(DELETE + name));
            commit(steps);
            finish();
        } catch (IOException failure) {
            throw Disk.refusal("save", folder, failure);
        }
    }

    /** Whether a save has been committed, and its files are not all in place yet. */
    boolean isUnfinished() {
        return Files.exists(staging.resolve(MANIFEST));
    }

    /** Finishes a save that was interrupted after its commitment. */
    void recover() {
        try {
            if (isUnfinished()) {
                finish();
            }
        } catch (IOException failure) {
            throw Disk.refusal("finish an interrupted save in", folder, failure);
        }
    }

    private void stage(String name, byte[] bytes, Path staged) throws IOException {
        Path target = folder.resolve(name);
        checkpoint.pass();
        Files.createDirectories(requireNonNull(target.getParent()));
        // A rename would replace a read-only file, which is how some version control marks one that is not checked out.
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(name);
        }
        Disk.stage(staged, bytes);
    }

    private void commit(List<String> steps) throws IOException {
        Path draft = staging.resolve(MANIFEST + ".part");
        checkpoint.pass();
        Disk.stage(draft, String.join("\n", steps).getBytes(UTF_8));
        checkpoint.pass();
        Files.move(draft, staging.resolve(MANIFEST), StandardCopyOption.ATOMIC_MOVE);
    }

    /** Safe to repeat. What was staged but never committed is thrown away. */
    private void finish() throws IOException {
        Path manifest = staging.resolve(MANIFEST);
        if (Files.exists(manifest)) {
            List<String> steps = Files.readAllLines(manifest);
            for (int step = 0; step < steps.size(); step++) {
                checkpoint.pass();
                carryOut(steps.get(step), stagedFile(step));
            }
            checkpoint.pass();
            Files.delete(manifest);
        }
        if (Files.isDirectory(staging, LinkOption.NOFOLLOW_LINKS)) {
            try (DirectoryStream<Path> leftovers = Files.newDirectoryStream(staging)) {
                for (Path leftover : leftovers) {
                    Files.delete(leftover);
                }
            }
            Files.delete(staging);
        }
    }

    private void carryOut(String step, Path staged) throws IOException {
        Path target = folder.resolve(step.substring(step.indexOf(' ') + 1)).normalize();
        // A pack from somebody else may come with a manifest of their making.
        if (!requireNonNull(target.getParent()).toRealPath().startsWith(folder.toRealPath())) {
            throw new IOException(target + " is outside the pack");
        }
        if (step.startsWith(DELETE)) {
            Files.deleteIfExists(target);
        } else if (Files.exists(staged)) {
            Files.move(staged, target, StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private Path stagedFile(int step) {
        return staging.resolve(Integer.toString(step));
    }
}
