package org.tiltyard.pack.playback;

import java.util.List;
import java.util.stream.Stream;
import org.tiltyard.pack.model.Matchup;

/** All that decides one fight. Seeking, comparing and restoring are each a matter of playing one of these again. */
public record Replay(Matchup matchup, long seed, List<Input> inputs) {
    public static Replay of(Matchup matchup, long seed) {
        return new Replay(matchup, seed, List.of());
    }

    /** Adds an input, and drops those that came later: the fight goes another way from here. */
    public Replay then(Input input) {
        return new Replay(
                matchup,
                seed,
                Stream.concat(inputs.stream().filter(earlier -> earlier.tick() <= input.tick()), Stream.of(input))
                        .toList());
    }

    /** The same seed and presses under other rules from the start, with no live edits. */
    public Replay under(Matchup other) {
        return new Replay(
                other,
                seed,
                inputs.stream().filter(Input.Pressed.class::isInstance).toList());
    }

    public boolean hasPresses() {
        return inputs.stream().anyMatch(Input.Pressed.class::isInstance);
    }

    /** The rules that it begins under, and then those of each live edit. */
    public Stream<Matchup> matchups() {
        return Stream.concat(
                Stream.of(matchup),
                inputs.stream().filter(Input.Edited.class::isInstance).map(edit -> ((Input.Edited) edit).matchup()));
    }

    /** The ticks before which live edits were made. */
    public List<Long> editTicks() {
        return inputs.stream()
                .filter(Input.Edited.class::isInstance)
                .map(Input::tick)
                .toList();
    }
}
