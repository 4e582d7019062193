package org.tiltyard.ui.model.draft;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.packs.PackFolder;
import org.tiltyard.io.packs.text.PackSource;
import org.tiltyard.io.packs.text.SourceMerge;
import org.tiltyard.io.packs.text.XmlRename;
import org.tiltyard.pack.edit.Counterparts;
import org.tiltyard.pack.edit.Merge;
import org.tiltyard.pack.edit.RowEdits;
import org.tiltyard.pack.model.Difference;
import org.tiltyard.pack.model.Overrides;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.pack.model.Tables;
import org.tiltyard.pack.notes.PatchNote;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;
import org.tiltyard.schema.problem.BadInput;

/** The saved pack (A), the edited pack (B), and the steps between them. B is always sound: a bad edit is refused. */
public final class Draft {

    /** @param text what the pack's rows are spliced into when they are saved */
    private record State(PackSource text, Pack pack) {
        State(PackSource text) {
            this(text, text.pack());
        }

        PackSource written() {
            return pack.equals(text.pack()) ? text : text.with(toWrite());
        }

        /** Only real differences are written, so that a value changed and changed back leaves its file alone. */
        Pack toWrite() {
            return text.pack().with(Difference.variant(text.pack(), pack));
        }
    }

    /** Two outcomes of a merge, which differ where both sides changed the same value or the same lines of XML. */
    public record Merged(Merge values, SourceMerge text) {
        private static Merged of(PackSource base, State mine, State theirs, PackFolder folder) {
            return new Merged(
                    Merge.of(base.pack(), mine.pack(), theirs.pack()),
                    SourceMerge.of(base, mine.text(), theirs.text(), folder.onDisk()));
        }

        private State keepingMine() {
            return new State(text.keepingMine(), values.keepingMine());
        }
    }

    private final UndoHistory<State> history = new UndoHistory<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Runnable> editListeners = new ArrayList<>();
    private final List<Runnable> openListeners = new ArrayList<>();
    private final BooleanProperty brokenTyping = new SimpleBooleanProperty();
    private final Set<Path> allowedFiles = new HashSet<>();
    private PackFolder stored;
    private State state;
    private Variant changes = Variant.NONE;
    private Counterparts lastChange;
    private @Nullable Object lastGesture;

    public Draft(PackFolder stored) {
        this.stored = stored;
        state = new State(stored.source());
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
        return changes;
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
        return !changes.isEmpty() || !state.text().hasFilesOf(stored.source());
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
        Pack next = edited().edited(edit);
        List<Difference> made = Difference.between(edited(), next);
        if (!made.isEmpty()) {
            PackSource text = touchesXml(made) ? NewEntries.textFor(state.text(), edited(), next) : state.text();
            advance(new State(text, next), gesture);
        }
    }

    /** @throws BadInput when the id is taken or is no id */
    public void rename(ValuePath row, String id) {
        Variant renaming = RowEdits.rename(edited(), row, id);
        PackSource source = editedSource();
        if (id.equals(row.id()) || source.xml().spanOf(row).isEmpty()) {
            edit(renaming);
        } else {
            replaceText(XmlRename.of(source, row, id, edited().edited(renaming)), null);
        }
    }

