package org.tiltyard.styles.action.bot;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.tiltyard.styles.action.rows.Condition;

/** A rule's conditions, each brought to one form before the match. */
final class Conditions {
    private sealed interface Test {}

    /** A sense from its least to its most. */
    private record Range(Condition.Sense sense, double least, double most) implements Test {
        boolean holds(double reading) {
            return reading >= least && reading <= most;
        }
    }

    /** Cues, a bit for each. */
    private record Cues(int present, int absent) implements Test {
        boolean holds(int cues) {
            return ((~cues & present) | (cues & absent)) == 0;
        }

        Cues and(Cues other) {
            return new Cues(present | other.present, absent | other.absent);
        }
    }

    private final List<Test> asWritten;
    private final Cues allCues;

    Conditions(List<Condition> conditions) {
        asWritten = conditions.stream().map(Conditions::testOf).toList();
        allCues = asWritten.stream()
                .filter(Cues.class::isInstance)
                .map(Cues.class::cast)
                .reduce(new Cues(0, 0), Cues::and);
    }

    boolean allowCues(int cues) {
        return allCues.holds(cues);
    }

    boolean allow(Condition.Sense sense, double reading) {
        // No stream, since every edit indexes a bot's rules anew, and asks this of each rule for each threshold.
        for (Test test : asWritten) {
            if (test instanceof Range range && range.sense() == sense && !range.holds(reading)) {
                return false;
            }
        }
        return true;
    }

    /** Those that it has a condition on. */
    Stream<Condition.Sense> senses() {
        return ranges().map(Range::sense);
    }

    /** The readings of a sense at which, as it rises, one of the conditions starts or stops holding. */
    DoubleStream thresholdsOf(Condition.Sense sense) {
        return ranges().filter(range -> range.sense() == sense)
                .flatMapToDouble(range -> DoubleStream.of(range.least(), Math.nextUp(range.most())))
                .filter(Double::isFinite);
    }

    /** How many hold in the order that they were written, up to the first that does not. */
    int countMet(Senses senses, int cues) {
        int met = 0;
        while (met < asWritten.size() && holds(asWritten.get(met), senses, cues)) {
            met++;
        }
        return met;
    }

    private static boolean holds(Test test, Senses senses, int cues) {
        return test instanceof Range range ? range.holds(senses.read(range.sense())) : ((Cues) test).holds(cues);
    }

    private Stream<Range> ranges() {
        return asWritten.stream().filter(Range.class::isInstance).map(Range.class::cast);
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
