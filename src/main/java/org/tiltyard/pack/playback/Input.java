package org.tiltyard.pack.playback;

import org.tiltyard.combat.terms.Press;
import org.tiltyard.pack.model.Matchup;

/** Something done to a match from outside, just before one of its ticks. */
public sealed interface Input {
    long tick();

    /** @param unit the index of the unit that a person pressed for */
    record Pressed(long tick, int unit, Press press) implements Input {}

    /** A live edit, which leaves the match's structure as it was. */
    record Edited(long tick, Matchup matchup) implements Input {}
}
