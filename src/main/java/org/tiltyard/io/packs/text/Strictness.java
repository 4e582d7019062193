package org.tiltyard.io.packs.text;

import org.tiltyard.pack.scenario.Scenario;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.problem.Problem;

/** Which of a pack's errors stop it from opening. */
public enum Strictness {
    WHOLE_PACK,

    /** For an import, which plays no scenario, and may bring the very row that one lacks. */
    ALL_BUT_SCENARIOS;

    Problem judge(Problem problem) {
        boolean excused = this == ALL_BUT_SCENARIOS
                && ValuePath.parse(problem.path()).table().equals(Scenario.TABLE.name());
        return excused ? problem.asWarning() : problem;
    }
}
