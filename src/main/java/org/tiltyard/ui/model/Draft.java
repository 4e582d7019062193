package org.tiltyard.ui.model;

import com.fasterxml.jackson.databind.node.NullNode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.PackFolder;
import org.tiltyard.io.PackSource;
import org.tiltyard.pack.Difference;
import org.tiltyard.pack.Merge;
import org.tiltyard.pack.Pack;
import org.tiltyard.schema.Spot;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;

/** The saved pack (A), the edited pack (B), and the steps between them. B is always sound: a bad edit is refused. */
public final class Draft {
    private static final int MOST_STEPS = 1000;

    /** @param text what the pack's rows are spliced into when they are saved */
    private record State(PackSource text, Pack pack) {
        /** Only real differences are written, so that a value changed and changed back leaves its file alone. */
        Pack toWrite() {
            return text.pack().with(Difference.variant(text.pack(), pack));
        }
    }

    private final Deque<State> undone = new ArrayDeque<>();
    private final Deque<State> done = new ArrayDeque<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private PackFolder stored;
    private State state;
    private Variant changes = Variant.NONE;
    private @Nullable Object lastGesture;

    public Draft(PackFolder stored) {
        this.stored = stored;
        state = new State(stored.source(), stored.pack());
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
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

    public boolean isDirty() {
        return !changes.isEmpty() || !state.text().hasFilesOf(stored.source());
    }

    public boolean canUndo() {
        return !done.isEmpty();
    }

    public boolean canRedo() {
        return !undone.isEmpty();
    }

    /** @throws BadInput when the changes would leave an unsound pack, which is then left as it was */
    public void edit(Variant edit) {
        edit(edit, null);
    }

    /** @param gesture edits in a row with the same one, such as those of one drag, are one step to undo */
    public void edit(Variant edit, @Nullable Object gesture) {
        Pack next = edited().edited(edit);
        if (!Difference.between(edited(), next).isEmpty()) {
            advance(new State(state.text(), next), gesture);
        }
    }

    /** Takes other text, and the pack that it holds, as one step: for source that was typed, or changed on disk. */
    public void replaceText(PackSource text, @Nullable Object gesture) {
        advance(new State(text, text.pack()), gesture);
    }

    /** Puts back the saved value at a path. */
    public void revert(ValuePath path) {
        edit(Variant.of(path, saved().spotIfAny(path).map(Spot::value).orElse(NullNode.instance)));
    }

    public void revertAll() {
        if (isDirty()) {
            replaceText(stored.source(), null);
        }
    }

    public void undo() {
        travel(done, undone);
    }

    public void redo() {
        travel(undone, done);
    }

    /** @throws BadInput when the save fails; the edits are kept */
    public void save() {
        settle(stored.save(editedSource()));
    }

    public void saveAs(Path folder) {
        settle(PackFolder.create(folder, editedSource()));
    }

    public void open(PackFolder other) {
        done.clear();
        undone.clear();
        settle(other);
    }

    public PackSource editedSource() {
        return state.pack().equals(state.text().pack())
                ? state.text()
                : state.text().with(state.toWrite());
    }

    /** The files as a save would write them now, to be worked out later on any thread. */
    Supplier<Map<String, byte[]>> editedFiles() {
        State now = state;
        return () -> now.text().filesFor(now.toWrite());
    }

    /** Takes in what is on disk now as one step, keeping the unsaved edits, also where the two conflict. */
    Merge reload(PackFolder disk) {
        return merge(stored.source(), state, disk);
    }

    /** Takes in edits that were made to an earlier state of the files, in the same way. */
    Merge restore(PackSource base, PackSource edited) {
        return merge(base, new State(edited, edited.pack()), stored);
    }

    /** Settles a merge's conflicts the other way, within the same step. */
    public void takeTheirs(Merge merge) {
        advance(new State(state.text(), merge.takingTheirs()), merge);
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
        for (Deque<State> steps : List.of(done, undone)) {
            List<State> rewritten = steps.stream().map(withRows).toList();
            steps.clear();
            steps.addAll(rewritten);
        }
        become(withRows.apply(state), null);
    }

    /** Writes changes into the saved pack, and returns what becomes of a text that was made before. */
    private UnaryOperator<PackSource> store(Variant some) {
        PackSource before = stored.source();
        stored = stored.save(before.with(new State(before, saved().edited(some)).toWrite()));
        Map<PackSource, PackSource> texts = new HashMap<>();
        return text -> texts.computeIfAbsent(text, old -> stored.source().withTypingOf(old, before, stored.onDisk()));
    }

    private Merge merge(PackSource base, State mine, PackFolder disk) {
        Merge merge = Merge.of(base.pack(), mine.pack(), disk.pack());
        PackSource text = disk.source().withTypingOf(mine.text(), base, disk.onDisk());
        stored = disk;
        advance(new State(text, merge.keepingMine()), merge);
        return merge;
    }

    private void settle(PackFolder folder) {
        stored = folder;
        become(new State(folder.source(), folder.pack()), null);
    }

    private void advance(State next, @Nullable Object gesture) {
        if (gesture == null || !gesture.equals(lastGesture)) {
            done.push(state);
        }
        if (done.size() > MOST_STEPS) {
            done.removeLast();
        }
        undone.clear();
        become(next, gesture);
    }

    private void travel(Deque<State> from, Deque<State> to) {
        if (!from.isEmpty()) {
            to.push(state);
            become(from.pop(), null);
        }
    }

    private void become(State next, @Nullable Object gesture) {
        state = next;
        lastGesture = gesture;
        changes = Difference.variant(saved(), edited());
        List.copyOf(listeners).forEach(Runnable::run);
    }
}
