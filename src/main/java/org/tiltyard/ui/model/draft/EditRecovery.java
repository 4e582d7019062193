package org.tiltyard.ui.model.draft;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.state.KeptEdits;
import org.tiltyard.io.state.KeptFile;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.ui.model.WorkPriority;

/** Keeps a copy of this window's unsaved edits in the state folder, and finds the copies that a crash left there. */
public final class EditRecovery {
    private final Draft draft;
    private final Path stateFolder;
    private final Consumer<BadInput> refused;

    /** One thread, so that a deletion never overtakes the write before it. */
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(work -> WorkPriority.UNHURRIED.daemon("tiltyard-recovery", work));

    /** Copies that have been offered, and neither restored nor discarded. */
    private final List<KeptFile> offered = new ArrayList<>();

    /** Copies whose edits are back in the draft. They go once this window's own holds those edits. Writer's thread only. */
    private final List<KeptFile> restored = new ArrayList<>();

    /** This window's copy. Writer's thread only. */
    private @Nullable KeptFile own;

    private CompletableFuture<?> writing = CompletableFuture.completedFuture(true);
    private boolean stale;

    /** The unsaved edits of a window that has gone. */
    public record Abandoned(KeptFile file, KeptEdits edits) {}

    /** @param refused is told, on another thread, when the disk refuses */
    public EditRecovery(Draft draft, Path stateFolder, Consumer<BadInput> refused) {
        this.draft = draft;
        this.stateFolder = stateFolder;
        this.refused = refused;
        draft.onChange(this::followDraft);
    }

    /**
     * The newest edits to this pack that an earlier window neither saved nor gave up. Asking again gives the next.
     *
     * @throws BadInput when they are damaged; their file is then set aside
     */
    public Optional<Abandoned> nextAbandoned() {
        writing.join();
        PackFolder stored = draft.stored();
        return KeptEdits.of(stateFolder, stored).claimAbandoned().flatMap(file -> {
            KeptEdits edits = file.read(path -> KeptEdits.read(path, stored));
            if (edits.edited().hasFilesOf(stored.source())) {
                // The crash came just after a save.
                file.delete();
                return nextAbandoned();
            }
            offered.add(file);
            return Optional.of(new Abandoned(file, edits));
        });
    }

    /** Brings them back as one step to undo, merged with the draft's own edits and with what has changed on disk since. */
    public DraftMerge restore(Abandoned abandoned) {
        offered.remove(abandoned.file());
        inTheBackground(() -> restored.add(abandoned.file()));
        return draft.restore(abandoned.edits().saved(), abandoned.edits().edited());
    }

    public void discard(Abandoned abandoned) {
        offered.remove(abandoned.file());
        inTheBackground(abandoned.file()::delete);
    }

    /** Starts writing the edits, if they have changed and the last write is over. */
    public void keep() {
        if (stale && writing.isDone()) {
            stale = false;
            PackFolder stored = draft.stored();
            Supplier<Map<String, byte[]>> edited = draft.editedFiles();
            inTheBackground(() -> {
                if (own == null) {
                    own = KeptEdits.of(stateFolder, stored).create();
                }
                own.write(KeptEdits.bytesOf(stored, edited.get()));
                deleteRestored();
            });
        }
    }

    /** The edits have been saved, undone or given up. */
    public void forget() {
        stale = false;
        inTheBackground(() -> {
            KeptFile file = own;
            own = null;
            if (file != null) {
                file.delete();
            }
            deleteRestored();
        });
    }

    /** Returns when the newest edits are on disk, where the next window can take them over. */
    public void close() {
        writing.join();
        keep();
        inTheBackground(() -> {
            Optional.ofNullable(own).ifPresent(KeptFile::release);
            restored.forEach(KeptFile::release);
            offered.forEach(KeptFile::release);
        });
        writing.join();
        writer.shutdown();
    }

    private void deleteRestored() {
        while (!restored.isEmpty()) {
            restored.remove(0).delete();
        }
    }

    private void followDraft() {
        boolean dirty = draft.isDirty();
        if (!dirty) {
            forget();
        }
        stale = dirty;
    }

    private void inTheBackground(Runnable work) {
        if (writer.isShutdown()) {
            return;
        }
        writing = CompletableFuture.runAsync(
                () -> {
                    try {
                        work.run();
                    } catch (BadInput refusal) {
                        refused.accept(refusal);
                    }
                },
                writer);
    }
}
