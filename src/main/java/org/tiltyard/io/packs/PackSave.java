package org.tiltyard.io.packs;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.tiltyard.io.files.Disk;
import org.tiltyard.io.files.FileSet;
import org.tiltyard.io.history.FormerValues;
import org.tiltyard.io.packs.text.JsonTables;
import org.tiltyard.io.packs.text.PackFiles;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.SourceMerge;
import org.tiltyard.io.sources.LinkedSave;
import org.tiltyard.io.sources.Sources;
import org.tiltyard.io.store.Snapshot;
import org.tiltyard.io.store.Transaction;
import org.tiltyard.pack.edit.Merge;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.schema.shape.TypedText;

/** Saves an edited pack together with whatever other programs have saved since it was read. */
final class PackSave {
    private PackSave() {}

    /** Returns what the folder then holds. */
    static PackSource save(Path folder, PackFolder stored, PackSource edited) {
        if (edited.hasFilesOf(stored.source())) {
            return edited;
        }
        try (Transaction transaction = Transaction.inPack(folder)) {
            Optional<PackSource> theirs = changedOnDisk(stored);
            PackSource merged =
                    theirs.map(found -> merge(stored, edited, found)).orElse(edited);
            PackSource replaced = theirs.orElse(stored.source());
            addChanges(transaction, folder, replaced, merged);
            addLinkedChanges(transaction, folder, replaced, merged);
            FormerValues.record(transaction, folder, replaced.pack(), merged.pack());
            transaction.commit();
            return merged;
        }
    }

    /** Writes a pack's files into a folder that holds none, with whatever more belongs in the same save. */
    static void create(Path folder, Map<String, byte[]> files, Consumer<Transaction> more) {
        // Locking makes a hidden folder, which a refusal should not leave behind.
        if (!Snapshot.isHalfSaved(folder)) {
            refuseToMix(folder, files.keySet());
        }
        try (Transaction transaction = Transaction.inPack(folder)) {
            refuseToMix(folder, files.keySet());
            files.forEach((name, bytes) -> transaction.replace(within(folder, name), null, bytes));
            more.accept(transaction);
            transaction.commit();
        }
    }

    private static void refuseToMix(Path folder, Set<String> names) {
        Stream.concat(PackFiles.in(folder), names.stream().filter(name -> Files.exists(folder.resolve(name))))
                .findFirst()
                .ifPresent(name -> {
                    throw BadInput.of("It already holds " + name + ". Choose a new or empty folder.")
                            .at(folder.toString());
                });
    }

    /** @param folder that of the pack whose sources name the game's files */
    static void addLinkedChanges(Transaction transaction, Path folder, PackSource old, PackSource saved) {
        if (!saved.linked().filesChangedFrom(old.linked()).isEmpty()) {
            FileSet files = FileSet.in(folder);
            new LinkedSave(Sources.in(files), saved.pack(), PackFiles.gameFilesIn(files))
                    .addTo(transaction, folder, old.linked(), saved.linked());
        }
    }

    private static Optional<PackSource> changedOnDisk(PackFolder stored) {
        try {
            return Optional.of(stored.reread(stored.onDisk()).source()).filter(found -> !found.equals(stored.source()));
        } catch (BadInput broken) {
            // A file that somebody is half-way through editing stops only a save that would replace it.
            return Optional.empty();
        }
    }

    private static PackSource merge(PackFolder stored, PackSource mine, PackSource theirs) {
        PackSource base = stored.source();
        Merge merge = Merge.of(base.pack(), mine.pack(), theirs.pack());
        BadInput.throwIfAny(merge.conflicts().stream()
                .map(clash -> theirs.locate(Problem.error(
                        clash.path().toString(),
                        Transaction.CHANGED + " The disk has "
                                + TypedText.show(clash.before()) + ", and this save has "
                                + TypedText.show(clash.after()) + ".")))
                .toList());
        PackSource text = mergeText(stored, mine, theirs);
        return text.with(text.pack().with(Difference.variant(text.pack(), merge.keepingMine())));
    }

    /** XML that was typed has comments and unknown elements, which a merge of values alone would drop. */
    private static PackSource mergeText(PackFolder stored, PackSource mine, PackSource theirs) {
        SourceMerge text = SourceMerge.of(stored.source(), mine, theirs, stored.onDisk());
        Stream<String> gone = mine.xmlChangedFrom(stored.source()).stream()
                .filter(name -> !theirs.xml().documents().containsKey(name));
        BadInput.throwIfAny(Stream.concat(text.clashes().stream(), gone)
                .map(name -> Problem.error("", Transaction.CHANGED).at(name))
                .toList());
        return text.keepingMine();
    }

    private static void addChanges(Transaction transaction, Path folder, PackSource old, PackSource saved) {
        Map<String, byte[]> before = old.files();
        saved.joined().forEach(before::putIfAbsent);
        Map<String, byte[]> after = saved.files();
        after.forEach((name, bytes) -> {
            if (!Arrays.equals(bytes, before.get(name))) {
                transaction.replace(within(folder, name), before.get(name), bytes);
            }
        });
        before.forEach((name, bytes) -> {
            // An XML file that is no longer included is still the game's.
            if (JsonTables.isJson(name) && !after.containsKey(name)) {
                // Removing a link leaves the file that it led to, so only its folder has to be the pack's.
                Path holder = within(folder, FilenameUtils.getPathNoEndSeparator(name));
                transaction.replace(holder.resolve(FilenameUtils.getName(name)), bytes, null);
            }
        });
    }

    /** A pack may come from somebody else, and its symbolic links must not lead a save to the person's other files. */
    static Path within(Path folder, String name) {
        Path real = Disk.realPath(folder.resolve(name));
        if (!real.startsWith(Disk.realPath(folder))) {
            throw BadInput.of("A symbolic link leads from here to " + real + ", outside the pack, so nothing was saved."
                            + " Move that into the pack. To tune a game's file where it lies, use \"tiltyard link\".")
                    .at(name);
        }
        return folder.resolve(name);
    }
}
