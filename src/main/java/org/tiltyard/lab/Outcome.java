package org.tiltyard.lab;

import org.tiltyard.sim.Match;
import org.tiltyard.sim.Setup;
import org.tiltyard.sim.Winner;

/** What a batch keeps of one match. */
public record Outcome(long seed, Winner winner, double seconds, long checksum) {
    private static final int TICKS_BETWEEN_LOOKS = 64;

    public static Outcome play(Setup setup, long seed, Effort effort) {
        Match match = new Match(setup, seed);
        while (!match.isOver()) {
            match.step();
            if (match.world().tick() % TICKS_BETWEEN_LOOKS == 0) {
                effort.stopIfCancelled();
            }
        }
        return new Outcome(seed, match.winner(), match.world().seconds(), match.checksum());
    }
}
