package org.tiltyard.lab.studies;

import org.tiltyard.combat.setup.Setup;
import org.tiltyard.combat.setup.Victory;
import org.tiltyard.pack.model.Matchup;
import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.problem.BadInput;
import org.tiltyard.sim.time.Clock;

/** Scenarios that nobody can win and that go on for long, such as a village to wander in. */
public final class EndlessFights {
    private static final long LONGEST_WITHOUT_A_WINNER = Clock.moment(600);

    private EndlessFights() {}

    public static boolean isEndless(Matchup matchup) {
        Setup.Terms terms = matchup.setup().terms();
        return terms.victory() == Victory.NEVER && terms.timeLimit() > LONGEST_WITHOUT_A_WINNER;
    }

    /** @throws BadInput when it is endless, since a thousand of its matches would take hours */
    public static void refuse(Matchup matchup) {
        if (isEndless(matchup)) {
            throw BadInput.of(
                    Scenario.TABLE.path(matchup.scenarioId()).toString(),
                    "Nobody can win this scenario, and it runs for over ten minutes. Give it a shorter timeLimit to study it.");
        }
    }
}
