package org.tiltyard.pack.model;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tiltyard.schema.path.ValuePath;

/** What the checks of one pack have found no error in. The check of an edit to that pack need not look at it all again. */
final class Soundness {
    private final Map<String, List<ValuePath>> scenarios = new ConcurrentHashMap<>();
    private volatile boolean rows;

    /** For each scenario that could be set up, the rows that it uses. */
    Map<String, List<ValuePath>> scenarios() {
        return scenarios;
    }

    /** Whether that holds for every row's id, values and references. */
    boolean ofRows() {
        return rows;
    }

    void noteSoundRows() {
        rows = true;
    }
}
