package org.tiltyard.io.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;

/**
 * Writes what is made from a pack: exports, reports, CSV files, pictures and replays.
 *
 * <p>It records each file's fingerprint in the {@link HiddenFolder} beside it. So it can replace an earlier output that
 * nobody has touched, and refuse to replace anything else, with {@link WouldOverwrite}. A file of the pack, and a failure
 * of the disk, are refused with a plain {@link BadInput}.
 */
public final class Outputs {
    private final Predicate<Path> isOfThePack;
    private final boolean overwrite;

    private Outputs(Predicate<Path> isOfThePack, boolean overwrite) {
        this.isOfThePack = isOfThePack;
        this.overwrite = overwrite;
    }

    /** @param isOfThePack whether the pack has a file at this real path, or would read one that was put there */
    public static Outputs guarding(Predicate<Path> isOfThePack) {
        return new Outputs(isOfThePack, false);
    }

    /** Whether a file was written as an output, whatever has been done to it since. */
    public static boolean wrote(Path file) {
        return Files.isRegularFile(receiptOf(file.toAbsolutePath()));
    }

    /** The same, but it replaces anybody's file, except the pack's. */
    public Outputs overwriting() {
        return new Outputs(isOfThePack, true);
    }

    public void check(Path file) {
        check(List.of(file));
    }

    /** Refuses now what a write would refuse later, so that no long work is wasted. It changes nothing. */
    public void check(Collection<Path> files) {
        Map<Path, Path> targets = targetsOf(files);
        // Half-way through a write, a file and its receipt may disagree. The write's own check will decide.
        if (targets.values().stream().noneMatch(target -> Snapshot.isHalfSaved(folderOf(target)))) {
            inspect(targets, Map.of());
        }
    }

    public void write(Path file, byte[] bytes) {
        write(Map.of(file, bytes));
    }

    /** Writes all the files or none. */
    public void write(Map<Path, byte[]> files) {
        write(files, Map.of());
    }

    /** @param records files at paths from {@link HiddenFolder#file}, which are written in the same transaction */
    public void write(Map<Path, byte[]> files, Map<Path, byte[]> records) {
        Map<Path, Path> targets = targetsOf(files.keySet());
        // Taking the locks in order keeps two writers from waiting for each other.
        TreeSet<Path> folders = new TreeSet<>();
        targets.values().forEach(target -> folders.add(folderOf(target)));
        if (folders.isEmpty()) {
            return;
        }
        // Locking makes a hidden folder, which a refusal should not leave behind.
        if (folders.stream().noneMatch(folder -> Files.exists(FolderLock.fileIn(folder)))) {
            inspect(targets, files);
        }
        try (Transaction transaction = Transaction.in(folders.first())) {
            for (Path folder : folders) {
                transaction.lock(folder);
            }
            for (Map.Entry<Path, Fingerprint> found : inspect(targets, files).entrySet()) {
                Path target = requireNonNull(targets.get(found.getKey()));
                byte[] bytes = requireNonNull(files.get(found.getKey()));
                transaction.add(found.getKey(), target, found.getValue(), bytes);
                transaction.put(receiptOf(target), receiptFor(Fingerprint.of(bytes)));
            }
            records.forEach(transaction::put);
            transaction.commit();
        } catch (IOException failure) {
            throw DiskFailure.of("write in", folders.first(), failure);
        }
    }

    /** The real path of each file, all of which can be written. */
    private Map<Path, Path> targetsOf(Collection<Path> files) {
        Map<Path, Path> targets = new LinkedHashMap<>();
        for (Path file : files) {
            try {
                Path target = Targets.real(file);
                if (isOfThePack.test(target)) {
                    throw BadInput.of("It belongs to the pack, which an output never changes. Choose another place.")
                            .at(file.toString());
                }
                Targets.checkWritable(target);
                targets.put(file, target);
            } catch (IOException failure) {
                throw DiskFailure.of("write", file, failure);
            }
        }
        return targets;
    }

    /** What each file holds now, all of which may be replaced. */
    private Map<Path, Fingerprint> inspect(Map<Path, Path> targets, Map<Path, byte[]> contents) {
        Map<Path, Fingerprint> found = new LinkedHashMap<>();
        List<Path> refused = new ArrayList<>();
        List<Problem> problems = new ArrayList<>();
        targets.forEach((file, target) -> {
            try {
                Fingerprint now = Fingerprint.ofFile(target);
                found.put(file, now);
                boolean losesNothing = now.isAbsent()
                        || now.equals(Fingerprint.of(contents.get(file)))
                        || Fingerprint.ofFile(receiptOf(target)).equals(Fingerprint.of(receiptFor(now)));
                if (!losesNothing && !overwrite) {
                    refused.add(file);
                    problems.add(refusalOf(target).at(file.toString()));
                }
            } catch (IOException failure) {
                throw DiskFailure.of("replace", file, failure);
            }
        });
        if (!refused.isEmpty()) {
            throw new WouldOverwrite(refused, problems);
        }
        return found;
    }

    private static Problem refusalOf(Path target) {
        String cause = wrote(target)
                ? "It has been edited since Tiltyard wrote it"
                : "It is there already, and Tiltyard has no record of writing it";
        return Problem.error("", cause + ", so nothing was written. Choose another place, or add --overwrite.");
    }

    private static Path folderOf(Path file) {
        return requireNonNull(file.getParent());
    }

    /** It does not have the output's name, or a build that takes every {@code *.cs} below a folder would compile it too. */
    private static Path receiptOf(Path file) {
        byte[] name = String.valueOf(file.getFileName()).getBytes(UTF_8);
        return HiddenFolder.file(
                folderOf(file), "written/" + Fingerprint.of(name).text());
    }

    private static byte[] receiptFor(Fingerprint written) {
        return (written.text() + "\n").getBytes(UTF_8);
    }
}
