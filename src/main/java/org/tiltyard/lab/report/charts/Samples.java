package org.tiltyard.lab.report.charts;

import java.util.OptionalDouble;

/** Values at moments of a match, in order of time. */
public interface Samples {
    int size();

    /** In seconds. */
    double time(int point);

    double value(int point);

    /** The last point at or before a time, or -1 if there is none. */
    default int pointAt(double seconds) {
        int before = -1;
        int after = size();
        while (after - before > 1) {
            int middle = (before + after) >>> 1;
            if (time(middle) <= seconds) {
                before = middle;
            } else {
                after = middle;
            }
        }
        return before;
    }

    /** The value of the last point at or before a time. There is none before the first point, or after the last. */
    default OptionalDouble valueAt(double seconds) {
        int point = pointAt(seconds);
        return point < 0 || seconds > time(size() - 1) ? OptionalDouble.empty() : OptionalDouble.of(value(point));
    }

    /** For values that sum up the time since the point before: each then stands at the start of its stretch. */
    default Samples atTheirStarts() {
        Samples atEnds = this;
        return new Samples() {
            @Override
            public int size() {
                return atEnds.size();
            }

            @Override
            public double time(int point) {
                return atEnds.time(point);
            }

            @Override
            public double value(int point) {
                return atEnds.value(Math.min(point + 1, size() - 1));
            }
        };
    }
}
