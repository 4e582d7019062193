package org.tiltyard.lab;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;
import org.tiltyard.sim.Setup;

/** The numbered matches of one setup under one batch seed. */
public final class Trials {
    private final Setup setup;
    private final long seed;
    private final AtomicReferenceArray<@Nullable Outcome> remembered;

    private Trials(Setup setup, long seed, int remembers) {
        this.setup = setup;
        this.seed = seed;
        remembered = new AtomicReferenceArray<>(remembers);
    }

    public static Trials of(Setup setup, long seed) {
        return new Trials(setup, seed, 0);
    }

    /** Keeps the first so many outcomes, so that side A is not played again for every B. */
    public static Trials remembering(Setup setup, long seed, int matches) {
        return new Trials(setup, seed, matches);
    }

    Outcome play(int index, Effort effort) {
        if (index >= remembered.length()) {
            return Outcome.play(setup, Seeds.ofMatch(seed, index), effort);
        }
        Outcome outcome = remembered.get(index);
        if (outcome == null) {
            outcome = Outcome.play(setup, Seeds.ofMatch(seed, index), effort);
            remembered.set(index, outcome);
        }
        return outcome;
    }
}
