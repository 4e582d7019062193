package org.tiltyard.ui.model;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.KeptEdits;
import org.tiltyard.io.PackFolder;
import org.tiltyard.pack.Merge;
import org.tiltyard.schema.BadInput;
import org.tiltyard.schema.Problem;

/** Keeps the unsaved edits in the state folder, and finds those that a crash left there. */
public final class Recovery {
    private final Draft draft;
    private final Path stateFolder;
    private final Consumer<BadInput> refused;
    /** One thread, so that a deletion never overtakes the write before it. */
    private final ExecutorService writer = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "tiltyard-recovery");
        thread.setDaemon(true);
        return thread;
    });

    private CompletableFuture<?> writing = CompletableFuture.completedFuture(true);
    /** What this window wrote or took over. It deletes no other file. */
    private @Nullable KeptEdits own;

    private boolean stale;

    /** @param refused is told, on another thread, when the disk refuses */
    public Recovery(Draft draft, Path stateFolder, Consumer<BadInput> refused) {
        this.draft = draft;
        this.stateFolder = stateFolder;
        this.refused = refused;
        draft.onChange(this::followDraft);
    }

    /**
     * The edits to this pack that an earlier window neither saved nor gave up.
     *
     * @throws BadInput when they are damaged; their file is then set aside
     */
    public Optional<KeptEdits.Contents> leftBehind() {
        writing.join();
        try {
            Optional<KeptEdits.Contents> kept = place().read(draft.stored());
            if (kept.isPresent()
                    && kept.get().edited().hasFilesOf(draft.stored().source())) {
                // The crash came just after a save.
                decline();
                return Optional.empty();
            }
            return kept;
        } catch (BadInput damaged) {
            Problem whereTo = Problem.warning("", "It has been set aside as " + place().setAside() + ".");
            throw new BadInput(Stream.concat(damaged.problems().stream(), Stream.of(whereTo))
                    .toList());
        }
    }

    /** Brings them back as one step to undo, merged with whatever has changed on disk since. */
    public Merge restore(KeptEdits.Contents kept) {
        own = place();
        return draft.restore(kept.saved(), kept.edited());
    }

    /** Gives up what was left behind. */
    public void decline() {
        inTheBackground(place()::forget);
    }

    /** Starts writing the edits, if they have changed and the last write is over. */
    public void keep() {
        if (stale && writing.isDone()) {
            stale = false;
            KeptEdits place = place();
            PackFolder stored = draft.stored();
            Supplier<Map<String, byte[]>> edited = draft.editedFiles();
            own = place;
            inTheBackground(() -> place.write(stored, edited.get()));
        }
    }

    /** The edits have been saved, undone or given up. */
    public void forget() {
        stale = false;
        if (own != null) {
            inTheBackground(own::forget);
            own = null;
        }
    }

    /** Returns when the newest edits are on disk. */
    public void close() {
        writing.join();
        keep();
        writing.join();
        writer.shutdown();
    }

    private void followDraft() {
        boolean dirty = draft.isDirty();
        if (!dirty) {
            forget();
        }
        stale = dirty;
    }

    private void inTheBackground(Runnable deed) {
        if (writer.isShutdown()) {
            return;
        }
        writing = CompletableFuture.runAsync(
                () -> {
                    try {
                        deed.run();
                    } catch (BadInput refusal) {
                        refused.accept(refusal);
                    }
                },
                writer);
    }

    private KeptEdits place() {
        return KeptEdits.of(stateFolder, draft.stored());
    }
}
