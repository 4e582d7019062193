package org.tiltyard.combat.setup;

import java.util.List;
import org.tiltyard.combat.terms.Team;
import org.tiltyard.sim.time.Clock;

/**
 * The waves of a setup, and the lives that stand against them.
 *
 * @param attacker the side whose waves they are. The lives are the other's
 * @param lives 0 where the scenario has none
 * @param quietLimit the match is called off when this long passes in which no unit enters, falls or leaks
 */
public record Waves(List<Start> starts, Team attacker, int lives, long quietLimit) {
    public static final Waves NONE = new Waves(List.of(), Team.RED, 0, Clock.NEVER);

    /**
     * When one wave starts.
     *
     * @param overlaps whether it counts from when the wave before it has entered, and not from when that is gone
     */
    public record Start(long after, boolean overlaps) {}

    public int count() {
        return starts.size();
    }

    public boolean hasLives() {
        return lives > 0;
    }
}
