package org.tiltyard.ui.model;

import com.fasterxml.jackson.databind.node.NullNode;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.PackFolder;
import org.tiltyard.io.PackSource;
import org.tiltyard.pack.Difference;
import org.tiltyard.pack.Pack;
import org.tiltyard.schema.Spot;
import org.tiltyard.schema.ValuePath;
import org.tiltyard.schema.Variant;

/** The saved pack (A), the edited pack (B), and the steps between them. B is always sound: a bad edit is refused. */
public final class Draft {
    private static final int MOST_STEPS = 1000;

    /** @param text what the pack's rows are spliced into when they are saved */
    private record State(PackSource text, Pack pack) {}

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

    /** Only real differences are written, so that a value changed and changed back leaves its file alone. */
    public PackSource editedSource() {
        Pack written = state.text().pack();
        return state.text().with(written.with(Difference.variant(written, edited())));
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
