package org.tiltyard.ui.model.draft;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.XmlRename;
import org.tiltyard.pack.edit.Counterparts;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

/** The saved pack (A), the edited pack (B), and the steps between them. B is always sound: a bad edit is refused. */
public final class Draft {

    private final UndoHistory<DraftState> history = new UndoHistory<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Runnable> editListeners = new ArrayList<>();
    private final List<Runnable> openListeners = new ArrayList<>();
    private final BooleanProperty brokenTyping = new SimpleBooleanProperty();
    private final Set<Path> allowedFiles = new HashSet<>();
    private PackFolder stored;
    private DraftState state;
    private Unsaved unsaved;
    private Counterparts lastChange;
    private @Nullable Object lastGesture;

    public Draft(PackFolder stored) {
        this.stored = stored;
        state = new DraftState(stored.source());
        unsaved = new Unsaved(state.pack(), state.pack());
        lastChange = new Counterparts(state.pack(), state.pack());
    }

    /** Is told of every change: an edit, an undo, a save, a reload, or the opening of another pack. */
    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Is told of each change within the same pack, before those who listen for every change. */
    public void onEdit(Runnable listener) {
        editListeners.add(listener);
    }

    /** Is told each time that another pack has been opened. */
    public void onOpen(Runnable listener) {
        openListeners.add(listener);
    }

    /** Whether the XML editor holds text that is too broken to go into the draft. */
    public BooleanProperty brokenTyping() {
        return brokenTyping;
    }

    /** The files outside the pack that the person has been shown, and has agreed to save into. */
    public Set<Path> allowedFiles() {
        return allowedFiles;
    }

    /** A place to suggest for a file that a person saves: beside the pack's folder, or else in the working directory. */
    public Path beside(String name) {
        Path folder = stored.folder();
        return folder == null ? Path.of(name) : folder.toAbsolutePath().resolveSibling(name);
    }

    public DraftSaver saver() {
        return new DraftSaver(this);
    }

    public PackFolder stored() {
        return stored;
    }

    public Pack saved() {
        return stored.pack();
    }

    public Pack edited() {
        return state.pack();
    }

    /** The text that {@link #edited()} is written into. */
    public PackSource text() {
        return state.text();
    }

    /** What turns A into B. */
    public Variant changes() {
        return unsaved.changes();
    }

    /** Whether one of the {@link #changes} lies at, inside or around a path. */
    public boolean hasChangesIn(ValuePath path) {
        return unsaved.touches(path);
    }

    /** Where B's values have gone in the change that its listeners were last told of. */
    public Counterparts lastChange() {
        return lastChange;
    }

    /** Whether the last change was one of a gesture's, such as a drag, so that more are likely to follow at once. */
    public boolean isInAGesture() {
        return lastGesture != null;
    }

    public boolean isDirty() {
        return !changes().isEmpty() || !state.text().hasFilesOf(stored.source());
    }

    public boolean canUndo() {
        return history.canUndo();
    }

    public boolean canRedo() {
        return history.canRedo();
    }

    /** @throws BadInput when the changes would leave an unsound pack, which is then left as it was */
    public void edit(Variant edit) {
        edit(edit, null);
    }

    /** @param gesture edits in a row with the same one, such as those of one drag, are one step to undo */
    public void edit(Variant edit, @Nullable Object gesture) {
        state.edited(edit).ifPresent(next -> advance(next, gesture));
    }

    /**
     * Gives the slow part of an edit, for any thread. That returns the rest, for the window's. The first throws {@link BadInput} as
     * {@link #edit} does, and the second when A or B has changed in between.
     */
    public Supplier<Runnable> editLater(Supplier<Variant> edit) {
        return advanceLater(before -> before.edited(edit.get()));
    }

    /** As {@link #replaceText}, in the two parts that {@link #editLater} has. */
    public Supplier<Runnable> replaceTextLater(PackSource text) {
        return advanceLater(before -> Optional.of(new DraftState(text)));
    }

    private Supplier<Runnable> advanceLater(Function<DraftState, Optional<DraftState>> step) {
        DraftState before = state;
        Pack saved = saved();
        return () -> {
            Optional<DraftState> after = step.apply(before);
            Unsaved changes = new Unsaved(saved, after.orElse(before).pack());
            return () -> {
                if (!state.equals(before) || !saved().equals(saved)) {
                    throw BadInput.of("The pack changed while this was being checked.");
                }
                after.ifPresent(next -> advance(next, changes, null));
            };
        };
    }

