package org.tiltyard.rules.action.minds;

import java.util.List;
import org.tiltyard.rules.action.rows.Condition;

/** A rule's conditions, each brought to one form before the match: a bot asks dozens of them every tick. */
final class Conditions {
    /** Either a sense from its least to its most, or a cue's bit as wanted. */
    private record Test(int sense, double least, double most, int cueMask, int cuesWanted) {}

    private static final int NO_SENSE = -1;

    private final Test[] tests;

    Conditions(List<Condition> conditions) {
        tests = conditions.stream().map(Conditions::testOf).toArray(Test[]::new);
    }

    int size() {
        return tests.length;
    }

    /** How many hold, up to the first that does not. */
    int countMet(double[] readings, int cues) {
        for (int met = 0; met < tests.length; met++) {
            Test test = tests[met];
            boolean holds = test.sense == NO_SENSE
                    ? (cues & test.cueMask) == test.cuesWanted
                    : readings[test.sense] >= test.least && readings[test.sense] <= test.most;
            if (!holds) {
                return met;
            }
        }
        return tests.length;
    }

    private static Test testOf(Condition condition) {
        if (condition instanceof Condition.Below below) {
            return new Test(below.sense().ordinal(), Double.NEGATIVE_INFINITY, Math.nextDown(below.value()), 0, 0);
        }
        if (condition instanceof Condition.Above above) {
            return new Test(above.sense().ordinal(), Math.nextUp(above.value()), Double.POSITIVE_INFINITY, 0, 0);
        }
        if (condition instanceof Condition.Is is) {
            return new Test(
                    NO_SENSE, 0, 0, 1 << is.cue().ordinal(), 1 << is.cue().ordinal());
        }
        return new Test(NO_SENSE, 0, 0, 1 << ((Condition.IsNot) condition).cue().ordinal(), 0);
    }
}
