package org.tiltyard.ui.model.editing;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.tiltyard.io.state.WindowMemory;
import org.tiltyard.pack.edit.Counterparts;
import org.tiltyard.pack.model.Pack;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.ui.model.draft.Draft;

/** The numbers that the designer has pinned. Each pack has its own, and they are kept for the next window. */
public final class Pins {
    /** @param pack the last that had its value, at that path */
    private record Pin(ValuePath path, Pack pack) {
        Optional<ValuePath> placeIn(Pack other) {
            return new Counterparts(pack, other)
                    .of(path)
                    .filter(place -> other.cursorIfAny(place).isPresent());
        }
    }

    private final Draft draft;
    private final List<Pin> pinned = new ArrayList<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private WindowMemory memory = WindowMemory.fleeting();

    public Pins(Draft draft) {
        this.draft = draft;
        draft.onOpen(this::load);
        draft.onEdit(this::followEdit);
    }

    /** Takes up the pins that are kept there, and puts every later change there. */
    public void rememberIn(WindowMemory kept) {
        memory = kept;
        load();
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** In the order of their pinning. A pin whose value is gone is left out, and comes back if an undo restores the value. */
    public List<ValuePath> paths() {
        return pinned.stream()
                .flatMap(pin -> pin.placeIn(draft.edited()).stream())
                .distinct()
                .toList();
    }

    public boolean has(ValuePath path) {
        return paths().contains(path);
    }

    public void toggle(ValuePath path) {
        if (!pinned.removeIf(pin -> pin.placeIn(draft.edited()).equals(Optional.of(path)))) {
            pinned.add(new Pin(path, draft.edited()));
        }
        store();
        listeners.forEach(Runnable::run);
    }

    private void followEdit() {
        Pack now = draft.edited();
        pinned.replaceAll(
                pin -> pin.placeIn(now).map(place -> new Pin(place, now)).orElse(pin));
        store();
    }

    private void load() {
        pinned.clear();
        memory.text(keyOfThePack()).stream()
                .flatMap(String::lines)
                .distinct()
                .map(line -> new Pin(ValuePath.parse(line), draft.saved()))
                .forEach(pinned::add);
        listeners.forEach(Runnable::run);
    }

    /** By their places in the saved pack, which the next window opens. A pack that is saved under another name takes them along. */
    private void store() {
        String lines = pinned.stream()
                .flatMap(pin -> pin.placeIn(draft.saved()).or(() -> pin.placeIn(draft.edited())).stream())
                .map(ValuePath::toString)
                .collect(joining("\n"));
        if (!lines.equals(memory.text(keyOfThePack()).orElse(""))) {
            memory.put(keyOfThePack(), lines);
        }
    }

    private String keyOfThePack() {
        Path folder = draft.stored().folder();
        return "pins."
                + (folder == null
                        ? draft.saved().title()
                        : folder.toAbsolutePath().normalize().toString());
    }
}
