package org.tiltyard.ui.model.draft;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.SourceMerge;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

/** Writes a draft, or some of its changes, to disk. */
public record DraftSaver(Draft draft) {
    /** @throws BadInput when the save fails; the edits are kept */
    public void save() {
        prepareSave().get().run();
    }

    /**
     * A save of the draft as it is now, in two steps. The first writes the files, on any thread, and throws
     * {@link BadInput} if it cannot. The second tells the draft. Edits made in between stay unsaved.
     */
    public Supplier<Runnable> prepareSave() {
        PackFolder target = draft.stored();
        return prepareWrite(text -> write(target, text));
    }

    /** The same two steps, into a new folder. */
    public Supplier<Runnable> prepareSaveAs(Path folder) {
        PackFolder old = draft.stored();
        return prepareWrite(text -> old.saveAs(folder, text));
    }

    public void saveAs(Path folder) {
        prepareSaveAs(folder).get().run();
    }

    /** Saves these changes and no others, as one step to undo. */
    void saveOnly(Variant some) {
        Pack next = draft.edited().edited(some);
        UnaryOperator<PackSource> textAfter = store(some);
        draft.advance(new DraftState(textAfter.apply(draft.state().text()), next), null);
    }

    /** Saves whole rows as though they had always been there, so that undoing an earlier edit does not take them away. */
    void saveForGood(Variant rows) {
        UnaryOperator<PackSource> textAfter = store(rows);
        UnaryOperator<DraftState> withRows =
                step -> new DraftState(textAfter.apply(step.text()), step.pack().with(rows));
        draft.rewriteEveryStep(withRows);
    }

    /** Writes changes into the saved pack, and returns what becomes of a text that was made before. */
    private UnaryOperator<PackSource> store(Variant some) {
        PackSource before = draft.stored().source();
        PackFolder after = write(
                draft.stored(), before.with(new DraftState(before, draft.saved().edited(some)).toWrite()));
        draft.noteSaved(after);
        return text ->
                SourceMerge.of(before, text, after.source(), after.onDisk()).keepingMine();
    }

    /**
     * A save also keeps what other programs have saved meanwhile. That is left out of the result here, so that it arrives as
     * any change on disk does: it is reported, and the undo history takes it in.
     */
    private static PackFolder write(PackFolder target, PackSource text) {
        target.save(text);
        return new PackFolder(target.folder(), text, target.loneFile());
    }

    private Supplier<Runnable> prepareWrite(Function<PackSource, PackFolder> writer) {
        PackFolder before = draft.stored();
        DraftState saving = draft.state();
        return () -> {
            PackFolder written = writer.apply(saving.written());
            return () -> {
                // After another save or an open, these files arrive as any change on disk does.
                if (draft.stored().equals(before)) {
                    settle(written, saving);
                }
            };
        };
    }

    private void settle(PackFolder written, DraftState saved) {
        draft.noteSaved(written);
        DraftState state = draft.state();
        PackSource text = state.text().equals(saved.text()) ? written.source() : state.text();
        draft.become(state.equals(saved) ? new DraftState(text) : new DraftState(text, state.pack()), null);
    }
}