    /** Takes other text, and the pack that it holds, as one step to undo. */
    public void replaceText(PackSource text, @Nullable Object gesture) {
        advance(new State(text), gesture);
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

    /** @throws BadInput when the save fails; the edits are kept */
    public void save() {
        prepareSave().get().run();
    }

    /**
     * A save of the draft as it is now, in two steps. The first writes the files, on any thread, and throws
     * {@link BadInput} if it cannot. The second tells the draft. Edits made in between stay unsaved.
     */
    public Supplier<Runnable> prepareSave() {
        PackFolder target = stored;
        return prepareWrite(text -> write(target, text));
    }

    /** The same two steps, into a new folder. */
    public Supplier<Runnable> prepareSaveAs(Path folder) {
        PackFolder old = stored;
        return prepareWrite(text -> old.saveAs(folder, text));
    }

    public void saveAs(Path folder) {
        prepareSaveAs(folder).get().run();
    }

    public void open(PackFolder other) {
        history.clear();
        allowedFiles.clear();
        brokenTyping.set(false);
        stored = other;
        setState(new State(other.source()), null);
        tell(listeners);
        tell(openListeners);
    }

    public PackSource editedSource() {
        return state.written();
    }

    /** A source whose Mana XML has the edits. Its other files may lack them, since writing a whole pack would slow a drag. */
    public PackSource editedXmlSource() {
        return touchesXml(Difference.between(state.text().pack(), state.pack())) ? editedSource() : state.text();
    }

    private static boolean touchesXml(List<Difference> changes) {
        return changes.stream()
                .anyMatch(change -> Tables.isManaXml(change.path().table()));
    }

    /** As {@link #editedSource}, to be worked out later on any thread. */
    public Supplier<PackSource> editedSourceLater() {
        return state::written;
    }

    /** The files as a save would write them now, to be worked out later on any thread. */
    Supplier<Map<String, byte[]>> editedFiles() {
        State now = state;
        return () -> now.text().copyFor(now.toWrite());
    }

    /**
     * Takes in what is on disk now, keeping the unsaved edits, also where the two clash. This is no step to undo. Every step
     * of the history takes the change too, so that undoing an edit never takes back what another program wrote.
     */
    Merged reload(PackFolder disk) {
        PackSource base = stored.source();
        State theirs = new State(disk.source());
        Merged merged = Merged.of(base, state, theirs, disk);
        history.rewriteAll(step -> {
            Merged then = Merged.of(base, step, theirs, disk);
            // Nobody is asked about a step's clashes, so they may only show as changed values, and never drop the
            // disk's text.
            return new State(then.text().takingTheirs(), then.values().keepingMine());
        });
        stored = disk;
        become(merged.keepingMine(), null);
        return merged;
    }

    /** Takes in edits that were made to an earlier state of the files, as one step to undo. They win where they clash. */
    Merged restore(PackSource base, PackSource edited) {
        Merged merged = Merged.of(base, new State(edited), state, stored);
        advance(merged.keepingMine(), null);
        return merged;
    }

    /** Settles a merge's clashes the other way, as one step to undo. */
    public void takeTheirs(Merged merged) {
        advance(new State(merged.text().takingTheirs(), merged.values().takingTheirs()), null);
    }

    /** Saves these changes and no others, as one step to undo. */
    void saveOnly(Variant some) {
        Pack next = edited().edited(some);
        UnaryOperator<PackSource> textAfter = store(some);
        advance(new State(textAfter.apply(state.text()), next), null);
    }

    /** Saves whole rows as though they had always been there, so that undoing an earlier edit does not take them away. */
    void saveForGood(Variant rows) {
        UnaryOperator<PackSource> textAfter = store(rows);
        UnaryOperator<State> withRows =
                step -> new State(textAfter.apply(step.text()), step.pack().with(rows));
        history.rewriteAll(withRows);
        become(withRows.apply(state), null);
    }

    /** Writes changes into the saved pack, and returns what becomes of a text that was made before. */
    private UnaryOperator<PackSource> store(Variant some) {
        PackSource before = stored.source();
        stored = write(stored, before.with(new State(before, saved().edited(some)).toWrite()));
        PackFolder after = stored;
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
        PackFolder before = stored;
        State saving = state;
        return () -> {
            PackFolder written = writer.apply(saving.written());
            return () -> {
                // After another save or an open, these files arrive as any change on disk does.
                if (stored.equals(before)) {
                    settle(written, saving);
                }
            };
        };
    }

    private void settle(PackFolder written, State saved) {
        stored = written;
        PackSource text = state.text().equals(saved.text()) ? written.source() : state.text();
        become(state.equals(saved) ? new State(text) : new State(text, state.pack()), null);
    }

    private void advance(State next, @Nullable Object gesture) {
        if (gesture == null || !gesture.equals(lastGesture)) {
            history.push(state);
        }
        become(next, gesture);
    }

    private void become(State next, @Nullable Object gesture) {
        setState(next, gesture);
        tell(editListeners);
        tell(listeners);
    }

    private void setState(State next, @Nullable Object gesture) {
        lastChange = new Counterparts(state.pack(), next.pack());
        state = next;
        lastGesture = gesture;
        changes = Difference.variant(saved(), edited());
    }

    private static void tell(List<Runnable> listeners) {
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
