package org.tiltyard.lab.studies.response;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.pack.scenario.Measure;

/**
 * What is known so far of how the matches depend on one number.
 *
 * @param points a batch with every measure for each value played, in order of value
 * @param matches how many matches each point has at least, or 0 until the coarse curve is whole
 * @param isFlat whether every value gave the very same matches in the last whole round
 * @param finished whether it is as sharp as it will get
 */
public record Response(NavigableMap<Double, Batch> points, int matches, boolean isFlat, boolean finished) {
    public static final Response NONE = new Response(Collections.emptyNavigableMap(), 0, false, false);

    /** The matches a point from which luck moves a point by only a few percent. */
    private static final int SHARP_ENOUGH = 120;

    /**
     * With further points between its own, where they are at least as sharp. A flat or a rough one takes none, since their other
     * seeds would show as a notch in it.
     */
    public Response with(Map<Double, Batch> others) {
        NavigableMap<Double, Batch> all = new TreeMap<>(points);
        others.forEach((value, batch) -> {
            if ((finished || matches >= SHARP_ENOUGH) && !isFlat && batch.matches() >= matches) {
                all.putIfAbsent(value, batch);
            }
        });
        return new Response(Collections.unmodifiableNavigableMap(all), matches, isFlat, finished);
    }

    /** Whether there are several batches, and all are of the very same matches. */
    static boolean playAlike(Collection<Batch> batches) {
        return batches.size() > 1
                && batches.stream().map(Response::fingerprint).distinct().count() == 1;
    }

    /** A checksum leaves out much of what is measured. */
    private static List<Object> fingerprint(Batch batch) {
        return List.of(
                batch.checksum(),
                Stream.of(Measure.values()).map(batch::estimate).toList());
    }
}
