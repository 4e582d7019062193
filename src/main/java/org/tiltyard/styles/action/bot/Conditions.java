package org.tiltyard.styles.action.bot;

import java.util.List;
import org.tiltyard.styles.action.rows.Condition;

/** A rule's conditions, each brought to one form before the match: a bot asks dozens of them every tick. */
final class Conditions {
    private sealed interface Test {
        boolean holds(Senses senses, int cues);
    }

    /** A sense from its least to its most. */
    private record Range(Condition.Sense sense, double least, double most) implements Test {
        @Override
        public boolean holds(Senses senses, int cues) {
            double reading = senses.read(sense);
            return reading >= least && reading <= most;
        }
    }

    /** Cues, a bit for each. */
    private record Cues(int present, int absent) implements Test {
        @Override
        public boolean holds(Senses senses, int cues) {
            return ((~cues & present) | (cues & absent)) == 0;
        }

        Cues and(Cues other) {
            return new Cues(present | other.present, absent | other.absent);
        }
    }

    private final List<Test> asWritten;
    private final Cues allCues;
    private final Range[] ranges;

    Conditions(List<Condition> conditions) {
        asWritten = conditions.stream().map(Conditions::testOf).toList();
        allCues = asWritten.stream()
                .filter(Cues.class::isInstance)
                .map(Cues.class::cast)
                .reduce(new Cues(0, 0), Cues::and);
        ranges = asWritten.stream()
                .filter(Range.class::isInstance)
                .map(Range.class::cast)
                .toArray(Range[]::new);
    }

    /** The cues come first, since one test of them all rules out most rules. */
    boolean hold(Senses senses, int cues) {
        if (!allCues.holds(senses, cues)) {
            return false;
        }
        for (Range range : ranges) {
            if (!range.holds(senses, cues)) {
                return false;
            }
        }
        return true;
    }

    /** How many hold in the order that they were written, up to the first that does not. */
    int countMet(Senses senses, int cues) {
        int met = 0;
        while (met < asWritten.size() && asWritten.get(met).holds(senses, cues)) {
            met++;
        }
        return met;
    }

    private static Test testOf(Condition condition) {
        if (condition instanceof Condition.Below below) {
            return new Range(below.sense(), Double.NEGATIVE_INFINITY, Math.nextDown(below.value()));
        }
        if (condition instanceof Condition.Above above) {
            return new Range(above.sense(), Math.nextUp(above.value()), Double.POSITIVE_INFINITY);
        }
        return condition instanceof Condition.Is is
                ? new Cues(1 << is.cue().ordinal(), 0)
                : new Cues(0, 1 << ((Condition.IsNot) condition).cue().ordinal());
    }
}
