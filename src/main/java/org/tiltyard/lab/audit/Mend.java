package org.tiltyard.lab.audit;

import java.util.Optional;
import org.tiltyard.lab.batch.Batch;
import org.tiltyard.lab.batch.Comparison;
import org.tiltyard.schema.path.ValuePath;
import org.tiltyard.schema.path.Variant;

/**
 * A change of one number that mends a fault.
 *
 * @param confirmed the fault's fight, played again with the change. A found bot has adapted to it
 * @param asWritten for a mend of something that a found bot does, the scenario's own fight with and without the change
 */
public record Mend(
        ValuePath path, double from, double to, Variant change, Batch confirmed, Optional<Comparison> asWritten) {
    Mend confirmedBy(Batch other) {
        return new Mend(path, from, to, change, other, asWritten);
    }
}
