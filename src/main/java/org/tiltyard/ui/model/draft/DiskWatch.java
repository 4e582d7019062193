package org.tiltyard.ui.model.draft;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.files.WatchedFiles;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.schema.problem.Problem;
import org.tiltyard.ui.model.BackgroundTask;

/** Notices that the pack's files have changed on disk, and takes them into the draft unless they are broken. */
public final class DiskWatch {
    /** An editor saves in several steps, and a checkout writes many files. What is read must have stood still this long. */
    private static final long SETTLING_NANOS = 60_000_000;

    private final Draft draft;
    private final BackgroundTask task;
    private final ReadOnlyObjectWrapper<List<Problem>> problems = new ReadOnlyObjectWrapper<>(List.of());
    private PackFolder watched;
    private @Nullable WatchedFiles lastRead;
    private boolean looking;
    private boolean paused;

    /** @param changes how it differs from what was on disk before */
    public record Reload(List<PatchNote> changes, DraftMerge merged) {}

    /** @param pack null when there are problems */
    private record Reading(WatchedFiles files, @Nullable PackFolder pack, List<Problem> problems) {}

    public DiskWatch(Draft draft, Executor window) {
        this.draft = draft;
        task = new BackgroundTask(window);
        watched = draft.stored();
        draft.onChange(this::followDraft);
    }

    /** Why the files on disk cannot be taken in. Empty while they are sound. */
    public ReadOnlyObjectProperty<List<Problem>> problems() {
        return problems.getReadOnlyProperty();
    }

    /** Looks once, in the background, unless a look is under way. */
    public void look(Consumer<Reload> reloaded) {
        PackFolder known = watched;
        WatchedFiles before = lastRead;
        Path folder = known.folder();
        if (looking || paused || folder == null) {
            return;
        }
        looking = true;
        task.start((cancelled, window) -> {
            Optional<Reading> reading = before == null || before.haveChanged() ? read(known, folder) : Optional.empty();
            window.execute(() -> {
                looking = false;
                reading.ifPresent(found -> take(found, reloaded));
            });
        });
    }

    /** While this window saves, its own files must not be taken for another program's. */
    public void setPaused(boolean now) {
        paused = now;
        task.cancel();
        looking = false;
    }

    public void close() {
        task.cancel();
    }

    /** A look that began before a save or an open may have seen half of it. */
    private void followDraft() {
        if (!draft.stored().equals(watched)) {
            watched = draft.stored();
            task.cancel();
            looking = false;
            lastRead = null;
            problems.set(List.of());
        }
    }

    private static Optional<Reading> read(PackFolder known, Path folder) {
        WatchedFiles files = new WatchedFiles(folder);
        Reading reading;
        try {
            reading = new Reading(files, known.reread(files), List.of());
        } catch (BadInput broken) {
            reading = new Reading(files, null, broken.problems());
        }
        LockSupport.parkNanos(SETTLING_NANOS);
        return files.areBeingSaved() || files.haveChanged() ? Optional.empty() : Optional.of(reading);
    }

    private void take(Reading reading, Consumer<Reload> reloaded) {
        lastRead = reading.files();
        problems.set(reading.problems());
        PackFolder found = reading.pack();
        if (found == null || found.equals(watched)) {
            return;
        }
        PackSource base = watched.source();
        watched = found;
        reloaded.accept(new Reload(PatchNote.between(base.pack(), found.pack()), draft.reload(found)));
    }
}
