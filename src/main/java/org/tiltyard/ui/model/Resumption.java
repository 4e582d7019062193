package org.tiltyard.ui.model;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tiltyard.io.KeptFight;
import org.tiltyard.pack.Replay;
import org.tiltyard.schema.BadInput;

/** Keeps an unfinished fight that a person has played in, and brings it back in the next window on the same pack. */
public final class Resumption {
    private final Session session;
    private final Path stateFolder;
    private final Set<KeptFight> damaged = new HashSet<>();
    /** What this window last read or wrote. It deletes no other file. */
    private @Nullable Kept kept;

    private record Kept(KeptFight place, Replay replay, long tick) {}

    public Resumption(Session session, Path stateFolder) {
        this.session = session;
        this.stateFolder = stateFolder;
    }

    /**
     * Returns what to tell the person, if there was a fight to bring back.
     *
     * @throws BadInput when it is damaged; it stays on disk, and the usual fight stays on
     */
    public Optional<String> resume() {
        KeptFight place = place();
        try {
            return place.read().map(recording -> {
                List<String> remarks = session.show(recording);
                kept = new Kept(place, recording.replay(), recording.tick());
                return Stream.concat(Stream.of("Your unfinished fight is back, where you left it."), remarks.stream())
                        .collect(joining("\n"));
            });
        } catch (BadInput refusal) {
            damaged.add(place);
            throw refusal;
        }
    }

    /** Keeps the fight only while it stands still, so that writing never costs a moving one a frame. */
    public void keepIfAtRest() {
        Theatre theatre = session.theatre();
        boolean stands = !theatre.playing().get()
                || !theatre.b().canGoOn()
                || !theatre.replay().hasPresses();
        if (stands && !theatre.isCatchingUp()) {
            keep();
        }
    }

    /** @throws BadInput when the disk refuses */
    public void keep() {
        Theatre theatre = session.theatre();
        if (theatre.replay().hasPresses()) {
            theatre.finishSeek();
        }
        Kept before = kept;
        if (session.showsAnOpenedReplay() && (before == null || !before.replay().equals(theatre.replay()))) {
            // It has a file of its own, and must not take the place of an unfinished fight.
            return;
        }
        if (!theatre.replay().hasPresses() || theatre.b().match().isOver()) {
            kept = null;
            if (before != null && before.place().equals(place())) {
                before.place().forget();
            }
            return;
        }
        Kept now = new Kept(place(), theatre.replay(), theatre.b().playback().tick());
        if (!now.equals(before)) {
            if (damaged.contains(now.place())) {
                now.place().setAside();
                damaged.remove(now.place());
            }
            now.place().write(session.recording());
            kept = now;
        }
    }

    private KeptFight place() {
        return KeptFight.of(stateFolder, session.draft().stored());
    }
}