    /** @throws BadInput when the id is taken or is no id */
    public void rename(ValuePath row, String id) {
        Variant renaming = RowEdits.rename(edited(), row, id);
        // Writing the pack is slow, and only a row of Mana XML has text that a rename must keep.
        PackSource source = Tables.isManaXml(row.table()) ? editedSource() : text();
        if (id.equals(row.id()) || source.xml().spanOf(row).isEmpty()) {
            edit(renaming);
        } else {
            replaceText(XmlRename.of(source, row, id, edited().edited(renaming)), null);
        }
    }

    /** Takes other text, and the pack that it holds, as one step to undo. */
    public void replaceText(PackSource text, @Nullable Object gesture) {
        advance(new DraftState(text), gesture);
    }

    /** Takes back one of the changes that {@link PatchNote#between} lists. */
    public void revert(ValuePath path) {
        Overrides.differences(saved(), edited()).stream()
                .filter(change -> change.path().equals(path))
                .findFirst()
                .ifPresent(change -> edit(Variant.of(path, change.before())));
    }

    public void revertAll() {
        if (isDirty()) {
            replaceText(stored.source(), null);
        }
    }

    public void undo() {
        if (canUndo()) {
            become(history.undo(state), null);
        }
    }

    public void redo() {
        if (canRedo()) {
            become(history.redo(state), null);
        }
    }

    public void open(PackFolder other) {
        history.clear();
        allowedFiles.clear();
        brokenTyping.set(false);
        stored = other;
        setState(new DraftState(other.source()), new Unsaved(other.pack(), other.pack()), null);
        tell(listeners);
        tell(openListeners);
    }

    public PackSource editedSource() {
        return state.written();
    }

    /** Whether the Mana XML of {@link #text()} has all the edits, so that the pack need not be written to show it. */
    public boolean hasXmlAsEdited() {
        return state.hasXmlAsEdited();
    }

    /** As {@link #editedSource}, to be worked out later on any thread. */
    public Supplier<PackSource> editedSourceLater() {
        return state::written;
    }

    /** The files as a save would write them now, to be worked out later on any thread. */
    Supplier<Map<String, byte[]>> editedFiles() {
        DraftState now = state;
        return () -> now.text().copyFor(now.toWrite());
    }

    /**
     * Takes in what is on disk now, keeping the unsaved edits, also where the two clash. This is no step to undo. Every step
     * of the history takes the change too, so that undoing an edit never takes back what another program wrote.
     */
    DraftMerge reload(PackFolder disk) {
        PackSource base = stored.source();
        DraftState theirs = new DraftState(disk.source());
        DraftMerge merged = DraftMerge.of(base, state, theirs, disk);
        history.rewriteAll(step -> {
            DraftMerge then = DraftMerge.of(base, step, theirs, disk);
            // Nobody is asked about a step's clashes, so they may only show as changed values, and never drop the
            // disk's text.
            return new DraftState(then.text().takingTheirs(), then.values().keepingMine());
        });
        stored = disk;
        become(merged.keepingMine(), null);
        return merged;
    }

    /** Takes in edits that were made to an earlier state of the files, as one step to undo. They win where they clash. */
    DraftMerge restore(PackSource base, PackSource edited) {
        DraftMerge merged = DraftMerge.of(base, new DraftState(edited), state, stored);
        advance(merged.keepingMine(), null);
        return merged;
    }

    /** Settles a merge's clashes the other way, as one step to undo. */
    public void takeTheirs(DraftMerge merged) {
        advance(new DraftState(merged.text().takingTheirs(), merged.values().takingTheirs()), null);
    }

    DraftState state() {
        return state;
    }

    /** Takes these files as A. Its listeners hear of it with the change that follows. */
    void noteSaved(PackFolder written) {
        stored = written;
    }

    /** Changes B and its whole history alike, so that no undo takes the change back. */
    void rewriteEveryStep(UnaryOperator<DraftState> change) {
        history.rewriteAll(change);
        become(change.apply(state), null);
    }

    /** As one step to undo. */
    void advance(DraftState next, @Nullable Object gesture) {
        advance(next, new Unsaved(saved(), next.pack()), gesture);
    }

    private void advance(DraftState next, Unsaved changes, @Nullable Object gesture) {
        if (gesture == null || !gesture.equals(lastGesture)) {
            history.push(state);
        }
        become(next, changes, gesture);
    }

    /** As no step to undo. */
    void become(DraftState next, @Nullable Object gesture) {
        become(next, new Unsaved(saved(), next.pack()), gesture);
    }

    private void become(DraftState next, Unsaved changes, @Nullable Object gesture) {
        setState(next, changes, gesture);
        tell(editListeners);
        tell(listeners);
    }

    private void setState(DraftState next, Unsaved changes, @Nullable Object gesture) {
        lastChange = new Counterparts(state.pack(), next.pack());
        state = next;
        lastGesture = gesture;
        unsaved = changes;
    }

    private static void tell(List<Runnable> listeners) {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
